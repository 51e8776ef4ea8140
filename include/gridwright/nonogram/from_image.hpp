#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/nonogram/repair.hpp"
#include "gridwright/pixels.hpp"

namespace gridwright::nonogram {

/// How a picture is drawn in black and white.
enum class Style : std::uint8_t {
    /// Its dark parts, and the edges between its light ones.
    tone,
    /// Only its edges.
    outline,
    /// All that is not background.
    silhouette,
};

inline constexpr int style_count = 3;

[[nodiscard]] constexpr std::string_view to_string(Style style) noexcept {
    return style == Style::tone ? "tone" : style == Style::outline ? "outline" : "silhouette";
}

/// A rectangle of pixels, counted from 0 at the top left.
struct Area {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
};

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
    /// With both sides given, make one of them smaller rather than stretch the picture.
    bool fit = false;
    /// The only part of the picture to use.
    std::optional<Area> area = {};
    /// In place of `colours`: use only these, such as `#e33`, `#ee3333` or `red`. A single one is
    /// the ink.
    std::vector<std::string> palette = {};
    Style style = Style::tone;
    /// For the puzzle's details.
    std::string title = {};
};

/// Throws Error unless the options could suit some picture.
void check(const ImageOptions& options);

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
