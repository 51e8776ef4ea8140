#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace gridwright::sudoku {

/// The side of the largest grid, and so the largest digit.
inline constexpr int max_side = 25;

/// A set of the digits 1 to 25. Iteration is in rising order.
class Digits {
public:
    class Iterator {
    public:
        using value_type = int;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;

        constexpr Iterator() = default;
        constexpr int operator*() const noexcept { return std::countr_zero(rest_) + 1; }
        constexpr Iterator& operator++() noexcept {
            rest_ &= rest_ - 1;
            return *this;
        }
        constexpr Iterator operator++(int) noexcept {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        friend Digits;
        constexpr explicit Iterator(unsigned rest) noexcept : rest_(rest) {}
        unsigned rest_ = 0;
    };

    constexpr Digits() = default;
    /// Bit 0 is the digit 1. Bits past the 25th are ignored.
    [[nodiscard]] static constexpr Digits from_bits(unsigned bits) noexcept {
        Digits digits;
        digits.bits_ = bits & ((1U << max_side) - 1);
        return digits;
    }

    [[nodiscard]] constexpr unsigned bits() const noexcept { return bits_; }
    [[nodiscard]] constexpr bool contains(int digit) const noexcept {
        return digit >= 1 && digit <= max_side && ((bits() >> (digit - 1)) & 1U) != 0;
    }
    [[nodiscard]] constexpr int size() const noexcept { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool empty() const noexcept { return bits_ == 0; }
    [[nodiscard]] constexpr Iterator begin() const noexcept { return Iterator(bits_); }
    [[nodiscard]] constexpr Iterator end() const noexcept { return {}; }

    friend constexpr bool operator==(Digits, Digits) = default;

private:
    std::uint32_t bits_ = 0;
};

}  // namespace gridwright::sudoku
