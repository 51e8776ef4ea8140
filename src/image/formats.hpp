#pragma once

#include <csetjmp>
#include <cstdint>
#include <string_view>

#include "gridwright/error.hpp"
#include "gridwright/pixels.hpp"

// One decoder for each format. Each takes a whole file, and throws Error without a file name.

namespace gridwright::image {

[[nodiscard]] Pixels decode_png(std::string_view bytes, std::int64_t most_pixels);
[[nodiscard]] Pixels decode_jpeg(std::string_view bytes, std::int64_t most_pixels);
[[nodiscard]] Pixels decode_pnm(std::string_view bytes, std::int64_t most_pixels);

/// Throws Error unless a header's size is within the limits.
void check_size(std::int64_t width, std::int64_t height, std::int64_t most_pixels);
[[nodiscard]] Error cut_off();

/// Makes calls to a C library that reports a fault by jumping to `escape`, and returns false if it
/// did. The jump runs no destructor, so `calls` must hold nothing that has one.
template <class Calls>
[[nodiscard]] bool guarded(std::jmp_buf& escape, const Calls& calls) {
    if (setjmp(escape) != 0) {
        return false;
    }
    calls();
    return true;
}

/// The orientation in a block of EXIF data, from 1 to 8. It is 1, upright, if the block has none or
/// is damaged, since the picture is still good.
[[nodiscard]] int orientation_in(std::string_view exif) noexcept;

/// Stored pixels of that orientation, as they are meant to be seen.
[[nodiscard]] Pixels upright(Pixels stored, int orientation);

}  // namespace gridwright::image
