#pragma once

#include <vector>

#include "sudoku/search/cover.hpp"

namespace gridwright::sudoku::search {

/// For each option that a node has left, an estimate of the odds that a solution has it, by belief
/// propagation between the needs. It is the same on every CPU.
[[nodiscard]] std::vector<float> estimate_odds(const Cover& cover, ConstNode node);

}  // namespace gridwright::sudoku::search
