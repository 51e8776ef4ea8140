#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

#include "gridwright/error.hpp"
#include "gridwright/sudoku/digits.hpp"

namespace gridwright::sudoku {

inline constexpr int cell_count = 81;

/// A cell of a grid, which is 9x9 unless a side is given. Rows, columns and boxes count from 0,
/// from the top left.
class Cell {
public:
    /// Throws Error unless it is in the grid.
    constexpr Cell(int row, int column, int side = 9) {
        if (row < 0 || row >= side || column < 0 || column >= side || side > max_side) {
            throw Error(side == 9 ? "a cell's row and column must be from 0 to 8"
                                  : "a cell must lie within a grid of at most 25x25");
        }
        index_ = static_cast<std::uint16_t>(side * row + column);
        side_ = static_cast<std::uint8_t>(side);
    }

    /// The cell at `index` in row order. Throws Error unless it is in the grid.
    [[nodiscard]] static constexpr Cell at(int index, int side = 9) {
        return side > 0 ? Cell(index / side, index % side, side) : Cell(0, 0, side);
    }

    [[nodiscard]] constexpr int index() const noexcept { return index_; }
    [[nodiscard]] constexpr int row() const noexcept { return index_ / side_; }
    [[nodiscard]] constexpr int column() const noexcept { return index_ % side_; }
    /// Of its grid.
    [[nodiscard]] constexpr int side() const noexcept { return side_; }
    /// In a classic 9x9 grid. For any other, see `Rules::regions`.
    [[nodiscard]] constexpr int box() const noexcept { return row() / 3 * 3 + column() / 3; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    std::uint16_t index_ = 0;
    std::uint8_t side_ = 9;
};

/// A 9x9 grid of digits and blanks: a puzzle or a solution. It is a plain value of 81 bytes, and
/// may hold digits that clash.
class Grid {
public:
    /// The empty grid.
    constexpr Grid() = default;

    /// Reads the one puzzle in `text`, in any format that the library reads. Throws Error if there
    /// is none, if there are several, or if it is malformed. Clashes are left to `validate`.
    [[nodiscard]] static Grid parse(std::string_view text);
    /// As `parse`, from a file.
    [[nodiscard]] static Grid load(const std::filesystem::path& path);
    /// Writes the grid as one line, replacing the file atomically. Throws Error if that fails.
    void save(const std::filesystem::path& path) const;

    /// The digit in `cell`, or 0 for a blank. Throws Error for a cell of another size of grid.
    [[nodiscard]] constexpr int get(Cell cell) const { return digits_[index_of(cell)]; }
    /// Writes `digit`, or a blank for 0. Throws Error as `get`, or unless it is in 0..9.
    void put(Cell cell, int digit);
    /// All the cells in row order, 0 for a blank.
    [[nodiscard]] constexpr std::span<const std::uint8_t, cell_count> digits() const noexcept {
        return digits_;
    }

    [[nodiscard]] int given_count() const noexcept;
    /// Whether every cell is filled and no two digits clash.
    [[nodiscard]] bool is_solved() const noexcept;
    /// Throws an Error that names the cells if a row, column or box holds a digit twice.
    void validate() const;

    /// 81 characters, with `.` for a blank.
    [[nodiscard]] std::string to_string() const;

    friend constexpr bool operator==(const Grid&, const Grid&) = default;

private:
    friend struct GridAccess;
    friend class Search;

    static constexpr int index_of(Cell cell) {
        return cell.side() == 9 ? cell.index() : throw Error("a Grid has only the cells of a 9x9");
    }

    std::array<std::uint8_t, cell_count> digits_{};
};

/// Writes `grid.to_string()`.
std::ostream& operator<<(std::ostream& out, const Grid& grid);

}  // namespace gridwright::sudoku
