#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace gridwright::nonogram {

using Rgb = std::array<int, 3>;

inline constexpr Rgb white_rgb = {255, 255, 255};

/// From 0 to 255, with the weights of Rec. 601. A grey keeps its value.
constexpr int brightness_of(Rgb rgb) noexcept {
    return (77 * rgb[0] + 150 * rgb[1] + 29 * rgb[2] + 128) >> 8;
}

/// The largest difference in one channel.
inline int gap_between(Rgb first, Rgb second) noexcept {
    return std::max({std::abs(first[0] - second[0]), std::abs(first[1] - second[1]),
                     std::abs(first[2] - second[2])});
}

constexpr std::uint32_t packed(Rgb rgb) noexcept {
    return static_cast<std::uint32_t>(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}

constexpr Rgb unpacked(std::uint32_t rgb) noexcept {
    return {static_cast<int>(rgb >> 16 & 255), static_cast<int>(rgb >> 8 & 255),
            static_cast<int>(rgb & 255)};
}

/// The nearest whole number to `sum / count`.
constexpr int mean_of(std::int64_t sum, std::int64_t count) noexcept {
    return static_cast<int>((sum + count / 2) / count);
}

}  // namespace gridwright::nonogram
