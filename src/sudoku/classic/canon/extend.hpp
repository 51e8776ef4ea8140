#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "simd/isa.hpp"
#include "sudoku/classic/canon/views.hpp"

namespace gridwright::sudoku::canon {

/// Nine values of four bits in one number. Place 0 is the highest, so these numbers compare as rows
/// do, and 0x123456789 reads as it looks.
using Nibbles = std::uint64_t;

/// A set of places: the nibble is 1 for a member.
using Places = Nibbles;
inline constexpr Places all_places = 0x111111111;

constexpr int shift_of(int place) {
    return 32 - 4 * place;
}

constexpr std::uint8_t nibble(Nibbles nibbles, int place) {
    return static_cast<std::uint8_t>(nibbles >> shift_of(place) & 0xF);
}

constexpr Places nonzero_places(Nibbles nibbles) {
    nibbles |= nibbles >> 2;
    return (nibbles | nibbles >> 1) & all_places;
}

/// Exchanges the bits under `mask` with those that lie `distance` bits higher.
constexpr Nibbles exchange_bits(Nibbles nibbles, Nibbles mask, int distance) {
    const Nibbles difference = (nibbles ^ nibbles >> distance) & mask;
    return nibbles ^ difference ^ difference << distance;
}

/// One bit for each row, or for each column.
using LineSet = unsigned;
inline constexpr LineSet all_lines = 0777;

template <class Function>
constexpr auto tabulate_line_sets(Function function) {
    std::array<std::uint16_t, all_lines + 1> table{};
    for (LineSet lines = 0; lines <= all_lines; ++lines) {
        table[lines] = static_cast<std::uint16_t>(function(lines));
    }
    return table;
}

/// Of a set of empty rows, those that an earlier one of the set can stand for.
inline constexpr auto redundant_rows = tabulate_line_sets([](LineSet empty) {
    LineSet redundant = 0;
    bool after_empty_band = false;
    for (const LineSet band : {0007U, 0070U, 0700U}) {
        const LineSet rows = empty & band;
        redundant |= rows == band && after_empty_band ? band : rows & (rows - 1);
        after_empty_band = after_empty_band || rows == band;
    }
    return redundant;
});

/// The number of ways to reorder a set of empty lines and leave the others where they are.
inline constexpr auto empty_line_orders = tabulate_line_sets([](LineSet empty) {
    constexpr std::array factorial = {1, 1, 2, 6};
    int orders = 1;
    int empty_bands = 0;
    for (const LineSet band : {0007U, 0070U, 0700U}) {
        orders *= factorial[std::popcount(empty & band)];
        empty_bands += (empty & band) == band ? 1 : 0;
    }
    return orders * factorial[empty_bands];
});

/// An `Arrangement` whose first rows are chosen, packed to be copied quickly.
struct Partial {
    Nibbles columns;
    /// Digit `d` has its name at bit `4 * d`.
    std::uint64_t names;
    /// The latest is lowest.
    Nibbles rows;
    std::uint16_t unused_rows;
    bool transposed;

    [[nodiscard]] static Partial start(bool transposed) {
        return {0x012345678, 0x1111111110 * unnamed, 0, all_lines, transposed};
    }
    [[nodiscard]] unsigned name_of(int digit) const { return names >> 4 * digit & 0xF; }
    [[nodiscard]] int latest_row() const { return static_cast<int>(rows & 0xF); }
};

/// A list that can be written past its end, so that keeping an item or not takes no branch. It
/// allocates only for the few grids that need a long one.
class Partials {
public:
    Partials() = default;
    Partials(const Partials&) = delete;
    Partials& operator=(const Partials&) = delete;

    [[nodiscard]] Partial* begin() const { return items_; }
    [[nodiscard]] Partial* end() const { return items_ + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }

    /// It may move the items.
    void reserve(std::size_t capacity) {
        if (capacity > capacity_) {
            grow(2 * capacity);
        }
    }
    /// Up to the size reserved.
    void set_size(std::size_t size) { size_ = size; }

private:
    void grow(std::size_t capacity) {
        if (many_.empty()) {
            many_.assign(begin(), end());
        }
        many_.resize(capacity);
        items_ = many_.data();
        capacity_ = capacity;
    }

    std::array<Partial, 64> few_;
    std::vector<Partial> many_;
    Partial* items_ = few_.data();
    std::size_t capacity_ = few_.size();
    std::size_t size_ = 0;
};

/// How far a search by rows has come: what all its partial arrangements have in common.
struct Stage {
    const Views& views;
    /// The rows that can come first. This and the next are indexed by whether the view is
    /// transposed.
    std::array<LineSet, 2> first_rows = {};
    std::array<LineSet, 2> empty_rows = {};
    /// The number of rows written.
    int depth = 0;
    /// The places that are blank in all of them.
    Places open = all_places;

    [[nodiscard]] LineSet rows_to_try(const Partial& partial) const {
        const LineSet unused = partial.unused_rows;
        const LineSet allowed = depth == 0       ? first_rows[partial.transposed]
                                : depth % 3 == 0 ? all_lines
                                                 : 7U << (partial.latest_row() / 3 * 3);
        return allowed & unused & ~redundant_rows[empty_rows[partial.transposed] & unused];
    }

    /// Open places lead their stack, and open stacks the row, so two are open if the second is.
    [[nodiscard]] Places open_second_columns() const { return open & 0x010010010; }
    [[nodiscard]] Places open_third_columns() const { return open & 0x001001001; }
    [[nodiscard]] bool is_open_stack(int stack) const { return nibble(open, 3 * stack + 2) != 0; }
};

/// A row under a partial arrangement, and the order of the columns that gives it.
struct ArrangedRow {
    Nibbles names;
    Nibbles columns;
};

/// Sorts the first two stacks, or all three. Each is one number, its names above its columns.
inline ArrangedRow sort_stacks(const ArrangedRow& row, bool all_three) {
    std::array<std::uint64_t, 3> stacks{};
    for (int stack = 0; stack < 3; ++stack) {
        const int shift = shift_of(3 * stack + 2);
        stacks[stack] = (row.names >> shift & 0xFFF) << 12 | (row.columns >> shift & 0xFFF);
    }
    if (all_three) {
        sort_three(stacks);
    } else {
        sort_two(stacks[0], stacks[1]);
    }
    ArrangedRow sorted = {0, 0};
    for (const std::uint64_t stack : stacks) {
        sorted.names = sorted.names << 12 | stack >> 12;
        sorted.columns = sorted.columns << 12 | (stack & 0xFFF);
    }
    return sorted;
}

/// The kernels. They try each parent with each row that may follow, fill `children` with the tries
/// that give the smallest row, and return that row. A new digit in it is still `unnamed`.
using Extend = Nibbles(const Stage& stage, const Partials& parents, Partials& children);
Extend extend_portable;
#if GRIDWRIGHT_HAS_AVX2_KERNELS
Extend extend_avx2;
#endif

}  // namespace gridwright::sudoku::canon
