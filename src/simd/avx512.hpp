#pragma once

#include "simd/avx2.hpp"

#if GRIDWRIGHT_HAS_AVX2_KERNELS

GRIDWRIGHT_BEGIN_AVX512

namespace gridwright::simd {

/// The vectors of AVX2, for code that is compiled with AVX-512's three-input logic and its 32
/// registers.
struct Avx512 : Avx2 {};

/// Twice that width, with only what bit slicing needs. Portable documents the members.
struct Avx512Planes {
    static constexpr int lanes = 32;
    using Vector = std::int16_t __attribute__((vector_size(64)));
    using Bits = std::uint16_t __attribute__((vector_size(64)));

    static Vector load_blocks(const auto* const* records, int word) noexcept {
        const auto low = reinterpret_cast<__m256i>(Avx2::load_blocks(records, word));
        const auto high = reinterpret_cast<__m256i>(Avx2::load_blocks(records + 16, word));
        return reinterpret_cast<Vector>(__builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7));
    }
    static void store_blocks(auto* const* records, int word, Vector vector) noexcept {
        const auto both = reinterpret_cast<__m512i>(vector);
        const __m256i low = __builtin_shufflevector(both, both, 0, 1, 2, 3);
        const __m256i high = __builtin_shufflevector(both, both, 4, 5, 6, 7);
        Avx2::store_blocks(records, word, reinterpret_cast<Avx2::Vector>(low));
        Avx2::store_blocks(records + 16, word, reinterpret_cast<Avx2::Vector>(high));
    }

    static Bits zip_low_bytes(Bits a, Bits b) noexcept {
        return reinterpret_cast<Bits>(_mm512_unpacklo_epi8(raw(a), raw(b)));
    }
    static Bits zip_high_bytes(Bits a, Bits b) noexcept {
        return reinterpret_cast<Bits>(_mm512_unpackhi_epi8(raw(a), raw(b)));
    }

private:
    static __m512i raw(Bits set) noexcept { return reinterpret_cast<__m512i>(set); }
};

}  // namespace gridwright::simd

GRIDWRIGHT_END_AVX512

#endif
