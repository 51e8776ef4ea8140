#pragma once

#include <vector>

#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::web {

/// The places in its clue, from 0, of a line's runs that a player may cross off: all if the filled
/// cells are exactly the clue, and else those that decided cells tie to either end.
[[nodiscard]] std::vector<int> finished_runs(const nonogram::Nonogram& board, nonogram::Axis axis,
                                             int index);

}  // namespace gridwright::web
