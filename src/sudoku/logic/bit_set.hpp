#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <vector>

#include "core/bits.hpp"

namespace gridwright::sudoku::logic {

/// A set of digits, or of places in a house, each counted from 0.
using Mask = std::uint32_t;

constexpr Mask bit(int index) noexcept {
    return Mask{1} << index;
}

constexpr bool is_single(Mask mask) noexcept {
    return mask != 0 && (mask & (mask - 1)) == 0;
}

/// The lowest and the highest member of a set that is not empty.
constexpr int lowest(std::uint64_t bits) noexcept {
    return std::countr_zero(bits);
}
constexpr int highest(std::uint64_t bits) noexcept {
    return 63 - std::countl_zero(bits);
}

/// The members of a set of bits in rising order, as in `for (int digit : Each(mask))`.
class Each {
public:
    struct End {};

    constexpr explicit Each(std::uint64_t bits) noexcept : rest_(bits) {}

    [[nodiscard]] constexpr Each begin() const noexcept { return *this; }
    [[nodiscard]] static constexpr End end() noexcept { return {}; }
    constexpr int operator*() const noexcept { return lowest(rest_); }
    constexpr void operator++() noexcept { rest_ &= rest_ - 1; }
    constexpr bool operator==(End /*end*/) const noexcept { return rest_ == 0; }

private:
    std::uint64_t rest_;
};

/// A set of the numbers below `Size`, or for 0 of any. Iteration is in rising order.
template <int Size>
class BitSet {
public:
    class Iterator {
    public:
        explicit Iterator(const BitSet& set) noexcept : set_(set), rest_(set.word(0)) { settle(); }

        int operator*() const noexcept { return static_cast<int>(64 * index_) + lowest(rest_); }
        void operator++() noexcept {
            rest_ &= rest_ - 1;
            settle();
        }
        bool operator==(Each::End /*end*/) const noexcept { return rest_ == 0; }

    private:
        void settle() noexcept {
            while (rest_ == 0 && ++index_ < set_.words_.size()) {
                rest_ = set_.words_[index_];
            }
        }

        const BitSet& set_;
        std::size_t index_ = 0;
        std::uint64_t rest_;
    };

    [[nodiscard]] static BitSet of(std::initializer_list<int> members) {
        BitSet set;
        for (const int member : members) {
            set.insert(member);
        }
        return set;
    }

    void insert(unsigned member) {
        grow(member / 64 + 1);
        words_[member / 64] |= std::uint64_t{1} << member % 64;
    }
    /// Inserts `first` plus each member of the mask.
    void insert_bits(unsigned first, Mask mask) noexcept
        requires(Size != 0)
    {
        words_[first / 64] |= std::uint64_t{mask} << first % 64;
        if (first % 64 > 32 && first / 64 + 1 < words_.size()) {
            words_[first / 64 + 1] |= std::uint64_t{mask} >> (64 - first % 64);
        }
    }
    void erase(unsigned member) {
        grow(member / 64 + 1);
        words_[member / 64] &= ~(std::uint64_t{1} << member % 64);
    }
    [[nodiscard]] bool contains(unsigned member) const noexcept {
        return (word(member / 64) >> member % 64 & 1) != 0;
    }
    /// Without one member.
    [[nodiscard]] BitSet but(int member) const {
        BitSet rest = *this;
        rest.erase(member);
        return rest;
    }
    /// Its members that are less than this number, which is one that it could have.
    [[nodiscard]] BitSet below(unsigned limit) const
        requires(Size != 0)
    {
        BitSet rest = *this;
        rest.words_[limit / 64] &= (std::uint64_t{1} << limit % 64) - 1;
        std::fill(rest.words_.begin() + limit / 64 + 1, rest.words_.end(), 0);
        return rest;
    }

    [[nodiscard]] bool empty() const noexcept {
        std::uint64_t any = 0;
        for (const std::uint64_t bits : words_) {
            any |= bits;
        }
        return any == 0;
    }
    [[nodiscard]] bool has_several() const noexcept {
        std::uint64_t several = 0;
        bool has_one = false;
        for (const std::uint64_t bits : words_) {
            several |= has_one ? bits : bits & (bits - 1);
            has_one = has_one || bits != 0;
        }
        return several != 0;
    }
    [[nodiscard]] int size() const noexcept {
        int total = 0;
        for (const std::uint64_t bits : words_) {
            total += bits != 0 ? core::count_bits(bits) : 0;
        }
        return total;
    }
    [[nodiscard]] bool is_within(const BitSet& other) const noexcept {
        std::uint64_t beyond = 0;
        for (std::size_t index = 0; index < words_.size(); ++index) {
            beyond |= words_[index] & ~other.word(index);
        }
        return beyond == 0;
    }
    [[nodiscard]] bool meets(const BitSet& other) const noexcept {
        std::uint64_t shared = 0;
        for (std::size_t index = 0; index < words_.size(); ++index) {
            shared |= words_[index] & other.word(index);
        }
        return shared != 0;
    }

    /// The lowest member, of which there must be one.
    [[nodiscard]] int first() const noexcept { return *begin(); }
    [[nodiscard]] Iterator begin() const noexcept { return Iterator(*this); }
    [[nodiscard]] static Each::End end() noexcept { return {}; }

    BitSet& operator|=(const BitSet& other) {
        grow(other.words_.size());
        return combine(other, [](auto ours, auto theirs) { return ours | theirs; });
    }
    BitSet& operator&=(const BitSet& other) noexcept {
        return combine(other, [](auto ours, auto theirs) { return ours & theirs; });
    }
    BitSet& operator-=(const BitSet& other) noexcept {
        return combine(other, [](auto ours, auto theirs) { return ours & ~theirs; });
    }
    friend BitSet operator|(BitSet a, const BitSet& b) { return a |= b; }
    friend BitSet operator&(BitSet a, const BitSet& b) { return a &= b; }
    friend BitSet operator-(BitSet a, const BitSet& b) { return a -= b; }
    friend bool operator==(const BitSet& a, const BitSet& b) {
        return a.is_within(b) && b.is_within(a);
    }

private:
    [[nodiscard]] std::uint64_t word(std::size_t index) const noexcept {
        return Size != 0 || index < words_.size() ? words_[index] : 0;
    }

    void grow(std::size_t size) {
        if constexpr (Size == 0) {
            constexpr std::size_t enough_for_9x9 = 12;
            if (size > words_.size()) {
                words_.resize(std::max(size, enough_for_9x9));
            }
        }
    }

    BitSet& combine(const BitSet& other, auto operation) noexcept {
        for (std::size_t index = 0; index < words_.size(); ++index) {
            words_[index] = operation(words_[index], other.word(index));
        }
        return *this;
    }

    std::conditional_t<Size == 0, std::vector<std::uint64_t>,
                       std::array<std::uint64_t, (Size + 63) / 64>>
        words_{};
};

}  // namespace gridwright::sudoku::logic
