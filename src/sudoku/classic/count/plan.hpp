#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/classic/count/chute.hpp"

namespace gridwright::sudoku::counting {

/// A solution is a layout for each of the six chutes, such that the two splits of every box cross.
/// Once the three stacks have their layouts, the bands no longer constrain each other. So the count
/// is a sum, over the layouts of the stacks, of a product of three counts of band layouts.
///
/// A plan names the chutes by their parts in that sum. It may transpose the grid and reorder the
/// stacks, which changes no count.
struct Plan {
    /// The three stacks. Box `b` of each of their layouts lies in band `b`.
    std::vector<Orbit> outer;
    std::vector<Layout> middle;
    std::vector<Layout> inner;
    /// The boxes of their layouts are in the order outer, middle, inner.
    std::array<std::vector<Layout>, 3> bands;
    /// How many solutions each one that the sum counts stands for.
    unsigned symmetry = 1;
    /// A rough time for the sum on one core. It depends on the puzzle alone.
    double nanoseconds = 0;
};

/// The cheapest plan for a puzzle in which no two givens clash.
Plan make_plan(const Grid& puzzle);

}  // namespace gridwright::sudoku::counting
