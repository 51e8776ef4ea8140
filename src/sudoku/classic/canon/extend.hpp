#pragma once

#include <array>

#include "simd/isa.hpp"
#include "sudoku/classic/canon/partial.hpp"
#include "sudoku/classic/canon/views.hpp"

namespace gridwright::sudoku::canon {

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
