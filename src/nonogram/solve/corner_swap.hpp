#pragma once

#include <optional>

#include "core/deadline.hpp"
#include "nonogram/network/network.hpp"

namespace gridwright::nonogram {

/// A second solution that differs from the first in the corners of one rectangle. Most puzzles with
/// several solutions have one. Finding none proves nothing.
[[nodiscard]] std::optional<Filling> swap_corners(const Network& region, Filling solution,
                                                  const core::Deadline& deadline);

}  // namespace gridwright::nonogram
