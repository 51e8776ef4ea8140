#pragma once

#include <array>

namespace gridwright::nonogram {

/// The cells around a cell are numbered clockwise from above, so the even ones share a side with
/// it.
inline constexpr int ring_size = 8;

constexpr int ring_x(int index) noexcept {
    constexpr std::array<int, ring_size> steps = {0, 1, 1, 1, 0, -1, -1, -1};
    return steps[index % ring_size];
}

constexpr int ring_y(int index) noexcept {
    return ring_x(index + 6);
}

}  // namespace gridwright::nonogram
