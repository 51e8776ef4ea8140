#pragma once

#include <string_view>

#include "gridwright/pixels.hpp"

namespace gridwright::image {

/// The orientation in a block of EXIF data, from 1 to 8. It is 1, upright, if the block has none or
/// is damaged, since the picture is still good.
[[nodiscard]] int orientation_in(std::string_view exif) noexcept;

/// Stored pixels of that orientation, as they are meant to be seen.
[[nodiscard]] Pixels upright(Pixels stored, int orientation);

}  // namespace gridwright::image
