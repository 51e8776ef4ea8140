#pragma once

#include <cstdint>
#include <optional>

#include "core/deadline.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

/// A quick measure that rises towards expert puzzles. It tries the wrong values of the open cells
/// in turn under line logic, and drops those that fail, for as long as any does.
struct Toughness {
    /// How many of those tries came to nothing.
    std::uint64_t score = 0;
    /// Whether cells were open in the end.
    bool resists = false;
};

/// Nothing unless the picture is soon found to be its puzzle's only solution.
[[nodiscard]] std::optional<Toughness> toughness_of(const Nonogram& picture,
                                                    const core::Deadline& deadline);

}  // namespace gridwright::nonogram
