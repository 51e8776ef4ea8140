#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/nonogram/repair.hpp"
#include "gridwright/pixels.hpp"

namespace gridwright::nonogram {

struct ImageOptions {
    /// In cells. One of them may be 0, and then follows from the picture's proportions.
    int width = 0;
    int height = 0;
    /// Up to this many, the background apart. 1 is black and white.
    int colours = 1;
    /// For black and white: fill exactly the cells whose mean brightness, from 0 to 255, is below
    /// this, or with `invert` the others. Left out, it is chosen, and thin lines are kept.
    std::optional<int> threshold = {};
    /// Whether the dark parts are the background. Left out, they are if they surround the subject.
    std::optional<bool> invert = {};
    /// Cut off plain margins. Pixel art that fits the size is never cropped.
    bool crop = true;
    /// With both sides given, add empty cells rather than stretch the picture.
    bool pad = false;
};

/// A picture as cells, which may not be a fair puzzle yet.
struct Pixelation {
    /// With the picture on its board.
    Nonogram picture;
    /// For `RepairOptions::firmness`: low where a cell was nearly another shade.
    std::vector<std::uint8_t> firmness = {};
    /// As given or chosen. The threshold is 0 for colours.
    int threshold = 0;
    bool inverted = false;
    /// How many times wider the subject has become, for its height.
    double stretch = 1;
};

/// Crops and scales a picture, and reduces its colours. The same pixels give the same cells
/// everywhere. Throws Error for bad options, and if all cells would be alike.
[[nodiscard]] Pixelation pixelate(const Pixels& pixels, const ImageOptions& options);

/// A fair puzzle from a picture: `pixelate`, then `repair` with its firmness.
[[nodiscard]] Repair from_image(const Pixels& pixels, const ImageOptions& options,
                                RepairOptions repair_options = {});

}  // namespace gridwright::nonogram
