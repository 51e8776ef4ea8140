#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/bits.hpp"

namespace gridwright::sudoku {

/// Constraints other than houses are for grids up to this side.
inline constexpr int largest_variant_side = 16;

/// A set of the cells of a grid up to 16x16.
class CellBits {
public:
    CellBits() = default;
    static CellBits of(const auto& cells) noexcept {
        CellBits set;
        for (const int cell : cells) {
            set.add(cell);
        }
        return set;
    }

    void add(int cell) noexcept { words_[cell / 64] |= std::uint64_t{1} << cell % 64; }
    void remove(int cell) noexcept { words_[cell / 64] &= ~(std::uint64_t{1} << cell % 64); }
    [[nodiscard]] bool has(int cell) const noexcept {
        return (words_[cell / 64] >> cell % 64 & 1) != 0;
    }
    [[nodiscard]] bool empty() const noexcept {
        return (words_[0] | words_[1] | words_[2] | words_[3]) == 0;
    }
    [[nodiscard]] bool has_several() const noexcept {
        int count = 0;
        for (const std::uint64_t word : words_) {
            count += (word != 0 ? 1 : 0) + ((word & (word - 1)) != 0 ? 1 : 0);
        }
        return count > 1;
    }
    [[nodiscard]] int size() const noexcept {
        int count = 0;
        for (const std::uint64_t word : words_) {
            count += word != 0 ? core::count_bits(word) : 0;
        }
        return count;
    }
    /// Calls `visit` for each cell, in row order.
    void for_each(const auto& visit) const {
        for (int word = 0; word < 4; ++word) {
            for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1) {
                visit(64 * word + std::countr_zero(rest));
            }
        }
    }

    friend CellBits operator&(const CellBits& a, const CellBits& b) noexcept {
        return a.with(b, [](auto x, auto y) { return x & y; });
    }
    friend CellBits operator|(const CellBits& a, const CellBits& b) noexcept {
        return a.with(b, [](auto x, auto y) { return x | y; });
    }
    friend CellBits operator-(const CellBits& a, const CellBits& b) noexcept {
        return a.with(b, [](auto x, auto y) { return x & ~y; });
    }
    friend bool operator==(const CellBits&, const CellBits&) = default;

private:
    [[nodiscard]] CellBits with(const CellBits& other, auto combine) const noexcept {
        CellBits result;
        for (int word = 0; word < 4; ++word) {
            result.words_[word] = combine(words_[word], other.words_[word]);
        }
        return result;
    }

    std::array<std::uint64_t, 4> words_{};
};

}  // namespace gridwright::sudoku
