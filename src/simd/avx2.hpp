#pragma once

#include "simd/isa.hpp"
#include "simd/record.hpp"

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

    static Vector load_blocks(const auto* const* records, int word) noexcept {
        return words(
            _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(words_of(*records[8]) + word),
                                reinterpret_cast<const __m128i*>(words_of(*records[0]) + word)));
    }
    static void store_blocks(auto* const* records, int word, Vector vector) noexcept {
        _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(words_of(*records[8]) + word),
                             reinterpret_cast<__m128i*>(words_of(*records[0]) + word), raw(vector));
    }

    static Vector zip_low(Vector a, Vector b) noexcept {
        return words(_mm256_unpacklo_epi16(raw(a), raw(b)));
    }
    static Vector zip_high(Vector a, Vector b) noexcept {
        return words(_mm256_unpackhi_epi16(raw(a), raw(b)));
    }

    static Bits zip_low_bytes(Bits a, Bits b) noexcept {
        return bits(_mm256_unpacklo_epi8(raw(a), raw(b)));
    }
    static Bits zip_high_bytes(Bits a, Bits b) noexcept {
        return bits(_mm256_unpackhi_epi8(raw(a), raw(b)));
    }

    template <int By>
    static Vector turn_lanes(Vector x) noexcept {
        // As bytes, since a compiler would shuffle words in two steps.
        const __m128i order =
            By == 1 ? _mm_setr_epi8(2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15)
                    : _mm_setr_epi8(4, 5, 0, 1, 2, 3, 6, 7, 12, 13, 8, 9, 10, 11, 14, 15);
        return words(_mm256_shuffle_epi8(raw(x), _mm256_broadcastsi128_si256(order)));
    }
    template <int By>
    static Vector turn_fours(Vector first, Vector /*last*/, int /*part*/) noexcept {
        return words(_mm256_permute4x64_epi64(raw(first), By == 1 ? 0xC9 : 0xD2));
    }

    static Vector greatest(Vector x) noexcept {
        const __m128i halves =
            _mm_max_epi16(_mm256_castsi256_si128(raw(x)), _mm256_extracti128_si256(raw(x), 1));
        return ~words(_mm256_broadcastw_epi16(_mm_minpos_epu16(~halves)));
    }

    static Vector bit_for(Vector digit) noexcept {
        // The high byte looks up `digit - 8`, and a negative index gives 0.
        const __m128i powers = _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
        return reinterpret_cast<Vector>(
            look_up(powers, reinterpret_cast<Bits>(digit) * 0x0101 + 0xF800));
    }
    static Vector digit_for(Vector bit) noexcept {
        // In this multiplier, the nine runs of four bits that come to the top all differ.
        const __m128i digits = _mm_setr_epi8(0, 1, 2, 5, 3, 9, 6, 0, 0, 4, 8, 0, 0, 7, 0, 0);
        return reinterpret_cast<Vector>(
            look_up(digits, reinterpret_cast<Bits>(bit) * 0x1350 >> 12));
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
    static __m256i raw(Bits set) noexcept { return reinterpret_cast<__m256i>(set); }
    static Bits bits(__m256i vector) noexcept { return reinterpret_cast<Bits>(vector); }
    static Vector words(__m256i vector) noexcept { return reinterpret_cast<Vector>(vector); }
};

}  // namespace gridwright::simd

GRIDWRIGHT_END_AVX2

#endif
