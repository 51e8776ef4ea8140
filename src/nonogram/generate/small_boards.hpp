#pragma once

#include <cstdint>

#include "gridwright/nonogram/generate.hpp"

// What a board is too small for.

namespace gridwright::nonogram {

/// Whether it is known, from rating every picture, that no puzzle of the size has the level.
[[nodiscard]] bool lacks_level(int width, int height, const GenerateOptions& options) noexcept;

/// Whether so many puzzles from `generate`, or else from `Nonogram::random`, may hold one twice.
[[nodiscard]] bool may_repeat(int width, int height, std::uint64_t count,
                              const GenerateOptions& options, bool is_sculpted) noexcept;

}  // namespace gridwright::nonogram
