#pragma once

#include <span>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/cell_set.hpp"
#include "sudoku/classic/marks/kernel.hpp"

namespace gridwright::sudoku {

/// A puzzle that is to be made unique by more clues.
struct Stem {
    Grid puzzle;
    /// For each cell, the digits that may be added there. The cells of clues must have none.
    Candidates allowed;
};

/// Blanks these givens of `puzzle`. None may come back as it was.
Stem stem_of(const Grid& puzzle, CellSet removed);

/// Every puzzle with exactly one solution that is one of `stems` with one allowed clue added, in no
/// particular order.
std::vector<Grid> add_one_clue(std::span<const Stem> stems, const Kernel& kernel);

/// The same with two clues added.
std::vector<Grid> add_two_clues(const Stem& stem, const Kernel& kernel);

}  // namespace gridwright::sudoku
