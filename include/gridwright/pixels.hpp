#pragma once

#include <cstdint>
#include <vector>

namespace gridwright {

/// The limit on a picture's width times its height.
inline constexpr std::int64_t max_pixels = 120'000'000;

/// A picture, laid out as a browser's ImageData or a NumPy array of shape (height, width, 4).
struct Pixels {
    int width = 0;
    int height = 0;
    /// Red, green, blue and opacity of each pixel, row by row from the top left. The colours are
    /// not multiplied by the opacity.
    std::vector<std::uint8_t> rgba = {};

    friend bool operator==(const Pixels&, const Pixels&) = default;
};

}  // namespace gridwright
