#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "nonogram/pixelate/rgb.hpp"

namespace gridwright::nonogram {

/// What JPEG and scanners do to a plain colour.
inline constexpr int ground_noise = 12;

/// The light on a drawing's paper, where that changes smoothly from one part to another.
class Lighting {
public:
    using Colours = std::function<Rgb(int x, int y)>;

    /// Nothing unless the picture is mostly unevenly lit paper, with marks that stand out from it.
    static std::optional<Lighting> of(int width, int height, const Colours& colour) {
        if (std::min(width, height) < 2 * side) {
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

    /// A pixel's colour as if all the paper were like its best part.
    [[nodiscard]] Rgb evened(int x, int y, Rgb rgb) const noexcept {
        const Rgb& paper = paper_at(x, y);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            // Ink takes a share of the light. For chalk, a ratio would be mostly noise.
            const int lit = (rgb[channel] + 1) * (best_[channel] + 1) / (paper[channel] + 1);
            const int shifted = rgb[channel] + best_[channel] - paper[channel];
            rgb[channel] = std::min(rgb[channel] < paper[channel] ? lit - 1 : shifted, 255);
        }
        return rgb;
    }

private:
    /// The paper is measured in `side` tiles each way, and interpolated in `steps` to a tile.
    static constexpr int side = 24;
    static constexpr int steps = 8;
    static constexpr int fine_side = side * steps;
    static constexpr int tile_count = side * side;
    static constexpr int samples_per_tile = 96;

    struct Sample {
        int x;
        int y;
        Rgb rgb;
    };
    using Tiles = std::vector<std::optional<Rgb>>;

    Lighting(int width, int height) : columns_(width), rows_(height) {
        for (std::vector<std::uint8_t>* const lines : {&columns_, &rows_}) {
            for (std::size_t line = 0; line < lines->size(); ++line) {
                (*lines)[line] = static_cast<std::uint8_t>(line * fine_side / lines->size());
            }
        }
    }

    template <class Visit>
    static void for_each_neighbour(int tile, Visit visit) {
        for (const auto& [across, down] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            const int x = tile % side + across;
            const int y = tile / side + down;
            if (x >= 0 && x < side && y >= 0 && y < side) {
                visit(y * side + x);
            }
        }
    }

    /// Tile by tile.
    [[nodiscard]] std::vector<Sample> sample(const Colours& colour) const {
        core::Rng rng(0);
        const auto within = [&](int tile, std::int64_t pixels) {
            return static_cast<int>((tile * pixels + rng.below(static_cast<int>(pixels))) / side);
        };
        std::vector<Sample> samples;
        for (int index = 0; index < tile_count * samples_per_tile; ++index) {
            const int x = within(index / samples_per_tile % side, std::ssize(columns_));
            const int y = within(index / samples_per_tile / side, std::ssize(rows_));
            samples.push_back({x, y, colour(x, y)});
        }
        return samples;
    }

    static std::vector<Rgb> medians_of(const std::vector<Sample>& samples) {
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

    /// The largest region of tiles that are joined by small steps of colour.
    static Tiles paper_among(const std::vector<Rgb>& medians) {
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
    static bool has_uneven_edge(const Tiles& tiles) {
        std::vector<int> shades;
        for (int along = 0; along < side; ++along) {
            for (const int tile :
                 {along, tile_count - 1 - along, along * side, along * side + side - 1}) {
                if (const std::optional<Rgb>& paper = tiles[tile]) {
                    shades.push_back(brightness_of(*paper));
                }
            }
        }
        std::ranges::sort(shades);
        return std::ssize(shades) >= std::ptrdiff_t{3} * side &&
               shades[shades.size() - 3] - shades[2] > ground_noise / 2;
    }

    /// Gives the tiles under ink the mean of the paper beside them, from the outside in.
    static void fill_in(Tiles& tiles) {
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

    /// Bilinear between the middles of the tiles, and straight on to the edges.
    void spread(const Tiles& tiles) {
        constexpr int whole = 2 * steps;
        const auto tile_and_weight = [](int fine) {
            const int tile = std::clamp((2 * fine + 1 - steps) / whole, 0, side - 2);
            return std::pair{tile, 2 * fine + 1 - steps - whole * tile};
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
                const int sum = (whole - lower) * along(y * side + x, right) +
                                lower * along((y + 1) * side + x, right);
                paper_[place][channel] =
                    std::clamp(mean_of(sum, std::int64_t{whole} * whole), 0, 255);
            }
        }
    }

    /// The paper that is least like the marks: the brightest for ink, and the darkest for chalk.
    void choose_best(const std::vector<Sample>& samples) {
        std::int64_t lean = 0;
        for (const auto& [x, y, rgb] : samples) {
            const int rise = brightness_of(rgb) - brightness_of(paper_at(x, y));
            lean += std::abs(rise) > 2 * ground_noise ? rise : 0;
        }
        best_ = lean > 0 ? std::ranges::min(paper_, {}, brightness_of)
                         : std::ranges::max(paper_, {}, brightness_of);
    }

    [[nodiscard]] const Rgb& paper_at(int x, int y) const noexcept {
        return paper_[rows_[y] * fine_side + columns_[x]];
    }

    /// Most marks of a drawing are bold and have paper close by, unlike the subject of a
    /// photograph.
    [[nodiscard]] bool shows_drawing(const std::vector<Sample>& samples,
                                     const Colours& colour) const {
        const int width = static_cast<int>(columns_.size());
        const int height = static_cast<int>(rows_.size());
        const int reach = std::max(width, height) / (2 * side) + 1;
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

    /// Each pixel's place in `paper_`.
    std::vector<std::uint8_t> columns_;
    std::vector<std::uint8_t> rows_;
    std::vector<Rgb> paper_;
    Rgb best_ = {};
};

}  // namespace gridwright::nonogram
