#include <array>
#include <numeric>

#include "nonogram/pixelate/edges.hpp"
#include "nonogram/pixelate/specks.hpp"
#include "nonogram/pixelate/strokes.hpp"
#include "nonogram/pixelate/view.hpp"

namespace gridwright::nonogram {
namespace {

using Histogram = std::array<std::int64_t, 256>;

/// With more, a picture of a pixel to a cell is a small icon or photograph rather than pixel art.
constexpr int most_flat_shades = 48;

/// Shades below `threshold` are dark.
struct Split {
    int threshold = 128;
    int dark = 0;
    int light = 255;
    std::int64_t dark_count = 0;
};

Histogram histogram_of(const Plane& plane) {
    Histogram counts = {};
    for (const int value : plane.values) {
        ++counts[value];
    }
    return counts;
}

/// Otsu's method: the split with the most variance between its two classes.
Split split_of(const Histogram& counts) {
    const std::int64_t all = std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
    std::int64_t all_sum = 0;
    for (int shade = 0; shade < 256; ++shade) {
        all_sum += shade * counts[shade];
    }
    Split best;
    std::int64_t best_score = -1;
    std::int64_t dark = 0;
    std::int64_t dark_sum = 0;
    for (int shade = 0; shade < 255; ++shade) {
        dark += counts[shade];
        dark_sum += shade * counts[shade];
        if (counts[shade] == 0 || dark == all) {
            continue;
        }
        const std::int64_t gap = 16 * (all_sum - dark_sum) / (all - dark) - 16 * dark_sum / dark;
        const std::int64_t score = 64 * dark * (all - dark) / all * gap * gap;
        if (score > best_score) {
            best_score = score;
            int next = shade + 1;
            while (counts[next] == 0) {
                ++next;
            }
            best = {(shade + next + 1) / 2, mean_of(dark_sum, dark),
                    mean_of(all_sum - dark_sum, all - dark), dark};
        }
    }
    return best;
}

Shading cut_at(const Plane& shades, int threshold, int contrast, bool inverted) {
    Shading shading = {.threshold = threshold, .inverted = inverted};
    for (const int shade : shades.values) {
        shading.add((shade < threshold) != inverted ? Cell::filled : Cell::empty,
                    std::abs(2 * (shade - threshold) + 1) * 255 / std::max(contrast, 1));
    }
    return shading;
}

/// Each cell's mean with those within `reach` across and down.
Plane blurred(Plane plane, int reach) {
    for (int turn = 0; turn < 2; ++turn) {
        Plane turned = {plane.height, plane.width};
        std::vector<int> sums(plane.width + 1);
        for (int y = 0; y < plane.height; ++y) {
            const auto row = plane.values.begin() + std::ptrdiff_t{y} * plane.width;
            std::partial_sum(row, row + plane.width, sums.begin() + 1);
            for (int x = 0; x < plane.width; ++x) {
                const int first = std::max(x - reach, 0);
                const int end = std::min(x + reach + 1, plane.width);
                turned.values[x * plane.height + y] = mean_of(sums[end] - sums[first], end - first);
            }
        }
        plane = std::move(turned);
    }
    return plane;
}

/// One threshold would lose all within the shadows and the lights, so each cell's is moved towards
/// the brightness of its surroundings. A silhouette is meant to lose it.
Shading as_photograph(const Plane& shades, bool inverted, Style style) {
    const Split split = split_of(histogram_of(shades));
    const int reach = 1 + std::max(shades.width, shades.height) / 24;
    const Plane surroundings = blurred(blurred(shades, reach), reach);
    Plane evened = shades;
    for (std::size_t place = 0; place < shades.values.size() && style == Style::tone; ++place) {
        evened.values[place] -= (surroundings.values[place] - split.threshold) * 2 / 3;
    }
    return cut_at(evened, split.threshold, (split.light - split.dark) / 2, inverted);
}

/// A cell is filled if it is mostly ink, or if a thin line of ink passes through it. A thin line of
/// paper likewise empties it.
Shading as_drawing(const Plane& ink, int threshold, bool inverted) {
    Shading shading = {.threshold = threshold, .inverted = inverted};
    for (const int cover : ink.values) {
        shading.add(
            2 * cover >= full_cover ? Cell::filled : Cell::empty,
            cover % full_cover == 0 ? 255 : std::abs(2 * cover - full_cover) * 128 / full_cover);
    }
    for (const int place : thin_gaps(ink)) {
        shading.set(place, Cell::empty, 255);
    }
    const std::vector<int> strokes = thin_strokes(ink);
    for (const int place : hairline_flanks(ink, strokes)) {
        shading.set(place, Cell::filled, 0);
    }
    for (const int place : strokes) {
        shading.set(place, Cell::filled, 255);
    }
    for (const int place : stroke_joints(ink, strokes)) {
        shading.set(place, Cell::filled, 0);
    }
    return shading;
}

/// All that is not the ground. A picture that has none is all subject.
Shading silhouette_of(const View& view) {
    constexpr int plain_gap = 3 * ground_noise;
    const Plane cover = view.means([&](int x, int y) {
        if (view.is_on_transparency()) {
            return view.is_clear(view.opacity(x, y)) ? 0 : full_cover;
        }
        return view.ground() && gap_between(view.colour(x, y), *view.ground()) < plain_gap
                   ? 0
                   : full_cover;
    });
    return as_drawing(cover, 0, false);
}

/// A colour that is about as bright as the ground still stands out from it.
int shade_on(Rgb ground, Rgb rgb) noexcept {
    const int shade = brightness_of(rgb);
    const int shift = shade - brightness_of(ground);
    const int tint =
        gap_between(rgb, {ground[0] + shift, ground[1] + shift, ground[2] + shift}) / 2;
    return std::clamp(brightness_of(ground) < 128 ? shade + tint : shade - tint, 0, 255);
}

/// Whether most of the picture is in two flat shades, or much of it in that of its ground.
bool is_drawn(const View& view, const Histogram& counts) {
    const auto near = [&](int shade) {
        return std::accumulate(counts.begin() + std::max(shade - 6, 0),
                               counts.begin() + std::min(shade + 7, 256), std::int64_t{0});
    };
    const int threshold = split_of(counts).threshold;
    const auto commonest = [&](int first, int end) {
        return static_cast<int>(std::max_element(counts.begin() + first, counts.begin() + end) -
                                counts.begin());
    };
    const std::int64_t flat = near(commonest(0, threshold)) + near(commonest(threshold, 256));
    return 4 * flat > 3 * view.cell_area() ||
           (view.ground() && 3 * near(brightness_of(*view.ground())) > view.cell_area());
}

/// Shades near either class's mean count as wholly that, which also removes noise.
std::array<int, 256> ink_of_shades(const Split& split, bool inverted) {
    const int ramp =
        std::max(std::min(split.light - split.threshold, split.threshold - split.dark), 1);
    std::array<int, 256> ink = {};
    for (int value = 0; value < 256; ++value) {
        const int darkness = std::clamp(
            full_cover / 2 + full_cover * (2 * (split.threshold - value) - 1) / (2 * ramp), 0,
            full_cover);
        ink[value] = inverted ? full_cover - darkness : darkness;
    }
    return ink;
}

}  // namespace

Shading in_black_and_white(const View& view, const ImageOptions& options) {
    const auto brightness = [&](int x, int y) { return brightness_of(view.colour(x, y)); };
    // Art that was laid on black is filled where it is light, whether or not it is inverted.
    bool inverted = options.invert.value_or(false) || view.is_on_black();
    if (options.threshold) {
        return cut_at(view.means(brightness), *options.threshold, 128, inverted);
    }
    if (options.style == Style::outline) {
        return with_inner_edges(view, silhouette_of(view), options.style);
    }
    if (options.style == Style::silhouette && view.ground() && options.invert != true) {
        return silhouette_of(view);
    }
    if (view.is_pixel_art() && !view.is_cropped()) {
        const Plane shades = view.means(brightness);
        const Histogram counts = histogram_of(shades);
        if (256 - std::ranges::count(counts, 0) <= most_flat_shades) {
            const Split split = split_of(counts);
            return cut_at(shades, split.threshold, split.light - split.dark, inverted);
        }
    }

    const bool is_on_paper = view.ground() && brightness_of(*view.ground()) >= 128;
    if (options.invert != true && (view.is_on_transparency() || is_on_paper)) {
        if (Shading shape = silhouette_of(view); has_inner_detail(view, shape)) {
            return with_inner_edges(view, std::move(shape), options.style);
        }
    }

    const auto shade = [&](int x, int y) {
        return view.ground() ? shade_on(*view.ground(), view.colour(x, y)) : brightness(x, y);
    };
    Histogram counts = {};
    view.for_each_pixel([&](int x, int y) { ++counts[shade(x, y)]; });
    const bool is_drawing = is_drawn(view, counts);
    const Split split = split_of(counts);
    if (!options.invert && is_drawing && view.ground()) {
        // A dark edge around a light picture is a frame.
        inverted = inverted || (brightness_of(*view.ground()) < split.threshold &&
                                (view.is_cropped() || 2 * split.dark_count > view.cell_area()));
    }
    if (!is_drawing) {
        return without_specks(as_photograph(view.means(shade), inverted, options.style),
                              view.columns());
    }
    const std::array<int, 256> ink = ink_of_shades(split, inverted);
    const Plane cover = view.means([&](int x, int y) { return ink[shade(x, y)]; });
    return as_drawing(cover, split.threshold, inverted);
}

}  // namespace gridwright::nonogram
