#include "nonogram/pixelate/view.hpp"

#include <numeric>
#include <string>
#include <tuple>
#include <utility>

#include "core/format.hpp"

namespace gridwright::nonogram {
namespace {

/// The first line and the number of lines that are left once the margins are gone. A margin may
/// hold a little dust.
std::pair<int, int> without_margins(const std::vector<int>& marks) {
    const std::int64_t dust = std::accumulate(marks.begin(), marks.end(), std::int64_t{0}) / 2000;
    const auto margin = [&](auto line, const auto& end) {
        int lines = 0;
        for (std::int64_t seen = 0; line != end && (seen += *line) <= dust; ++line) {
            ++lines;
        }
        return lines;
    };
    const int first = margin(marks.begin(), marks.end());
    return {first, static_cast<int>(marks.size()) - first - margin(marks.rbegin(), marks.rend())};
}

}  // namespace

View::View(const Pixels& pixels, const ImageOptions& options)
    : pixels_(&pixels), box_{0, 0, pixels.width, pixels.height} {
    lay_cells(options);
    const bool is_exact = has_plain_cells();
    choose_backing(is_exact);
    if (!is_exact && !is_on_transparency_ && !options.threshold) {
        lighting_ =
            Lighting::of(box_.width, box_.height, [&](int x, int y) { return colour(x, y); });
    }
    find_ground();
    is_pixel_art_ = is_exact;
    if (!is_exact && options.crop && ground_) {
        crop();
        lay_cells(options);
        is_pixel_art_ = is_cropped() && has_plain_cells();
    }
    if (columns_ > max_side || rows_ > max_side) {
        throw Error(core::format(
            "in proportion, the puzzle would be over the limit of {} cells a side; give both sides",
            max_side));
    }
}

std::vector<Paint> View::cell_paints() const {
    std::vector<std::array<std::int64_t, 4>> sums(std::size_t{1} * columns() * rows());
    for_each_overlap([&](int x, int y, int cell, std::int64_t area) {
        if (const Paint own = paint(x, y)) {
            for (std::size_t channel = 0; channel < 3; ++channel) {
                sums[cell][channel] += area * (*own)[channel];
            }
            sums[cell][3] += area;
        }
    });
    std::vector<Paint> paints;
    paints.reserve(sums.size());
    for (const auto& [red, green, blue, area] : sums) {
        paints.push_back(2 * area < cell_area()
                             ? Paint()
                             : Rgb{mean_of(red, area), mean_of(green, area), mean_of(blue, area)});
    }
    return paints;
}

/// Along one side, in units of which a pixel has `cells` and a cell has `pixels`.
std::vector<View::Overlap> View::overlaps(int first, int pixels, int cells) {
    std::vector<Overlap> pieces;
    for (std::int64_t start = 0; start < std::int64_t{pixels} * cells;) {
        const std::int64_t pixel = start / cells;
        const std::int64_t cell = start / pixels;
        const std::int64_t end = std::min((pixel + 1) * cells, (cell + 1) * pixels);
        pieces.push_back({first + static_cast<int>(pixel), static_cast<int>(cell),
                          static_cast<int>(end - start)});
        start = end;
    }
    return pieces;
}

/// Lays transparent art on black if its outline is light, or for pixel art if no pixel is dark.
void View::choose_backing(bool is_exact) {
    std::int64_t clear = 0;
    std::int64_t outline = 0;
    std::int64_t outline_brightness = 0;
    int darkest = 255;
    for_each_pixel([&](int x, int y) { most_opaque_ = std::max(most_opaque_, opacity(x, y)); });
    const auto is_hole = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < box_.width && y < box_.height && is_clear(opacity(x, y));
    };
    for_each_pixel([&](int x, int y) {
        if (is_hole(x, y)) {
            ++clear;
            return;
        }
        const int brightness = brightness_of(own_colour(x, y));
        darkest = std::min(darkest, brightness);
        if (is_hole(x - 1, y) || is_hole(x + 1, y) || is_hole(x, y - 1) || is_hole(x, y + 1)) {
            ++outline;
            outline_brightness += brightness;
        }
    });
    is_on_transparency_ = clear > (is_exact ? 0 : cell_area() / 50);
    if (is_on_transparency_ && (is_exact ? darkest >= 128 : outline_brightness > 170 * outline)) {
        backing_ = 0;
    }
}

void View::find_ground() {
    if (is_on_transparency_) {
        ground_ = {backing_, backing_, backing_};
        return;
    }
    std::vector<Rgb> edge;
    const int step = 1 + std::max(box_.width, box_.height) / 4096;
    for (int x = 0; x < box_.width; x += step) {
        edge.insert(edge.end(), {colour(x, 0), colour(x, box_.height - 1)});
    }
    for (int y = 0; y < box_.height; y += step) {
        edge.insert(edge.end(), {colour(0, y), colour(box_.width - 1, y)});
    }
    Rgb median = {};
    for (std::size_t channel = 0; channel < median.size(); ++channel) {
        const auto middle = edge.begin() + std::ssize(edge) / 2;
        std::ranges::nth_element(edge, middle, {}, [&](const Rgb& rgb) { return rgb[channel]; });
        median[channel] = (*middle)[channel];
    }
    const auto is_near = [&](const Rgb& rgb) { return gap_between(rgb, median) <= ground_noise; };
    if (2 * std::ranges::count_if(edge, is_near) <= std::ssize(edge)) {
        return;
    }
    // A dark edge that is little of the whole is a line of the drawing.
    std::int64_t area = 0;
    for_each_pixel([&](int x, int y) { area += is_near(colour(x, y)) ? 1 : 0; });
    if (brightness_of(median) >= 128 || 8 * area > cell_area()) {
        ground_ = median;
    }
}

void View::crop() {
    int widest = 0;
    const auto gap = [&](int x, int y) { return gap_between(colour(x, y), *ground_); };
    for_each_pixel([&](int x, int y) { widest = std::max(widest, gap(x, y)); });
    if (widest == 0) {
        return;
    }
    std::vector<int> in_column(box_.width);
    std::vector<int> in_row(box_.height);
    // Evening the light strengthens the noise in the shadows.
    const int faint = std::max(widest / (lighting_ ? 4 : 8), std::min(widest / 2, ground_noise));
    for_each_pixel([&](int x, int y) {
        const int mark = gap(x, y) > faint ? 1 : 0;
        in_column[x] += mark;
        in_row[y] += mark;
    });
    std::tie(box_.left, box_.width) = without_margins(in_column);
    std::tie(box_.top, box_.height) = without_margins(in_row);
}

void View::lay_cells(const ImageOptions& options) {
    const auto in_proportion = [](std::int64_t cells, int along, int across) {
        return std::max(
            mean_of(std::min(cells * across, std::int64_t{along} * 2 * max_side), along), 1);
    };
    columns_ = options.width;
    rows_ = options.height;
    const bool is_wider = std::int64_t{box_.width} * rows_ > std::int64_t{box_.height} * columns_;
    const bool keeps_shape = options.pad || options.fit;
    if (rows_ == 0 || (keeps_shape && columns_ != 0 && is_wider)) {
        rows_ = in_proportion(columns_, box_.width, box_.height);
    } else if (columns_ == 0 || keeps_shape) {
        columns_ = in_proportion(rows_, box_.height, box_.width);
    }
}

/// Where each cell is a block of whole pixels, it may have the noise of JPEG.
bool View::has_plain_cells() const {
    const bool is_in_blocks = box_.width % columns_ == 0 && box_.height % rows_ == 0;
    std::vector<std::pair<int, int>> ranges(static_cast<std::size_t>(columns_) * rows_, {999, 0});
    std::vector<std::optional<Rgb>> firsts(ranges.size());
    bool is_exact = true;
    for_each_overlap([&](int x, int y, int cell, std::int64_t) {
        // On grey, both white and black art differ from a transparent ground.
        const int shade = mean_of(
            brightness_of(own_colour(x, y)) * opacity(x, y) + 128 * (255 - opacity(x, y)), 255);
        ranges[cell] = {std::min(ranges[cell].first, shade), std::max(ranges[cell].second, shade)};
        if (is_exact) {
            is_exact =
                colour(x, y) == (firsts[cell] ? *firsts[cell] : firsts[cell].emplace(colour(x, y)));
        }
    });
    int darkest = 255;
    int lightest = 0;
    int widest = 0;
    for (const auto& [low, high] : ranges) {
        darkest = std::min(darkest, low);
        lightest = std::max(lightest, high);
        widest = std::max(widest, high - low);
    }
    return (is_exact && widest == 0) || (is_in_blocks && 3 * widest < lightest - darkest);
}

}  // namespace gridwright::nonogram
