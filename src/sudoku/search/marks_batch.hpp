#pragma once

#include <span>
#include <vector>

#include "gridwright/sudoku/solve.hpp"

namespace gridwright::sudoku::search {

/// Solves the 9x9 puzzles that have pencil marks, a puzzle to each vector lane. The other results
/// are `unknown`, as are those of puzzles that take more than a moment. A MarksWalk, which has no
/// long tail, gives the same solutions, so the clock decides nothing but the speed.
[[nodiscard]] std::vector<PuzzleResult> solve_quick_marks(std::span<const Puzzle> puzzles,
                                                          const SolveOptions& options);

}  // namespace gridwright::sudoku::search
