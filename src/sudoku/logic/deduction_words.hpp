#pragma once

#include "gridwright/sudoku/explain.hpp"
#include "sudoku/logic/move.hpp"

namespace gridwright::sudoku::logic {

/// A move as the library reports it.
[[nodiscard]] Deduction deduction_of(const Move& move, const Board& board,
                                     const ExplainOptions& options);

}  // namespace gridwright::sudoku::logic
