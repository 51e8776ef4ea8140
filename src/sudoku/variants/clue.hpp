#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "gridwright/sudoku/rules.hpp"
#include "sudoku/variants/primitives.hpp"

namespace gridwright::sudoku {

/// The digit of each cell, in row order.
using Filling = std::span<const int>;

struct Direction {
    int down;
    int across;
};

/// A constraint, with the grid that it stands in.
struct Clue {
    Cells cells;
    std::span<const int> values;
    int side;
    std::optional<Shape> boxes = {};
    /// Each cell's region; empty in a Latin square.
    std::span<const int> regions = {};
    /// All of the puzzle's constraints, for a rule that holds where some clue is missing.
    std::span<const Constraint> all = {};

    [[nodiscard]] int cell_at(int row, int column) const noexcept { return row * side + column; }
    [[nodiscard]] int row_of(int cell) const noexcept { return cell / side; }
    [[nodiscard]] int column_of(int cell) const noexcept { return cell % side; }
    [[nodiscard]] int size() const noexcept { return static_cast<int>(cells.size()); }
    /// Its first value, or `usual` if it has none.
    [[nodiscard]] int value_or(int usual) const noexcept {
        return values.empty() ? usual : values[0];
    }

    /// The cell so many rows down and columns across from another, if the grid has it.
    [[nodiscard]] std::optional<int> step(int cell, int down, int across) const noexcept;
    /// In steps along rows and columns.
    [[nodiscard]] int distance(int from, int to) const noexcept;
    /// The step from its first cell to its second. A corner alone is looked at from above or below.
    [[nodiscard]] Direction direction() const noexcept;
    /// The cells that share an edge with this one.
    [[nodiscard]] std::vector<int> neighbours(int cell) const;
    /// Every two cells of the grid that lie so many rows down and columns across from each other.
    void for_each_pair(int down, int across, const std::function<void(int, int)>& visit) const;
    /// Throws Error unless it has two cells that share an edge.
    void require_neighbours() const;
};

[[nodiscard]] int sum_of(Cells cells, Filling digits) noexcept;
/// Whether no two of the cells have the same digit.
[[nodiscard]] bool all_differ(Cells cells, Filling digits) noexcept;
/// Whether `allows` holds for the digits of each cell and the one `distance` further on.
[[nodiscard]] bool all_pairs(Cells line, Filling digits,
                             const std::function<bool(int, int)>& allows, std::size_t distance = 1);
/// Each once, in row order.
[[nodiscard]] std::vector<int> distinct_cells(Cells cells);

}  // namespace gridwright::sudoku
