#pragma once

#include "sudoku/logic/move.hpp"

namespace gridwright::sudoku::logic {

/// The marks of `start` that had to go before `move` could be made on `now`, which follows from it.
/// As on the rating scale, those that the inner moves of its chain need are left out.
template <int Side>
MarksOf<Side> marks_in_the_way(const MoveOf<Side>& move, const BoardOf<Side>& start,
                               const BoardOf<Side>& now);

}  // namespace gridwright::sudoku::logic
