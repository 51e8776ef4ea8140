#include <algorithm>
#include <numeric>

#include "core/random.hpp"
#include "nonogram/palette.hpp"
#include "nonogram/pixelate/clusters.hpp"
#include "nonogram/pixelate/specks.hpp"
#include "nonogram/pixelate/strokes.hpp"
#include "nonogram/pixelate/view.hpp"

namespace gridwright::nonogram {
namespace {

/// Flat colours nearer than this are one colour and its noise.
constexpr int alike_distance = 9 * 24 * 24;
/// Nearer ones are mistaken for each other in a clue, unless they are the only two.
constexpr int distinct_distance = 9 * 44 * 44;

bool is_like_paper(Rgb rgb) noexcept {
    return gap_between(rgb, white_rgb) <= 24;
}

struct Spot {
    int x;
    int y;
};

std::vector<Spot> some_spots(const View& view) {
    constexpr int most = 20'000;
    std::vector<Spot> spots;
    if (view.cell_area() <= most) {
        view.for_each_pixel([&](int x, int y) { spots.push_back({x, y}); });
        return spots;
    }
    core::Rng rng(0);
    spots.resize(most);
    for (Spot& spot : spots) {
        spot.x = view.box().left + rng.below(view.box().width);
        spot.y = view.box().top + rng.below(view.box().height);
    }
    return spots;
}

/// Whether a colour looks like a mixture of two others.
bool is_between(Rgb first, Rgb middle, Rgb second) noexcept {
    constexpr int parts = 16;
    for (int part = 1; part < parts; ++part) {
        Rgb mixture = {};
        for (std::size_t channel = 0; channel < 3; ++channel) {
            mixture[channel] = (part * first[channel] + (parts - part) * second[channel]) / parts;
        }
        if (distance_between(mixture, middle) < alike_distance) {
            return true;
        }
    }
    return false;
}

/// The colours that a picture is reduced to, and the cell that each one becomes.
class Paintbox {
public:
    Paintbox(const View& view, const ImageOptions& options, const std::vector<Paint>& paints) {
        std::vector<Rgb> samples;
        for (const Paint& paint : paints) {
            if (paint) {
                samples.push_back(*paint);
            }
        }
        const auto most = static_cast<std::size_t>(options.colours);
        if (!options.palette.empty()) {
            take(palette_of(options), view);
        } else if (view.is_on_transparency()) {
            // White needs a colour of its own only where it is the outline, or can be spared one.
            centres_ = cluster(samples, most, std::nullopt);
            if (!view.is_on_black() && (!view.is_pixel_art() || share_within(paints, 0) < 100)) {
                centres_ = cluster(samples, most + 1, white_rgb);
                background_ = 0;
            }
        } else {
            centres_ = cluster(samples, most + 1, view.ground());
            choose_background(view, options);
        }
        if (centres_.empty()) {
            centres_ = {white_rgb};
        }
    }

    [[nodiscard]] std::size_t size() const noexcept { return centres_.size(); }
    [[nodiscard]] bool is_inverted() const noexcept {
        return background_ && brightness_of(centres_[*background_]) < 128;
    }
    [[nodiscard]] Cell cell_of(const Paint& paint) const noexcept {
        const std::size_t index = paint ? nearest_of(centres_, *paint) : 0;
        return !paint || index == background_ ? Cell::empty : colour_cell(index);
    }
    [[nodiscard]] Rgb rgb_of(Cell cell) const noexcept { return centres_[colour_index(cell)]; }

    /// By how much nearer the nearest colour is than the next.
    [[nodiscard]] int firmness_of(const Paint& paint) const {
        if (!paint || centres_.size() < 2) {
            return 255;
        }
        std::vector<int> distances;
        distances.reserve(centres_.size());
        for (const Rgb& centre : centres_) {
            distances.push_back(distance_between(centre, *paint));
        }
        std::ranges::partial_sort(distances, distances.begin() + 2);
        return 255 * (distances[1] - distances[0]) / std::max(distances[1] + distances[0], 1);
    }

    /// How many of a hundred paints are within `gap` of one of the colours.
    [[nodiscard]] int share_within(const std::vector<Paint>& paints, int gap) const {
        const auto is_near = [&](const Paint& paint) {
            return !paint || gap_between(centres_[nearest_of(centres_, *paint)], *paint) <= gap;
        };
        return static_cast<int>(100 * std::ranges::count_if(paints, is_near) / std::ssize(paints));
    }

    /// Of colours that look alike, keeps the background or else the one with more of the paints.
    void merge_alike(const std::vector<Paint>& paints) {
        while (size() > least_size() && !is_given_) {
            std::vector<int> counts(size());
            for (const Paint& paint : paints) {
                if (paint) {
                    ++counts[nearest_of(centres_, *paint)];
                }
            }
            std::optional<std::size_t> lesser;
            int least = size() > least_size() + 1 ? distinct_distance : alike_distance;
            for (std::size_t one = 0; one < size(); ++one) {
                for (std::size_t other = 0; other < size(); ++other) {
                    const int distance = distance_between(centres_[one], centres_[other]);
                    if (one != other && one != background_ && distance < least &&
                        (other == background_ ? distance < alike_distance
                                              : counts[one] <= counts[other])) {
                        lesser = one;
                        least = distance;
                    }
                }
            }
            if (!lesser) {
                return;
            }
            drop(*lesser);
        }
    }

    /// Drops the colours that are found mostly on the edge between two others, as their mixture.
    void drop_blends(const View& view, const std::vector<Spot>& spots) {
        // The later colours serve fewer pixels, and without them an edge is plainer to see.
        for (std::size_t index = size(); index-- > 0 && size() > least_size() && !is_given_;) {
            int balance = 0;
            for (const Spot spot : spots) {
                if (cell_of(view.paint(spot.x, spot.y)) == colour_cell(index)) {
                    balance += is_blend(view, spot, index) ? 1 : -2;
                }
            }
            if (balance > 0) {
                drop(index);
            }
        }
    }

private:
    /// One colour always stays beside the background.
    [[nodiscard]] std::size_t least_size() const noexcept { return background_ ? 2 : 1; }

    /// What is nearer to the ground, or to paper, than to any of these colours is empty.
    void take(const std::vector<std::uint32_t>& palette, const View& view) {
        std::ranges::transform(palette, std::back_inserter(centres_), unpacked);
        background_ = centres_.size();
        centres_.push_back(view.is_on_transparency() ? white_rgb
                                                     : view.ground().value_or(white_rgb));
        is_given_ = true;
    }

    void drop(std::size_t index) {
        centres_.erase(centres_.begin() + static_cast<std::ptrdiff_t>(index));
        if (background_ && *background_ > index) {
            --*background_;
        }
    }

    /// Whether two other colours lie close by on opposite sides, and mix to the one at `index`.
    [[nodiscard]] bool is_blend(const View& view, Spot spot, std::size_t index) const {
        const Area& box = view.box();
        const auto index_at = [&](int x, int y) {
            const Paint paint = view.paint(std::clamp(x, 0, view.pixels().width - 1),
                                           std::clamp(y, 0, view.pixels().height - 1));
            return paint ? nearest_of(centres_, *paint) : index;
        };
        const int cell = std::min(box.width / view.columns(), box.height / view.rows());
        for (int reach = 1; reach <= std::max(cell / 3, 2); reach += 1 + reach / 3) {
            for (const Spot step : {Spot{reach, 0}, {0, reach}, {reach, reach}, {reach, -reach}}) {
                const std::size_t before = index_at(spot.x - step.x, spot.y - step.y);
                const std::size_t after = index_at(spot.x + step.x, spot.y + step.y);
                if (before != after && before != index && after != index &&
                    is_between(centres_[before], centres_[index], centres_[after])) {
                    return true;
                }
            }
        }
        return false;
    }

    void choose_background(const View& view, const ImageOptions& options) {
        const auto [darkest, lightest] = std::ranges::minmax_element(centres_, {}, brightness_of);
        const bool has_ground =
            view.ground() && (options.invert != false || brightness_of(*view.ground()) >= 128);
        if (options.invert == true) {
            background_ = darkest - centres_.begin();
        } else if (is_like_paper(*lightest)) {
            background_ = lightest - centres_.begin();
        } else if (!view.is_pixel_art() || std::ssize(centres_) > options.colours) {
            background_ = has_ground ? 0 : lightest - centres_.begin();
        }
    }

    std::vector<Rgb> centres_;
    std::optional<std::size_t> background_;
    bool is_given_ = false;
};

/// In flat colours, a cell takes the one that covers most of it, since a blend of two could look
/// like a third. Thin gaps and lines are kept, the darkest line on top.
Shading by_cover(const View& view, const Paintbox& paintbox) {
    const std::size_t count = std::size_t{1} * view.columns() * view.rows();
    std::vector<std::vector<std::int64_t>> areas(paintbox.size() + 1);
    for (std::vector<std::int64_t>& each : areas) {
        each.resize(count);
    }
    std::pair<Paint, Cell> last = {Paint(), Cell::empty};
    view.for_each_overlap([&](int x, int y, int cell, std::int64_t area) {
        if (const Paint paint = view.paint(x, y); paint != last.first) {
            last = {paint, paintbox.cell_of(paint)};
        }
        areas[static_cast<std::size_t>(last.second)][cell] += area;
    });
    Shading shading;
    for (std::size_t place = 0; place < count; ++place) {
        const auto most =
            std::ranges::max_element(areas, {}, [&](const auto& each) { return each[place]; });
        shading.add(static_cast<Cell>(most - areas.begin()),
                    mean_of(510 * (*most)[place], view.cell_area()) - 255);
    }
    Plane ink = {view.columns(), view.rows()};
    std::ranges::transform(areas[0], ink.values.begin(), [&](std::int64_t empty) {
        return full_cover - mean_of(full_cover * empty, view.cell_area());
    });
    for (const int place : thin_gaps(ink)) {
        shading.set(place, Cell::empty, 255);
    }
    std::vector<Cell> colours;
    colours.reserve(paintbox.size());
    for (std::size_t index = 0; index < paintbox.size(); ++index) {
        colours.push_back(colour_cell(index));
    }
    std::ranges::stable_sort(colours, std::greater(),
                             [&](Cell cell) { return brightness_of(paintbox.rgb_of(cell)); });
    for (const Cell colour : colours) {
        Plane cover = {view.columns(), view.rows()};
        std::ranges::transform(
            areas[static_cast<std::size_t>(colour)], cover.values.begin(),
            [&](std::int64_t area) { return mean_of(full_cover * area, view.cell_area()); });
        // The soft edge of a darker shape is no line.
        const auto is_soft_edge = [&](int place) {
            return std::any_of(std::ranges::find(colours, colour) + 1, colours.end(),
                               [&](Cell darker) {
                                   return areas[static_cast<std::size_t>(darker)][place] >
                                          areas[static_cast<std::size_t>(colour)][place];
                               });
        };
        std::vector<int> strokes = thin_strokes(cover);
        std::erase_if(strokes, is_soft_edge);
        for (const int place : strokes) {
            shading.set(place, colour, 255);
        }
        for (const int place : stroke_joints(cover, strokes)) {
            if (shading.cells[place] == Cell::empty) {
                shading.set(place, colour, 0);
            }
        }
    }
    return shading;
}

Shading tidied(Shading shading, const View& view, const Paintbox& paintbox) {
    for (std::size_t index = 0; index < paintbox.size(); ++index) {
        shading.palette.push_back({.rgb = packed(paintbox.rgb_of(colour_cell(index)))});
    }
    return without_specks(std::move(shading), view.columns());
}

/// Gives the colours in use their letters, from the darkest.
Shading with_palette(Shading shading, const Paintbox& paintbox) {
    std::vector<Cell> used;
    for (std::size_t index = 0; index < paintbox.size(); ++index) {
        if (std::ranges::find(shading.cells, colour_cell(index)) != shading.cells.end()) {
            used.push_back(colour_cell(index));
        }
    }
    std::ranges::stable_sort(used, {},
                             [&](Cell cell) { return brightness_of(paintbox.rgb_of(cell)); });
    shading.palette.clear();
    std::vector<Cell> renamed(paintbox.size() + 1, Cell::empty);
    for (const Cell cell : used) {
        renamed[static_cast<std::size_t>(cell)] = colour_cell(shading.palette.size());
        shading.palette.push_back(
            {static_cast<char>('a' + shading.palette.size()), packed(paintbox.rgb_of(cell))});
    }
    for (Cell& cell : shading.cells) {
        cell = renamed[static_cast<std::size_t>(cell)];
    }
    shading.inverted = paintbox.is_inverted();
    return shading;
}

}  // namespace

Shading in_colour(const View& view, const ImageOptions& options) {
    if (!view.is_pixel_art()) {
        const std::vector<Spot> spots = some_spots(view);
        std::vector<Paint> pixels(spots.size());
        std::ranges::transform(spots, pixels.begin(),
                               [&](Spot spot) { return view.paint(spot.x, spot.y); });
        if (Paintbox flat(view, options, pixels); flat.share_within(pixels, 16) >= 85) {
            flat.merge_alike(pixels);
            flat.drop_blends(view, spots);
            return with_palette(tidied(by_cover(view, flat), view, flat), flat);
        }
    }
    const std::vector<Paint> paints = view.cell_paints();
    Paintbox paintbox(view, options, paints);
    if (!view.is_pixel_art() || paintbox.share_within(paints, 0) < 100) {
        paintbox.merge_alike(paints);
    }
    Shading shading;
    for (const Paint& paint : paints) {
        shading.add(paintbox.cell_of(paint), paintbox.firmness_of(paint));
    }
    return with_palette(view.is_pixel_art() ? shading : tidied(shading, view, paintbox), paintbox);
}

}  // namespace gridwright::nonogram
