#pragma once

#include <cstdint>
#include <span>

#include "sudoku/search/rules.hpp"

namespace gridwright::sudoku::general {

/// Applies naked and hidden singles to each cell's candidate bits, until there are no more. Returns
/// false if there is no solution.
[[nodiscard]] bool apply_singles(const Rules& rules, std::span<std::uint32_t> cells) noexcept;

}  // namespace gridwright::sudoku::general
