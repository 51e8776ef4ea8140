#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace gridwright::simd {

/// Transposes each 8x8 block: lane j of vector i trades places with lane i of vector j.
/// A zip rotates the six bits of (vector, lane) by one, so three of them swap the two.
template <class Simd>
[[gnu::always_inline]] inline void transpose_blocks(
    std::array<typename Simd::Vector, 8>& block) noexcept {
#pragma GCC unroll 3
    for (int stage = 0; stage < 3; ++stage) {
        const auto before = block;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < 4; ++i) {
            block[2 * i] = Simd::zip_low(before[i], before[i + 4]);
            block[2 * i + 1] = Simd::zip_high(before[i], before[i + 4]);
        }
    }
}

/// Sets lane j of `columns[i]` to word i of `records[j]`, for each i below `width`, a multiple
/// of 8.
template <class Simd>
void gather_columns(const auto* const* records, int width,
                    typename Simd::Vector* columns) noexcept {
    for (int first = 0; first < width; first += 8) {
        std::array<typename Simd::Vector, 8> block;
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) {
            block[i] = Simd::load_blocks(records + i, first);
        }
        transpose_blocks<Simd>(block);
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) {
            columns[first + i] = block[i];
        }
    }
}

/// The reverse of `gather_columns`.
template <class Simd>
void scatter_columns(const typename Simd::Vector* columns, int width,
                     auto* const* records) noexcept {
    for (int first = 0; first < width; first += 8) {
        std::array<typename Simd::Vector, 8> block;
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) {
            block[i] = columns[first + i];
        }
        transpose_blocks<Simd>(block);
#pragma GCC unroll 8
        for (std::ptrdiff_t i = 0; i < 8; ++i) {
            Simd::store_blocks(records + i, first, block[i]);
        }
    }
}

}  // namespace gridwright::simd
