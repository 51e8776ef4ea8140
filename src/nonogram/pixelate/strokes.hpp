#pragma once

#include <vector>

#include "nonogram/pixelate/view.hpp"

namespace gridwright::nonogram {

/// The cover of a cell that is all ink.
inline constexpr int full_cover = 4096;

/// The cells that are less than half covered, yet must be drawn for lines to stay whole. They make
/// strokes one cell wide, along the most ink. `outside` is the cover beyond the plane.
[[nodiscard]] std::vector<int> thin_strokes(const Plane& cover, int outside = 0);

}  // namespace gridwright::nonogram
