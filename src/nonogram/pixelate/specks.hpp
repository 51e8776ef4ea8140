#pragma once

#include "nonogram/pixelate/view.hpp"

namespace gridwright::nonogram {

/// Gives each cell that stands alone to its neighbours, unless it stands out as an eye does. A
/// speck adds little to a picture, and up to four numbers to its clues.
[[nodiscard]] Shading without_specks(Shading shading, int columns);

}  // namespace gridwright::nonogram
