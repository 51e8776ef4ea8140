#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "nonogram/pixelate/rgb.hpp"

namespace gridwright::nonogram {

/// The square of how far apart two colours look.
constexpr int distance_between(Rgb first, Rgb second) noexcept {
    const auto square = [&](std::size_t channel) {
        return (first[channel] - second[channel]) * (first[channel] - second[channel]);
    };
    return 3 * square(0) + 4 * square(1) + 2 * square(2);
}

/// The index of the nearest of some colours, of which there must be one.
[[nodiscard]] std::size_t nearest_of(std::span<const Rgb> centres, Rgb rgb) noexcept;

/// Up to `most` colours that stand for the samples, by k-means, with `fixed` first. If the samples
/// have no more than that, those are the result.
[[nodiscard]] std::vector<Rgb> cluster(std::vector<Rgb> samples, std::size_t most,
                                       std::optional<Rgb> fixed);

}  // namespace gridwright::nonogram
