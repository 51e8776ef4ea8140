#pragma once

#include <bit>
#include <cstdint>

#include "sudoku/classic/solve/candidates.hpp"
#include "sudoku/geometry.hpp"
#include "sudoku/grid_access.hpp"

namespace gridwright::sudoku::lanes {

// Both conversions do 80 cells in vectors, and the last alone.
inline constexpr int last_cell = cell_count - 1;

template <class Simd>
void to_candidates(const Grid& puzzle, Candidates& candidates) noexcept {
    const std::uint8_t* digits = puzzle.digits().data();
#pragma GCC unroll 10
    for (int cell = 0; cell < last_cell; cell += Simd::lanes) {
        // There is no shift by a different count in each lane, so 1 << (digit - 1) is a product
        // over the bits of the count: 7 gives 110, and so 1 * 4 * 16. A blank has all its bits set.
        const auto count = Simd::load_bytes(digits + cell) - 1;
        const auto below_nine =
            ((count & 1) + 1) * ((((count & 2) == 2) & 3) + 1) * ((((count & 4) == 4) & 15) + 1);
        const auto bit = Simd::max(below_nine, (count == 8) & 256);
        Simd::store(&candidates.words[cell], bit | ((count < 0) & all_digits));
    }
#pragma GCC unroll 2
    for (int word = last_cell; word < Candidates::word_count; word += Simd::lanes) {
        Simd::store(&candidates.words[word], Simd::splat(0));
    }
    candidates.words[last_cell] =
        digits[last_cell] == 0 ? all_digits : digit_bit(digits[last_cell]);
}

template <class Simd>
void to_grid(const Candidates& solution, Grid& grid) noexcept {
    std::uint8_t* digits = GridAccess::digits(grid);
#pragma GCC unroll 10
    for (int cell = 0; cell < last_cell; cell += Simd::lanes) {
        // Each mask gives one bit of the position: 1000000 is in 0xCC and 0xF0, so it is bit 6.
        const auto bit = Simd::load(&solution.words[cell]);
        const auto position =
            Simd::min(bit & 0xAA, Simd::splat(1)) + Simd::min(bit & 0xCC, Simd::splat(2)) +
            Simd::min(bit & 0xF0, Simd::splat(4)) + Simd::min(bit & 0x100, Simd::splat(8));
        Simd::store_bytes(digits + cell, position + 1);
    }
    digits[last_cell] = static_cast<std::uint8_t>(std::countr_zero(solution.words[last_cell]) + 1);
}

}  // namespace gridwright::sudoku::lanes
