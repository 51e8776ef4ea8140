#pragma once

#include <cstdint>

#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/transformation.hpp"

namespace gridwright::sudoku {

/// Of all the grids that a `Transformation` makes from `grid`, the one whose cells come first in
/// dictionary order, read by rows with a blank before 1. Two puzzles, or two solved grids, are
/// equivalent exactly when their forms are equal. Throws Error if two givens clash.
[[nodiscard]] Grid canonical_form(const Grid& grid);

struct Canonical {
    Grid form;
    /// Turns the grid into `form`. Digits that the grid lacks get the highest names, in order.
    Transformation transformation;
    /// How many of the 3,359,232 ways to transpose and reorder give the grid back once its digits
    /// are renamed. Doing nothing counts, and so does exchanging empty rows or columns; renaming
    /// digits that the grid lacks does not.
    int automorphisms = 1;
};

/// `canonical_form`, with the way there. Throws Error if two givens clash.
[[nodiscard]] Canonical canonicalize(const Grid& grid);

/// `Transformation::random(seed, index)` applied to `grid`: each equivalent grid is equally likely.
[[nodiscard]] Grid shuffle(const Grid& grid, std::uint64_t seed, std::uint64_t index = 0);

}  // namespace gridwright::sudoku
