#pragma once

#include <array>
#include <cstdint>
#include <cstring>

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

    /// A vector is made of blocks of eight lanes. Block b comes from `rows[8 * b] + offset`.
    static Vector load_blocks(const std::uint16_t* const* rows, int offset) noexcept {
        return load(rows[0] + offset);
    }
    /// Block b goes to `first + 8 * b * stride`.
    static void store_blocks(std::uint16_t* first, int /*stride*/, Vector vector) noexcept {
        store(first, vector);
    }

    /// In each block, alternates the first halves of `a` and `b`: a0 b0 a1 b1 a2 b2 a3 b3.
    static Vector zip_low(Vector a, Vector b) noexcept {
        return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
    }
    static Vector zip_high(Vector a, Vector b) noexcept {
        return __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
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
};

}  // namespace gridwright::simd
