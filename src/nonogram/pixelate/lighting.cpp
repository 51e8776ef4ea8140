#include "nonogram/pixelate/lighting.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "core/random.hpp"

namespace gridwright::nonogram {
namespace {

/// The paper is measured in `tiles_across` tiles each way, and interpolated in `tile_steps` to a
/// tile.
constexpr int tiles_across = 24;
constexpr int tile_steps = 8;
constexpr int fine_side = tiles_across * tile_steps;
constexpr int tile_count = tiles_across * tiles_across;
constexpr int samples_per_tile = 96;

using Tiles = std::vector<std::optional<Rgb>>;

template <class Visit>
void for_each_neighbour(int tile, Visit visit) {
    for (const auto& [across, down] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        const int x = tile % tiles_across + across;
        const int y = tile / tiles_across + down;
        if (x >= 0 && x < tiles_across && y >= 0 && y < tiles_across) {
            visit(y * tiles_across + x);
        }
    }
}

/// The largest region of tiles that are joined by small steps of colour.
Tiles paper_among(const std::vector<Rgb>& medians) {
    std::vector<bool> seen(tile_count);
    std::vector<int> largest;
    for (int start = 0; start < tile_count; ++start) {
        std::vector<int> region(seen[start] ? 0 : 1, start);
        seen[start] = true;
        for (std::size_t next = 0; next < region.size(); ++next) {
            for_each_neighbour(region[next], [&, from = medians[region[next]]](int tile) {
                if (!seen[tile] && gap_between(from, medians[tile]) <= ground_noise) {
                    seen[tile] = true;
                    region.push_back(tile);
                }
            });
        }
        if (region.size() > largest.size()) {
            largest = std::move(region);
        }
    }
    Tiles tiles(tile_count);
    for (const int tile : largest) {
        tiles[tile] = medians[tile];
    }
    return tiles;
}

/// Whether paper is most of the picture's edge, and is not one colour there.
bool has_uneven_edge(const Tiles& tiles) {
    std::vector<int> shades;
    for (int along = 0; along < tiles_across; ++along) {
        for (const int tile : {along, tile_count - 1 - along, along * tiles_across,
                               along * tiles_across + tiles_across - 1}) {
            if (const std::optional<Rgb>& paper = tiles[tile]) {
                shades.push_back(brightness_of(*paper));
            }
        }
    }
    std::ranges::sort(shades);
    return std::ssize(shades) >= std::ptrdiff_t{3} * tiles_across &&
           shades[shades.size() - 3] - shades[2] > ground_noise / 2;
}

/// Gives the tiles under ink the mean of the paper beside them, from the outside in.
void fill_in(Tiles& tiles) {
    while (std::ranges::count(tiles, std::optional<Rgb>()) > 0) {
        const Tiles known = tiles;
        for (int tile = 0; tile < tile_count; ++tile) {
            Rgb sum = {};
            int count = 0;
            for_each_neighbour(tile, [&](int other) {
                if (const std::optional<Rgb>& paper = known[other]) {
                    std::ranges::transform(sum, *paper, sum.begin(), std::plus());
                    ++count;
                }
            });
            if (!known[tile] && count > 0) {
                tiles[tile] = {mean_of(sum[0], count), mean_of(sum[1], count),
                               mean_of(sum[2], count)};
            }
        }
    }
}

}  // namespace

std::optional<Lighting> Lighting::of(int width, int height, const Colours& colour) {
    if (std::min(width, height) < 2 * tiles_across) {
        return std::nullopt;
    }
    Lighting lighting(width, height);
    const std::vector<Sample> samples = lighting.sample(colour);
    Tiles tiles = paper_among(medians_of(samples));
    if (!has_uneven_edge(tiles)) {
        return std::nullopt;
    }
    fill_in(tiles);
    lighting.spread(tiles);
    lighting.choose_best(samples);
    if (!lighting.shows_drawing(samples, colour)) {
        return std::nullopt;
    }
    return lighting;
}

Rgb Lighting::evened(int x, int y, Rgb rgb) const noexcept {
    const Rgb& paper = paper_at(x, y);
    for (std::size_t channel = 0; channel < 3; ++channel) {
        // Ink takes a share of the light. For chalk, a ratio would be mostly noise.
        const int lit = (rgb[channel] + 1) * (best_[channel] + 1) / (paper[channel] + 1);
        const int shifted = rgb[channel] + best_[channel] - paper[channel];
        rgb[channel] = std::clamp(rgb[channel] < paper[channel] ? lit - 1 : shifted, 0, 255);
    }
    return rgb;
}

Lighting::Lighting(int width, int height) : columns_(width), rows_(height) {
    for (std::vector<std::uint8_t>* const lines : {&columns_, &rows_}) {
        for (std::size_t line = 0; line < lines->size(); ++line) {
            (*lines)[line] = static_cast<std::uint8_t>(line * fine_side / lines->size());
        }
    }
}

/// Tile by tile.
std::vector<Lighting::Sample> Lighting::sample(const Colours& colour) const {
    core::Rng rng(0);
    const auto within = [&](int tile, std::int64_t pixels) {
        return static_cast<int>((tile * pixels + rng.below(static_cast<int>(pixels))) /
                                tiles_across);
    };
    std::vector<Sample> samples;
    for (int index = 0; index < tile_count * samples_per_tile; ++index) {
        const int x = within(index / samples_per_tile % tiles_across, std::ssize(columns_));
        const int y = within(index / samples_per_tile / tiles_across, std::ssize(rows_));
        samples.push_back({x, y, colour(x, y)});
    }
    return samples;
}

std::vector<Rgb> Lighting::medians_of(const std::vector<Sample>& samples) {
    std::vector<Rgb> medians(tile_count);
    std::array<int, samples_per_tile> values = {};
    for (std::size_t tile = 0; tile < medians.size(); ++tile) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            for (std::size_t index = 0; index < values.size(); ++index) {
                values[index] = samples[tile * samples_per_tile + index].rgb[channel];
            }
            std::ranges::nth_element(values, values.begin() + samples_per_tile / 2);
            medians[tile][channel] = values[samples_per_tile / 2];
        }
    }
    return medians;
}

/// Bilinear between the middles of the tiles, and straight on to the edges.
void Lighting::spread(const Tiles& tiles) {
    constexpr int whole = 2 * tile_steps;
    const auto tile_and_weight = [](int fine) {
        const int tile = std::clamp((2 * fine + 1 - tile_steps) / whole, 0, tiles_across - 2);
        return std::pair{tile, 2 * fine + 1 - tile_steps - whole * tile};
    };
    paper_.resize(std::size_t{fine_side} * fine_side);
    for (int place = 0; place < std::ssize(paper_); ++place) {
        const auto [x, right] = tile_and_weight(place % fine_side);
        const auto [y, lower] = tile_and_weight(place / fine_side);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const auto along = [&](int tile, int weight) {
                return (whole - weight) * tiles[tile].value_or(white_rgb)[channel] +
                       weight * tiles[tile + 1].value_or(white_rgb)[channel];
            };
            const int sum = (whole - lower) * along(y * tiles_across + x, right) +
                            lower * along((y + 1) * tiles_across + x, right);
            paper_[place][channel] = std::clamp(mean_of(sum, std::int64_t{whole} * whole), 0, 255);
        }
    }
}

/// The paper that is least like the marks: the brightest for ink, and the darkest for chalk.
void Lighting::choose_best(const std::vector<Sample>& samples) {
    std::int64_t lean = 0;
    for (const auto& [x, y, rgb] : samples) {
        const int rise = brightness_of(rgb) - brightness_of(paper_at(x, y));
        lean += std::abs(rise) > 2 * ground_noise ? rise : 0;
    }
    best_ = lean > 0 ? std::ranges::min(paper_, {}, brightness_of)
                     : std::ranges::max(paper_, {}, brightness_of);
}

const Rgb& Lighting::paper_at(int x, int y) const noexcept {
    return paper_[rows_[y] * fine_side + columns_[x]];
}

/// Most marks of a drawing are bold and have paper close by, unlike the subject of a
/// photograph.
bool Lighting::shows_drawing(const std::vector<Sample>& samples, const Colours& colour) const {
    const int width = static_cast<int>(columns_.size());
    const int height = static_cast<int>(rows_.size());
    const int reach = std::max(width, height) / (2 * tiles_across) + 1;
    const auto is_paper = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height &&
               gap_between(evened(x, y, colour(x, y)), best_) <= 2 * ground_noise;
    };
    std::ptrdiff_t marks = 0;
    std::ptrdiff_t strokes = 0;
    for (const auto& [x, y, rgb] : samples) {
        const int gap = gap_between(evened(x, y, rgb), best_);
        marks += gap > 2 * ground_noise ? 1 : 0;
        if (gap > 4 * ground_noise && (is_paper(x - reach, y) || is_paper(x + reach, y) ||
                                       is_paper(x, y - reach) || is_paper(x, y + reach))) {
            ++strokes;
        }
    }
    return strokes > std::ssize(samples) / 2000 && 5 * strokes > 2 * marks &&
           3 * marks < std::ssize(samples);
}

}  // namespace gridwright::nonogram
