#pragma once

#include "nonogram/pixelate/view.hpp"

namespace gridwright::nonogram {

/// Whether the shape has room inside for more than one colour, and uses it.
[[nodiscard]] bool has_inner_detail(const View& view, const Shading& shape);

/// Draws a shape as an illustrator would with one pen: its rim, the darker side of each edge within
/// it and, for `Style::tone`, its dark parts. The view's border is a rim only on a plain ground.
[[nodiscard]] Shading with_inner_edges(const View& view, Shading shape, Style style);

}  // namespace gridwright::nonogram
