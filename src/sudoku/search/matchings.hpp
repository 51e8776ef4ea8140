#pragma once

#include <cstdint>
#include <span>

#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku::search {

/// Bit j of `links[i]` allows item i the partner j, and there are as many partners as items. Drops
/// each link that is in no perfect matching. Returns false if there is no such matching.
[[nodiscard]] bool keep_matchable(std::span<std::uint32_t> links) noexcept;

/// Removes the candidates that counting rules out, until there are no more. A house must match its
/// cells with the digits, which covers naked and hidden sets of any size. A digit must match the
/// houses of one tiling with those of another, which covers pointing, claiming and fish. Clause
/// learning takes exponential time over such arguments. Returns false if there is no solution.
[[nodiscard]] bool apply_matchings(const Geometry& geometry, std::span<std::uint32_t> cells);

}  // namespace gridwright::sudoku::search
