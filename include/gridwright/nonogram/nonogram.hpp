#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/error.hpp"

#include "gridwright/nonogram/format.hpp"

namespace gridwright::nonogram {

/// The limit on a nonogram's width and on its height.
inline constexpr int max_side = 1000;

/// The limit on a nonogram's colours, the background apart.
inline constexpr int max_colours = 26;

/// What a cell of the board holds. As text, these are `.`, `#` and `?`. In a colour puzzle,
/// `Cell{n}` is the palette's colour number `n`, from 1, and its text is that colour's letter.
enum class Cell : std::uint8_t { empty = 0, filled = 1, unknown = 255 };

enum class Axis : std::uint8_t { row, column };

[[nodiscard]] constexpr std::string_view to_string(Axis axis) noexcept {
    return axis == Axis::row ? "row" : "column";
}

/// The lengths of a line's runs, from the left or from the top. An empty line has none.
using Clue = std::vector<int>;

struct Colour {
    /// From `a` to `z`.
    char letter = 'a';
    /// 0xRRGGBB.
    std::uint32_t rgb = 0;
    /// May be empty.
    std::string name = {};

    friend bool operator==(const Colour&, const Colour&) = default;
};

/// The colour of each run of a clue.
using ClueColours = std::vector<Cell>;

/// What a colour puzzle has beside the lengths of its runs.
struct Colouring {
    std::vector<Colour> palette = {};
    std::vector<ClueColours> rows = {};
    std::vector<ClueColours> columns = {};
};

/// The colours that no clue names, as 0xRRGGBB. They change only how a puzzle looks.
struct Shades {
    /// That of the filled cells of a puzzle with no palette.
    std::uint32_t ink = 0;
    std::uint32_t background = 0xFFFFFF;

    friend bool operator==(const Shades&, const Shades&) = default;
};

/// What a file says about its puzzle, in UTF-8. Any of it may be empty.
struct Details {
    std::string title = {};
    std::string author = {};
    std::string copyright = {};
    std::string licence = {};
    /// Its place in a collection, such as `$7` in a tournament.
    std::string catalogue = {};
    std::string description = {};

    friend bool operator==(const Details&, const Details&) = default;
};

struct RandomOptions {
    /// The same `seed` and `index` give the same board everywhere.
    std::uint64_t seed = 0;
    /// Which board of the seed's series to make.
    std::uint64_t index = 0;
    /// The chance that a cell is filled, before clustering.
    double fill = 0.66;
    /// Then fill each empty cell with chance 0.1 for each of its eight neighbours that is filled.
    bool cluster = true;
    /// From 1 to `max_colours`. With `cluster`, a cell takes the colour of the one to its left or
    /// above it half of the time.
    int colours = 1;
};

/// Clues, which never change, and a board of cells, which may. Every clue fits its line and the
/// rows and columns have the same total of each colour, but there may be no solution. Copies share
/// their clues.
///
/// `x` is the column and `y` the row, both from 0 at the top left. A call with a position or an
/// index outside the board throws Error.
class Nonogram {
public:
    /// A puzzle with every cell unknown. Throws Error if a side is not from 1 to `max_side`, a run
    /// is not positive, a clue does not fit its line, or the totals differ.
    Nonogram(std::vector<Clue> rows, std::vector<Clue> columns);
    /// A colour puzzle, in which two runs need a gap only if they have the same colour. A palette
    /// of one colour gives a puzzle with no palette and that ink. Also throws Error unless each run
    /// has a colour of the palette, and each colour a letter of its own.
    Nonogram(std::vector<Clue> rows, std::vector<Clue> columns, Colouring colouring);

    /// The puzzle of a picture, with the picture on its board. Its rows hold `.` and either `#` or
    /// the letters of `palette`. Left out, that is the letters in use, with colours of our choice.
    [[nodiscard]] static Nonogram from_picture(const std::vector<std::string>& rows,
                                               std::vector<Colour> palette = {});
    /// The puzzle of a random picture, with the picture on its board. It may have other solutions.
    [[nodiscard]] static Nonogram random(int width, int height, const RandomOptions& options = {});

    /// Reads the one puzzle in `text`. The board holds the file's `goal` if that fits the clues,
    /// and is unknown otherwise. Throws Error if there is no puzzle, a malformed one, or several.
    [[nodiscard]] static Nonogram parse(std::string_view text, const ReadOptions& options = {});
    /// As `parse`, from a file.
    [[nodiscard]] static Nonogram load(const std::filesystem::path& path,
                                       const ReadOptions& options = {});
    /// Replaces the file atomically. Left out, `format` is that of the path's extension, or else
    /// `meier`, or `non` for a puzzle with more than clues and a picture. Throws Error if it cannot
    /// hold the puzzle.
    void save(const std::filesystem::path& path, std::optional<Format> format = {}) const;

    [[nodiscard]] int width() const noexcept { return width_; }
    [[nodiscard]] int height() const noexcept { return height_; }
    /// The clues of all rows, from the top, or of all columns, from the left.
    [[nodiscard]] const std::vector<Clue>& clues(Axis axis) const noexcept;
    /// The colours of the runs of `clues(axis)`, clue by clue. Empty for black and white.
    [[nodiscard]] const std::vector<ClueColours>& colours(Axis axis) const noexcept;
    /// Two colours or more, or none for black and white.
    [[nodiscard]] const std::vector<Colour>& palette() const noexcept;

    /// Cells that the puzzle fixes beside its clues, row by row, with the others unknown; empty if
    /// there are none. Unlike the board, they bind every solution.
    [[nodiscard]] std::span<const Cell> givens() const noexcept { return givens_; }
    /// Throws Error unless `cells` is empty or as large as the board. The board does not change.
    void set_givens(std::span<const Cell> cells);

    /// A player's progress, which a file may keep beside the picture. It has the form of `givens`,
    /// but binds nothing, and may be wrong.
    [[nodiscard]] std::span<const Cell> saved() const noexcept { return saved_; }
    void set_saved(std::span<const Cell> cells);

    [[nodiscard]] const Shades& shades() const noexcept { return shades_; }
    /// Throws Error for a value over 0xFFFFFF. A puzzle with a palette takes only the background.
    void set_shades(Shades shades);

    [[nodiscard]] const Details& details() const noexcept { return details_; }
    void set_details(Details details);

    [[nodiscard]] Cell get(int x, int y) const;
    void set(int x, int y, Cell cell);
    [[nodiscard]] std::vector<Cell> line(Axis axis, int index) const;
    /// Throws Error unless `cells` is as long as the line.
    void set_line(Axis axis, int index, std::span<const Cell> cells);
    /// The whole board, row by row.
    [[nodiscard]] std::span<const Cell> cells() const noexcept { return cells_; }

    /// Whether no cell is unknown, every line matches its clue, and every given is kept.
    [[nodiscard]] bool is_solved() const noexcept;
    /// The same puzzle with every cell of the board unknown.
    [[nodiscard]] Nonogram emptied() const;

    /// Each row as a string of `.`, `?`, and `#` or the letters of colours.
    [[nodiscard]] std::vector<std::string> rows() const;
    /// The rows joined by `/`.
    [[nodiscard]] std::string to_string() const;
    /// Writes the board, a line for each row.
    void print(std::ostream& out) const;
    /// Writes the board with the column clues above it and the row clues to its left.
    void print_with_clues(std::ostream& out) const;

    /// Compares the boards: their sizes and their cells, but neither clues nor details.
    friend bool operator==(const Nonogram& left, const Nonogram& right) noexcept {
        return left.width_ == right.width_ && left.cells_ == right.cells_;
    }

private:
    friend struct NonogramAccess;
    struct Clues;

    void adopt(Clues clues);

    int width_ = 0;
    int height_ = 0;
    std::shared_ptr<const Clues> clues_;
    std::vector<Cell> cells_;
    std::vector<Cell> givens_;
    std::vector<Cell> saved_;
    Shades shades_;
    Details details_;
};

/// The puzzle as a player starts it: its givens are on its board, and nothing else is.
[[nodiscard]] Nonogram showing_givens(const Nonogram& puzzle);

/// Writes `nonogram.to_string()`.
std::ostream& operator<<(std::ostream& out, const Nonogram& nonogram);

}  // namespace gridwright::nonogram
