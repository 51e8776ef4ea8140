#pragma once

// Solved grids that depend on a seed alone, and not on the order in which an engine searches.

#include <array>
#include <numeric>

#include "core/random.hpp"
#include "gridwright/sudoku/grid.hpp"

namespace gridwright::bench {

using sudoku::Cell;
using sudoku::Grid;

template <std::size_t Count>
std::array<int, Count> random_order(core::Rng& rng) {
    std::array<int, Count> order{};
    std::iota(order.begin(), order.end(), 0);
    rng.shuffle(order);
    return order;
}

inline bool fits(const Grid& grid, Cell cell, int digit) {
    for (int index = 0; index < sudoku::cell_count; ++index) {
        const Cell other = Cell::at(index);
        if (grid.get(other) == digit &&
            (other.row() == cell.row() || other.column() == cell.column() ||
             other.box() == cell.box())) {
            return false;
        }
    }
    return true;
}

/// Fills the cells from `index` on, by backtracking over random digits.
inline bool fill_from(int index, Grid& grid, core::Rng& rng) {
    if (index == sudoku::cell_count) {
        return true;
    }
    const Cell cell = Cell::at(index);
    for (const int digit : random_order<9>(rng)) {
        if (fits(grid, cell, digit + 1)) {
            grid.put(cell, digit + 1);
            if (fill_from(index + 1, grid, rng)) {
                return true;
            }
            grid.put(cell, 0);
        }
    }
    return false;
}

}  // namespace gridwright::bench
