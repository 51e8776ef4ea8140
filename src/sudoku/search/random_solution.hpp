#pragma once

#include <optional>
#include <vector>

#include "core/deadline.hpp"
#include "core/random.hpp"
#include "sudoku/search/rules.hpp"

namespace gridwright::sudoku::general {

/// A full grid, found by backtracking over the options in a random order. Any grid can come out,
/// though not all equally often. Returns nothing if the rules allow none, or at the deadline.
[[nodiscard]] std::optional<std::vector<Digits>> random_solution(const Rules& rules, core::Rng& rng,
                                                                 const core::Deadline& deadline);

}  // namespace gridwright::sudoku::general
