#pragma once

#include "simd/isa.hpp"

#if GRIDWRIGHT_HAS_AVX2_KERNELS

#include <immintrin.h>

#include <cstddef>
#include <cstdint>

GRIDWRIGHT_BEGIN_AVX2

namespace gridwright::simd {

/// Sixteen lanes of 16 bits. Portable documents the members.
struct Avx2 {
    static constexpr int lanes = 16;
    using Vector = std::int16_t __attribute__((vector_size(32)));
    using Bits = std::uint16_t __attribute__((vector_size(32)));

    static Vector splat(int value) noexcept {
        return words(_mm256_set1_epi16(static_cast<std::int16_t>(value)));
    }

    static Vector load(const std::uint16_t* from) noexcept {
        return words(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(from)));
    }
    static void store(std::uint16_t* to, Vector vector) noexcept {
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), raw(vector));
    }

    static Vector load_bytes(const std::uint8_t* bytes) noexcept {
        return words(
            _mm256_cvtepu8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes))));
    }
    static void store_bytes(std::uint8_t* bytes, Vector vector) noexcept {
        _mm_storeu_si128(reinterpret_cast<__m128i*>(bytes),
                         _mm_packus_epi16(_mm256_castsi256_si128(raw(vector)),
                                          _mm256_extracti128_si256(raw(vector), 1)));
    }

    static Vector load_blocks(const std::uint16_t* const* rows, int offset) noexcept {
        return words(_mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(rows[8] + offset),
                                         reinterpret_cast<const __m128i*>(rows[0] + offset)));
    }
    static void store_blocks(std::uint16_t* first, int stride, Vector vector) noexcept {
        _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(first + std::ptrdiff_t{8} * stride),
                             reinterpret_cast<__m128i*>(first), raw(vector));
    }

    static Vector zip_low(Vector a, Vector b) noexcept {
        return words(_mm256_unpacklo_epi16(raw(a), raw(b)));
    }
    static Vector zip_high(Vector a, Vector b) noexcept {
        return words(_mm256_unpackhi_epi16(raw(a), raw(b)));
    }

    static bool any(Bits bits) noexcept {
        const auto all = reinterpret_cast<__m256i>(bits);
        return _mm256_testz_si256(all, all) == 0;
    }

    static Bits count_bits(Bits set) noexcept {
        const __m128i counts = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
        const Bits bytes = look_up(counts, set & 0x0F0F) + look_up(counts, set >> 4 & 0x0F0F);
        return reinterpret_cast<Bits>(
            _mm256_maddubs_epi16(reinterpret_cast<__m256i>(bytes), _mm256_set1_epi8(1)));
    }

    static Bits mirror(Bits set) noexcept {
        const __m128i turned = _mm_setr_epi8(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
        set = look_up(turned, set & 0x0F0F) << 4 | look_up(turned, set >> 4 & 0x0F0F);
        return set << 8 | set >> 8;
    }

    static Vector min(Vector a, Vector b) noexcept {
        return words(_mm256_min_epi16(raw(a), raw(b)));
    }
    static Vector max(Vector a, Vector b) noexcept {
        return words(_mm256_max_epi16(raw(a), raw(b)));
    }

    static Vector drop_unless_all(Vector set, Vector unwanted) noexcept {
        const __m256i rest = _mm256_andnot_si256(raw(unwanted), raw(set));
        return words(_mm256_andnot_si256(_mm256_sign_epi16(raw(unwanted), rest), raw(set)));
    }

private:
    /// Each byte, which must be below 16, picks one of the table.
    static Bits look_up(__m128i table, Bits bytes) noexcept {
        return reinterpret_cast<Bits>(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table),
                                                          reinterpret_cast<__m256i>(bytes)));
    }
    static __m256i raw(Vector vector) noexcept { return reinterpret_cast<__m256i>(vector); }
    static Vector words(__m256i vector) noexcept { return reinterpret_cast<Vector>(vector); }
};

}  // namespace gridwright::simd

GRIDWRIGHT_END_AVX2

#endif
