#include "image/formats.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace gridwright::image {

int orientation_in(std::string_view exif) noexcept {
    constexpr std::string_view jpeg_label("Exif\0\0", 6);
    constexpr std::uint64_t orientation_tag = 0x0112;
    constexpr std::uint64_t long_type = 4;
    constexpr std::uint64_t entry_bytes = 12;  // tag, type, count, value
    if (exif.starts_with(jpeg_label)) {
        exif.remove_prefix(jpeg_label.size());
    }
    const bool is_big_endian = exif.starts_with("MM");
    const auto number = [&](std::uint64_t offset, std::uint64_t bytes) {
        std::uint64_t value = 0;
        for (std::uint64_t index = 0; index < bytes && offset + bytes <= exif.size(); ++index) {
            const std::uint64_t at = offset + (is_big_endian ? index : bytes - 1 - index);
            value = value << 8 | static_cast<std::uint8_t>(exif[static_cast<std::size_t>(at)]);
        }
        return value;
    };
    if (number(2, 2) != 42) {
        return 1;
    }
    const std::uint64_t directory = number(4, 4);
    for (std::uint64_t index = 0; index < number(directory, 2); ++index) {
        const std::uint64_t entry = directory + 2 + index * entry_bytes;
        if (number(entry, 2) == orientation_tag) {
            const std::uint64_t value =
                number(entry + 8, number(entry + 2, 2) == long_type ? 4 : 2);
            return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
        }
    }
    return 1;
}

Pixels upright(Pixels stored, int orientation) {
    if (orientation == 1) {
        return stored;
    }
    const bool transposes = orientation >= 5;
    const bool mirrors_x = orientation % 4 >= 2;
    const bool mirrors_y = (orientation - 1) % 4 >= 2;
    Pixels seen = {stored.width, stored.height, std::vector<std::uint8_t>(stored.rgba.size())};
    if (transposes) {
        std::swap(seen.width, seen.height);
    }
    auto from = stored.rgba.begin();
    for (int row = 0; row < stored.height; ++row) {
        for (int column = 0; column < stored.width; ++column, from += 4) {
            const auto [x, y] = transposes ? std::pair(row, column) : std::pair(column, row);
            const std::ptrdiff_t to =
                std::ptrdiff_t{mirrors_y ? seen.height - 1 - y : y} * seen.width +
                (mirrors_x ? seen.width - 1 - x : x);
            std::copy_n(from, 4, seen.rgba.begin() + 4 * to);
        }
    }
    return seen;
}

}  // namespace gridwright::image
