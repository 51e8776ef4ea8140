#pragma once

#include "gridwright/sudoku/generate.hpp"

namespace gridwright::sudoku {

[[nodiscard]] inline bool is_minimal(const GenerateOptions& options) noexcept {
    return options.minimal.value_or(!options.level);
}

/// With the clues that a level has in a newspaper, unless the options say otherwise. At classic 9x9
/// that is a range, and comes with a band of effort. Under other rules it is a least number.
[[nodiscard]] GenerateOptions with_level_defaults(GenerateOptions options, const Rules& rules);

/// Whether, for want of a band of effort, each puzzle is the middle one of a few.
[[nodiscard]] bool takes_middle_effort(const GenerateOptions& options, const Rules& rules) noexcept;

}  // namespace gridwright::sudoku
