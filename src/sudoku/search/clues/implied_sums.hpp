#pragma once

#include <vector>

#include "sudoku/search/clues/peers.hpp"

namespace gridwright::sudoku::search {

/// Sums that follow from the stated ones and the houses, such as a killer's innies and outies.
/// Unless it `is_thorough`, it gives only the few that take no time to find.
[[nodiscard]] std::vector<Primitives::Sum> implied_sums(const Geometry& geometry,
                                                        const Peers& peers, bool is_thorough);

}  // namespace gridwright::sudoku::search
