#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// Bit slicing. A plane is a vector that holds one bit of each of many records, so that one
// instruction does a step of logic for all of them.

namespace gridwright::simd {

/// In each byte, bit j of vector i trades places with bit i of vector j.
template <class Simd>
[[gnu::always_inline]] inline void transpose_bits(std::array<typename Simd::Bits, 8>& x) noexcept {
    constexpr std::array<std::uint16_t, 5> low_bits = {0, 0x5555, 0x3333, 0, 0x0F0F};
#pragma GCC unroll 3
    for (int stage = 0; stage < 3; ++stage) {
        const int step = 1 << stage;
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) {
            if ((i & step) == 0) {
                const auto changes = (x[i] >> step ^ x[i + step]) & low_bits[step];
                x[i + step] ^= changes;
                x[i] ^= changes << step;
            }
        }
    }
}

/// In each block of 16 bytes, byte j of `from[i * stride]` goes to byte i of `to[j * stride]`.
template <class Simd, std::ptrdiff_t Stride>
[[gnu::always_inline]] inline void transpose_bytes(typename Simd::Bits* x) noexcept {
    // A zip rotates the eight bits of (vector, byte) by one, so four of them swap the two.
    std::array<typename Simd::Bits, 16> block;
#pragma GCC unroll 16
    for (int i = 0; i < 16; ++i) {
        block[i] = x[i * Stride];
    }
#pragma GCC unroll 4
    for (int stage = 0; stage < 4; ++stage) {
        const auto before = block;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 8; ++i) {
            block[2 * i] = Simd::zip_low_bytes(before[i], before[i + 8]);
            block[2 * i + 1] = Simd::zip_high_bytes(before[i], before[i + 8]);
        }
    }
#pragma GCC unroll 16
    for (int i = 0; i < 16; ++i) {
        x[i * Stride] = block[i];
    }
}

/// Puts bit i of each record's `words` in `planes[i]`. There is a record for each bit of a vector.
template <class Simd, class Record>
void slice(const Record* const* records,
           std::array<typename Simd::Bits, 8 * sizeof(Record)>& planes) noexcept {
    for (int group = 0; group < 16; ++group) {
        const Record* const* const some = records + group * Simd::lanes;
#pragma GCC unroll 3
        for (int block = 0; block < int{sizeof(Record) / 16}; ++block) {
            std::array<typename Simd::Bits, 8> x;
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) {
                x[i] = reinterpret_cast<Simd::Bits>(Simd::load_blocks(some + i, 8 * block));
            }
            transpose_bits<Simd>(x);
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) {
                planes[128 * block + 8 * group + i] = x[i];
            }
        }
    }
    for (std::size_t block = 0; block < sizeof(Record) / 16; ++block) {
#pragma GCC unroll 1
        for (int bit = 0; bit < 8; ++bit) {
            transpose_bytes<Simd, 8>(&planes[128 * block + bit]);
        }
    }
}

/// The reverse of `slice`. It spoils the planes.
template <class Simd, class Record>
void unslice(std::array<typename Simd::Bits, 8 * sizeof(Record)>& planes,
             Record* const* records) noexcept {
    for (std::size_t block = 0; block < sizeof(Record) / 16; ++block) {
#pragma GCC unroll 1
        for (int bit = 0; bit < 8; ++bit) {
            transpose_bytes<Simd, 8>(&planes[128 * block + bit]);
        }
    }
    for (int group = 0; group < 16; ++group) {
        Record* const* const some = records + group * Simd::lanes;
#pragma GCC unroll 3
        for (int block = 0; block < int{sizeof(Record) / 16}; ++block) {
            std::array<typename Simd::Bits, 8> x;
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) {
                x[i] = planes[128 * block + 8 * group + i];
            }
            transpose_bits<Simd>(x);
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) {
                Simd::store_blocks(some + i, 8 * block, reinterpret_cast<Simd::Vector>(x[i]));
            }
        }
    }
}

/// A number for each record, with its lowest bit in the first plane.
template <class Simd, std::size_t Width>
struct Number {
    using Plane = Simd::Bits;
    std::array<Plane, Width> bits;

    /// How many of the three are set.
    [[gnu::always_inline]] static Number count(Plane a, Plane b, Plane c) noexcept {
        return {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
    }

    /// Among the `chosen`, keeps only the last of those with the greatest number, and returns that.
    template <std::size_t Count>
    [[gnu::always_inline]] static Number keep_greatest(const std::array<Number, Count>& numbers,
                                                       std::array<Plane, Count>& chosen) noexcept {
        Number greatest;
        std::array<Plane, Count> left = chosen;
#pragma GCC unroll 1
        for (std::ptrdiff_t bit = Width - 1; bit >= 0; --bit) {
            Plane any = {};
#pragma GCC unroll 9
            for (std::size_t i = 0; i < Count; ++i) {
                any |= left[i] & numbers[i].bits[bit];
            }
#pragma GCC unroll 9
            for (std::size_t i = 0; i < Count; ++i) {
                left[i] &= numbers[i].bits[bit] | ~any;
            }
            greatest.bits[bit] = any;
        }
        Plane taken = {};
#pragma GCC unroll 9
        for (std::size_t i = 1; i <= Count; ++i) {
            chosen[Count - i] = left[Count - i] & ~taken;
            taken |= left[Count - i];
        }
        return greatest;
    }

    [[gnu::always_inline]] Plane operator[](std::size_t bit) const noexcept {
        return bit < Width ? bits[bit] : Plane{};
    }

    /// Sets the bits of `value` in the records of `where`.
    [[gnu::always_inline]] void include(unsigned value, Plane where) noexcept {
#pragma GCC unroll 16
        for (std::size_t bit = 0; bit < Width; ++bit) {
            bits[bit] |= (value >> bit & 1) != 0 ? where : Plane{};
        }
    }

    [[gnu::always_inline]] Number<Simd, Width + 1> doubled() const noexcept {
        Number<Simd, Width + 1> result = {};
#pragma GCC unroll 16
        for (std::size_t bit = 0; bit < Width; ++bit) {
            result.bits[bit + 1] = bits[bit];
        }
        return result;
    }

    [[gnu::always_inline]] Number operator~() const noexcept {
        Number result;
#pragma GCC unroll 16
        for (std::size_t bit = 0; bit < Width; ++bit) {
            result.bits[bit] = ~bits[bit];
        }
        return result;
    }

    [[gnu::always_inline]] void store(Plane* planes) const noexcept {
#pragma GCC unroll 16
        for (std::size_t bit = 0; bit < Width; ++bit) {
            planes[bit] = bits[bit];
        }
    }
};

/// The lowest `Width` bits of the sum.
template <std::size_t Width, class Simd, std::size_t A, std::size_t B>
[[gnu::always_inline]] inline Number<Simd, Width> add(const Number<Simd, A>& a,
                                                      const Number<Simd, B>& b) noexcept {
    Number<Simd, Width> sum;
    typename Simd::Bits carry = {};
#pragma GCC unroll 16
    for (std::size_t bit = 0; bit < Width; ++bit) {
        const auto [low, high] = Number<Simd, 2>::count(a[bit], b[bit], carry).bits;
        sum.bits[bit] = low;
        carry = high;
    }
    return sum;
}

}  // namespace gridwright::simd
