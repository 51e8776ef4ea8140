#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/sudoku/digits.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/rules.hpp"

namespace gridwright::sudoku {

/// A Sudoku of any size and variant, as its rules and the digits that each cell may take: a puzzle
/// or a solution. A given is a cell with one candidate, a blank has them all, and any other cell
/// has pencil marks. Givens may clash. Rows and columns count from 0, and a call with one outside
/// the grid throws Error. A Shape stands for its classic rules.
class Puzzle {
public:
    /// The empty 9x9 grid.
    Puzzle() : Puzzle(Rules()) {}
    /// The empty grid.
    explicit Puzzle(Rules rules);
    explicit Puzzle(const Grid& grid);
    /// From each cell's candidates, in row order. Throws Error if there are too many or too few
    /// cells, or if a digit is past the side.
    Puzzle(Rules rules, std::vector<Digits> cells);

    /// The inverse of `to_string` and `to_pencil_marks`, which also takes lower case and `0` for
    /// `.`. Throws Error on any other text. Clashes are left to `validate`.
    [[nodiscard]] static Puzzle from_string(const Rules& rules, std::string_view text);

    /// Reads the one puzzle in `text`, in any format that the library reads. Throws Error if there
    /// is none, if there are several, or if it is malformed. Clashes are left to `validate`.
    [[nodiscard]] static Puzzle parse(std::string_view text);
    /// As `parse`, from a file.
    [[nodiscard]] static Puzzle load(const std::filesystem::path& path);

    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
    [[nodiscard]] int side() const noexcept { return rules_.side(); }
    /// Its boxes, which may not be all of its rules. Throws Error if it has none, as a jigsaw.
    [[nodiscard]] Shape shape() const;
    /// The same cells under other rules. Throws Error if those have another side.
    [[nodiscard]] Puzzle with_rules(Rules rules) const;
    /// Each cell's candidates, in row order.
    [[nodiscard]] std::span<const Digits> cells() const noexcept { return cells_; }

    /// The cell's given, or 0.
    [[nodiscard]] int get(int row, int column) const;
    /// Makes `digit` the cell's given, or for 0 makes it blank. No other cell changes. Throws Error
    /// if the digit is past the side.
    void put(int row, int column, int digit);
    /// The cell's own candidates, whatever its peers hold.
    [[nodiscard]] Digits candidates(int row, int column) const;
    /// Throws Error if a digit is past the side. With no digit the puzzle has no solution.
    void set_candidates(int row, int column, Digits digits);

    [[nodiscard]] int given_count() const noexcept;
    /// Whether some cell is neither a given nor blank.
    [[nodiscard]] bool has_pencil_marks() const noexcept;
    /// Whether every cell is a given and every rule holds.
    [[nodiscard]] bool is_solved() const;
    /// The Error that names the cells, if a house has a given twice.
    [[nodiscard]] std::optional<Error> clash() const;
    /// Throws `clash()`, if there is one.
    void validate() const;

    /// The same puzzle as a Grid, if it is classic 9x9 and has no pencil marks.
    [[nodiscard]] std::optional<Grid> to_grid() const;
    /// A character for each cell: `1`-`9`, then `A`-`P`, and `.` for a blank. A puzzle with pencil
    /// marks gives `to_pencil_marks()` instead. Neither has the rules.
    [[nodiscard]] std::string to_string() const;
    /// `side()` characters for each cell: the k-th is the digit k if that is a candidate, else `.`.
    [[nodiscard]] std::string to_pencil_marks() const;
    /// The cells and the rules as one line of JSON, which `parse` reads back as the same puzzle.
    [[nodiscard]] std::string to_json() const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;

private:
    friend struct PuzzleAccess;
    Rules rules_;
    std::vector<Digits> cells_;
};

/// The puzzle with each given removed from the cells that must differ from it, and nothing more
/// deduced. Throws Error if two givens clash.
[[nodiscard]] Puzzle candidates(const Puzzle& puzzle);

/// Writes `puzzle.to_string()`.
std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle);

}  // namespace gridwright::sudoku
