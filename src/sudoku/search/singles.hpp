#pragma once

#include <cstdint>
#include <span>

#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku::search {

/// Applies naked and hidden singles to each cell's candidate bits, until there are no more. Returns
/// false if there is no solution.
[[nodiscard]] bool apply_singles(const Geometry& geometry, std::span<std::uint32_t> cells) noexcept;

}  // namespace gridwright::sudoku::search
