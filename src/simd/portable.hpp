#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "simd/record.hpp"

namespace gridwright::simd {

/// Eight lanes of 16 bits, in the compiler's vector extensions, which become SSE2, NEON or
/// WebAssembly SIMD. Operators work lane by lane, and a comparison gives -1 or 0 in each lane.
/// Every vector type has these members.
struct Portable {
    static constexpr int lanes = 8;
    using Vector = std::int16_t __attribute__((vector_size(16)));
    /// The same lanes without a sign, for sets of bits.
    using Bits = std::uint16_t __attribute__((vector_size(16)));

    static Vector splat(int value) noexcept { return Vector{} + static_cast<std::int16_t>(value); }

    static Vector load(const std::uint16_t* words) noexcept {
        Vector vector;
        std::memcpy(&vector, words, sizeof vector);
        return vector;
    }
    static void store(std::uint16_t* words, Vector vector) noexcept {
        std::memcpy(words, &vector, sizeof vector);
    }

    /// Widens a byte to each lane.
    static Vector load_bytes(const std::uint8_t* bytes) noexcept {
        Bytes narrow;
        std::memcpy(&narrow, bytes, sizeof narrow);
        return __builtin_convertvector(narrow, Vector);
    }
    /// Narrows each lane, which must be in 0..255, to a byte.
    static void store_bytes(std::uint8_t* bytes, Vector vector) noexcept {
        const Bytes narrow = __builtin_convertvector(vector, Bytes);
        std::memcpy(bytes, &narrow, sizeof narrow);
    }

    /// A vector is made of blocks of eight lanes. Block b lies in `records[8 * b]`.
    static Vector load_blocks(const auto* const* records, int word) noexcept {
        return load(words_of(*records[0]) + word);
    }
    static void store_blocks(auto* const* records, int word, Vector vector) noexcept {
        store(words_of(*records[0]) + word, vector);
    }

    /// In each block, alternates the first halves of `a` and `b`: a0 b0 a1 b1 a2 b2 a3 b3.
    static Vector zip_low(Vector a, Vector b) noexcept {
        return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
    }
    static Vector zip_high(Vector a, Vector b) noexcept {
        return __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
    }

    /// Likewise with bytes.
    static Bits zip_low_bytes(Bits a, Bits b) noexcept {
        return reinterpret_cast<Bits>(
            __builtin_shufflevector(reinterpret_cast<AllBytes>(a), reinterpret_cast<AllBytes>(b), 0,
                                    16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    }
    static Bits zip_high_bytes(Bits a, Bits b) noexcept {
        return reinterpret_cast<Bits>(
            __builtin_shufflevector(reinterpret_cast<AllBytes>(a), reinterpret_cast<AllBytes>(b), 8,
                                    24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
    }

    /// Of each four lanes, gives each of the first three the one that is `By` further round them.
    template <int By>
    static Vector turn_lanes(Vector x) noexcept {
        constexpr int a = By % 3;
        constexpr int b = (By + 1) % 3;
        constexpr int c = (By + 2) % 3;
        return __builtin_shufflevector(x, x, a, b, c, 3, a + 4, b + 4, c + 4, 7);
    }

    /// Likewise with the four fours of sixteen lanes. It takes the first and the last vector of
    /// those, and returns the one numbered `part`.
    template <int By>
    static Vector turn_fours(Vector first, Vector last, int part) noexcept {
        if constexpr (By == 1) {
            return part == 0 ? __builtin_shufflevector(first, last, 4, 5, 6, 7, 8, 9, 10, 11)
                             : __builtin_shufflevector(first, last, 0, 1, 2, 3, 12, 13, 14, 15);
        }
        return part == 0 ? __builtin_shufflevector(first, last, 8, 9, 10, 11, 0, 1, 2, 3)
                         : __builtin_shufflevector(first, last, 4, 5, 6, 7, 12, 13, 14, 15);
    }

    /// The greatest lane, in all of them. None may be negative.
    static Vector greatest(Vector x) noexcept {
        x = max(x, __builtin_shufflevector(x, x, 4, 5, 6, 7, 0, 1, 2, 3));
        x = max(x, __builtin_shufflevector(x, x, 2, 3, 0, 1, 6, 7, 4, 5));
        return max(x, __builtin_shufflevector(x, x, 1, 0, 3, 2, 5, 4, 7, 6));
    }

    /// `1 << (digit - 1)` for a digit from 1 to 9, and 0 for 0.
    static Vector bit_for(Vector digit) noexcept {
        // There is no shift by a different count in each lane, so `1 << digit` is a product over
        // the bits of the count: 6 is 110, and gives 1 * 4 * 16.
        const Vector low = ((digit & 1) + 1) * ((((digit & 2) == 2) & 3) + 1);
        return low * ((((digit & 4) == 4) & 15) + ((digit > 7) & 255) + 1) >> 1;
    }
    /// The reverse. A set of several bits gives some number below 16.
    static Vector digit_for(Vector bit) noexcept {
        // Each mask gives one bit of the digit: 100000 is in 0x66 and 0x78, so it is 6.
        return min(bit & 0x155, splat(1)) | min(bit & 0x66, splat(2)) | min(bit & 0x78, splat(4)) |
               min(bit & 0x180, splat(8));
    }

    /// Whether some lane is not 0.
    static bool any(Bits bits) noexcept {
        std::array<std::uint64_t, 2> halves;
        std::memcpy(halves.data(), &bits, sizeof bits);
        return (halves[0] | halves[1]) != 0;
    }

    static Bits count_bits(Bits set) noexcept {
        set -= set >> 1 & 0x5555;
        set = (set & 0x3333) + (set >> 2 & 0x3333);
        return ((set + (set >> 4)) & 0x0F0F) * 0x0101 >> 8;
    }

    /// Turns the 16 bits of each lane end for end.
    static Bits mirror(Bits set) noexcept {
        set = (set & 0x5555) << 1 | (set >> 1 & 0x5555);
        set = (set & 0x3333) << 2 | (set >> 2 & 0x3333);
        set = (set & 0x0F0F) << 4 | (set >> 4 & 0x0F0F);
        return set << 8 | set >> 8;
    }

    static Vector min(Vector a, Vector b) noexcept { return a < b ? a : b; }
    static Vector max(Vector a, Vector b) noexcept { return a > b ? a : b; }

    /// `set & ~unwanted` in the lanes where that leaves something, and `set` in the others.
    /// No lane of `set` may be negative.
    static Vector drop_unless_all(Vector set, Vector unwanted) noexcept {
        const Vector rest = set & ~unwanted;
        return rest | (set & (rest == 0));
    }

private:
    using Bytes = std::uint8_t __attribute__((vector_size(8)));
    using AllBytes = std::uint8_t __attribute__((vector_size(16)));
};

}  // namespace gridwright::simd
