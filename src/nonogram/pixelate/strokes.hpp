#pragma once

#include <span>
#include <vector>

#include "nonogram/pixelate/view.hpp"

namespace gridwright::nonogram {

/// The cover of a cell that is all ink.
inline constexpr int full_cover = 4096;

/// The cells that are less than half covered, yet must be drawn for lines to stay whole. They make
/// strokes one cell wide, along the most ink. `outside` is the cover beyond the plane.
[[nodiscard]] std::vector<int> thin_strokes(const Plane& cover, int outside = 0);

/// The cells that are mostly covered, yet must stay empty for a gap between shapes to stay open.
[[nodiscard]] std::vector<int> thin_gaps(const Plane& cover);

/// In a drawing of nothing but hairlines, the cells beside its strokes that a line also touches.
/// Without them, it has too few filled cells for any clue to give a start.
[[nodiscard]] std::vector<int> hairline_flanks(const Plane& cover, std::span<const int> strokes);

/// The cells that join strokes which meet only at a corner, on the side with more ink. A diagonal
/// of lone cells looks faint, and its clues, all ones, hardly ever tell where it lies.
[[nodiscard]] std::vector<int> stroke_joints(const Plane& cover, std::span<const int> strokes);

}  // namespace gridwright::nonogram
