#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/sudoku/digits.hpp"
#include "gridwright/sudoku/grid.hpp"

namespace gridwright::sudoku {

/// The size of a grid and of its boxes, from 4x4 to 25x25.
class Shape {
public:
    /// 9x9.
    constexpr Shape() = default;
    /// Throws Error unless both are at least 2 and their product, the side, is at most 25.
    Shape(int box_height, int box_width);

    /// The usual boxes for a side: the nearest to square that are no higher than wide, such as 2x3
    /// for 6 and 3x4 for 12. Throws Error unless `has_side(side)`.
    [[nodiscard]] static Shape of_side(int side);
    /// Whether `side` is from 4 to 25 and not a prime.
    [[nodiscard]] static bool has_side(int side) noexcept;

    [[nodiscard]] constexpr int box_height() const noexcept { return box_height_; }
    [[nodiscard]] constexpr int box_width() const noexcept { return box_width_; }
    /// The number of rows, of columns, of boxes and of digits.
    [[nodiscard]] constexpr int side() const noexcept { return box_height_ * box_width_; }
    [[nodiscard]] constexpr int cell_count() const noexcept { return side() * side(); }
    /// The box that holds a cell. All three count from 0, from the top left.
    [[nodiscard]] constexpr int box(int row, int column) const noexcept {
        return row / box_height_ * box_height_ + column / box_width_;
    }
    /// 1 to `side()`.
    [[nodiscard]] constexpr Digits digits() const noexcept {
        return Digits::from_bits((1U << side()) - 1);
    }

    friend constexpr bool operator==(Shape, Shape) = default;

private:
    int box_height_ = 3;
    int box_width_ = 3;
};

/// A Sudoku of any shape, as the digits that each cell may take: a puzzle or a solution. A given is
/// a cell with one candidate, a blank has them all, and any other cell has pencil marks. Givens may
/// clash. Rows and columns count from 0, and a call with one outside the grid throws Error.
class Puzzle {
public:
    /// The empty 9x9 grid.
    Puzzle() : Puzzle(Shape()) {}
    /// The empty grid of a shape.
    explicit Puzzle(Shape shape);
    explicit Puzzle(const Grid& grid);
    /// From each cell's candidates, in row order. Throws Error if there are too many or too few
    /// cells, or if a digit is past the side.
    Puzzle(Shape shape, std::vector<Digits> cells);

    /// The inverse of `to_string` and `to_pencil_marks`, which also takes lower case and `0` for
    /// `.`. Throws Error on any other text. Clashes are left to `validate`.
    [[nodiscard]] static Puzzle from_string(Shape shape, std::string_view text);

    /// Reads the one puzzle in `text`, in any format that the library reads. Throws Error if there
    /// is none, if there are several, or if it is malformed. Clashes are left to `validate`.
    [[nodiscard]] static Puzzle parse(std::string_view text);
    /// As `parse`, from a file.
    [[nodiscard]] static Puzzle load(const std::filesystem::path& path);

    [[nodiscard]] Shape shape() const noexcept { return shape_; }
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
    /// Whether every cell is a given and no two clash.
    [[nodiscard]] bool is_solved() const;
    /// The Error that names the cells, if a row, column or box has a given twice.
    [[nodiscard]] std::optional<Error> clash() const;
    /// Throws `clash()`, if there is one.
    void validate() const;

    /// The same puzzle as a Grid, if it is 9x9 and has no pencil marks.
    [[nodiscard]] std::optional<Grid> to_grid() const;
    /// A character for each cell: `1`-`9`, then `A`-`P`, and `.` for a blank. A puzzle with pencil
    /// marks gives `to_pencil_marks()` instead.
    [[nodiscard]] std::string to_string() const;
    /// `side()` characters for each cell: the k-th is the digit k if that is a candidate, else `.`.
    [[nodiscard]] std::string to_pencil_marks() const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;

private:
    friend struct PuzzleAccess;
    Shape shape_;
    std::vector<Digits> cells_;
};

/// The puzzle with each given removed from the other cells of its row, column and box, and nothing
/// more deduced. Throws Error if two givens clash.
[[nodiscard]] Puzzle candidates(const Puzzle& puzzle);

/// Writes `puzzle.to_string()`.
std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle);

}  // namespace gridwright::sudoku
