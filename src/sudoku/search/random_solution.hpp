#pragma once

#include <optional>
#include <vector>

#include "core/deadline.hpp"
#include "core/random.hpp"
#include "gridwright/sudoku/rules.hpp"

namespace gridwright::sudoku::search {

/// A full grid, found by backtracking over the options in a random order. Any grid can come out,
/// though not all equally often. Returns nothing if the rules allow none, at the deadline, or after
/// `starts` fresh starts.
[[nodiscard]] std::optional<std::vector<Digits>> random_solution(const Rules& rules, core::Rng& rng,
                                                                 const core::Deadline& deadline,
                                                                 int starts = 200);

}  // namespace gridwright::sudoku::search
