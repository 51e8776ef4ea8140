#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>

namespace gridwright::core {

/// A bijection on 64 bits in which every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) noexcept {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// A number that depends on `seed` and on each of `values` in turn, the same on any CPU. It gives
/// each set of options a seed of its own, and serves as a hash.
template <class... Values>
constexpr std::uint64_t mix(std::uint64_t seed, Values... values) noexcept {
    const auto bits_of = []<class Value>(Value value) {
        if constexpr (std::is_floating_point_v<Value>) {
            return std::bit_cast<std::uint64_t>(value + 0.0);  // the sum turns -0 into 0
        } else {
            return static_cast<std::uint64_t>(value);
        }
    };
    ((seed = scramble(seed + 0x9E3779B97F4A7C15) ^ bits_of(values)), ...);
    return scramble(seed);
}

/// SplitMix64 (Steele, Lea and Flood), with its own bounded draw and shuffle: the standard ones
/// differ between libraries, and a seed must give the same bytes everywhere.
class Rng {
public:
    constexpr explicit Rng(std::uint64_t seed) noexcept : state_(seed) {}

    /// The stream of item `index` of a run, the same whichever thread draws it.
    static constexpr Rng for_item(std::uint64_t seed, std::uint64_t index) noexcept {
        return Rng(scramble(Rng(seed).next() + index));
    }

    constexpr std::uint64_t next() noexcept {
        state_ += 0x9E3779B97F4A7C15;
        return scramble(state_);
    }

    /// Uniform in 0..bound-1, by Lemire's multiply-and-reject.
    constexpr int below(int bound) noexcept {
        assert(bound > 0);
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t product = (next() >> 32) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= (0U - range) % range) {
                return static_cast<int>(product >> 32);
            }
        }
    }

    /// True with the given probability. The product is exact, so no CPU rounds it differently.
    constexpr bool chance(double probability) noexcept {
        return static_cast<double>(next() >> 11) * 0x1p-53 < probability;
    }

    template <class Range>
    constexpr void shuffle(Range&& items) noexcept {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace gridwright::core
