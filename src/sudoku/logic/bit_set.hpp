#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "sudoku/cell_set.hpp"

namespace gridwright::sudoku::logic {

/// A set of digits, or of places in a house, each counted from 0.
using Mask = std::uint16_t;

constexpr Mask bit(int index) noexcept {
    return static_cast<Mask>(1U << index);
}

constexpr Mask without(unsigned mask, unsigned others) noexcept {
    return static_cast<Mask>(mask & ~others);
}

inline constexpr auto mask_sizes = [] {
    std::array<std::uint8_t, 512> sizes{};
    for (unsigned mask = 1; mask < sizes.size(); ++mask) {
        sizes[mask] = static_cast<std::uint8_t>(sizes[mask / 2] + mask % 2);
    }
    return sizes;
}();

constexpr int count(unsigned mask) noexcept {
    return mask_sizes[mask];
}

/// The lowest member of a set that is not empty.
template <class Bits>
constexpr int lowest(Bits bits) noexcept {
    const auto low = static_cast<std::uint64_t>(bits);
    if constexpr (sizeof bits > sizeof low) {
        if (low == 0) {
            return 64 + std::countr_zero(static_cast<std::uint64_t>(bits >> 64));
        }
    }
    return std::countr_zero(low);
}

/// The members of a set of bits in rising order, as in `for (int digit : Each(mask))`.
template <class Bits>
class Each {
public:
    struct End {};

    constexpr explicit Each(Bits bits) noexcept : rest_(bits) {}

    [[nodiscard]] constexpr Each begin() const noexcept { return *this; }
    [[nodiscard]] constexpr End end() const noexcept { return {}; }
    constexpr int operator*() const noexcept { return lowest(rest_); }
    constexpr void operator++() noexcept { rest_ &= static_cast<Bits>(rest_ - 1); }
    constexpr bool operator==(End /*end*/) const noexcept { return rest_ == 0; }

private:
    Bits rest_;
};

/// A set of the numbers below `Size`.
template <int Size>
class BitSet {
public:
    void insert(int index) noexcept { words_[word_of(index)] |= bit_of(index); }
    void erase(int index) noexcept { words_[word_of(index)] &= ~bit_of(index); }
    [[nodiscard]] bool contains(int index) const noexcept {
        return (words_[word_of(index)] & bit_of(index)) != 0;
    }

    [[nodiscard]] bool empty() const noexcept {
        std::uint64_t any = 0;
        for (const std::uint64_t word : words_) {
            any |= word;
        }
        return any == 0;
    }

    BitSet& operator|=(const BitSet& other) noexcept {
        return combine(other, [](auto ours, auto theirs) { return ours | theirs; });
    }
    BitSet& operator&=(const BitSet& other) noexcept {
        return combine(other, [](auto ours, auto theirs) { return ours & theirs; });
    }
    BitSet& operator-=(const BitSet& other) noexcept {
        return combine(other, [](auto ours, auto theirs) { return ours & ~theirs; });
    }
    friend BitSet operator&(BitSet a, const BitSet& b) noexcept { return a &= b; }
    friend BitSet operator-(BitSet a, const BitSet& b) noexcept { return a -= b; }
    friend bool operator==(const BitSet&, const BitSet&) = default;

    /// In rising order.
    void for_each(const auto& visit) const {
        for (int word = 0; word < word_count; ++word) {
            for (const int index : Each(words_[word])) {
                visit(64 * word + index);
            }
        }
    }

private:
    static constexpr int word_count = (Size + 63) / 64;

    static unsigned word_of(unsigned index) noexcept { return index / 64; }
    static std::uint64_t bit_of(unsigned index) noexcept { return std::uint64_t{1} << index % 64; }

    BitSet& combine(BitSet other, auto operation) noexcept {
        for (int word = 0; word < word_count; ++word) {
            words_[word] = operation(words_[word], other.words_[word]);
        }
        return *this;
    }

    std::array<std::uint64_t, word_count> words_{};
};

}  // namespace gridwright::sudoku::logic
