#pragma once

#include <bit>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/geometry.hpp"

namespace gridwright::sudoku {

/// The digits that `cell` could take without a clash, other than the one that it has.
inline unsigned other_digits(const Grid& filling, Cell cell) noexcept {
    unsigned taken = 1U << filling.get(cell);
    for (const int peer : peers[cell.index()]) {
        taken |= 1U << filling.digits()[peer];
    }
    return all_digits & ~(taken >> 1);
}

/// The digit of a set that has `n` smaller ones.
constexpr int nth_digit(unsigned digits, int n) noexcept {
    for (; n > 0; --n) {
        digits &= digits - 1;
    }
    return std::countr_zero(digits) + 1;
}

}  // namespace gridwright::sudoku
