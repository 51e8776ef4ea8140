#pragma once

#include <cstdint>
#include <span>

namespace gridwright::sudoku::counting {

/// The digits of one box, dealt to its three rows or to its three columns, three to a line.
///
///   bit  26..18 | 17..9  | 8..0
///        line 2 | line 1 | line 0      the lowest bit of a line is the digit 1
using Deal = std::uint32_t;

inline constexpr Deal every_place = (1U << 27) - 1;

constexpr unsigned digits_in_line(Deal deal, int line) noexcept {
    return deal >> (9 * line) & 0x1FFU;
}

/// A deal with the order of its lines forgotten, as a number below `split_count`.
using Split = std::uint16_t;

inline constexpr int split_count = 280;

/// All 1,680 deals.
std::span<const Deal> all_deals();

Split split_of(Deal deal);

/// The 36 splits that cross `split`: each of their sets shares one digit with each of its sets.
/// Two splits can be the rows and the columns of a box exactly if they cross.
std::span<const Split> splits_crossing(Split split);

}  // namespace gridwright::sudoku::counting
