#pragma once

#include <array>
#include <cstddef>

namespace gridwright::sudoku::lanes {

/// Where a box lies, and which boxes lie beside it.
struct BoxPlace {
    std::ptrdiff_t box;
    std::ptrdiff_t first_cell;
    std::array<std::ptrdiff_t, 2> in_band;
    std::array<std::ptrdiff_t, 2> in_stack;
};

/// The boxes in the order of a pass. Each step changes both band and stack, so a box sees fresh
/// triads and need not wait for the box before it.
///
/// Loops over this table are not unrolled: a whole round then fits in the CPU's cache of decoded
/// instructions, which is worth more than the address arithmetic costs.
inline constexpr std::array<BoxPlace, 9> box_places = {{
    {0, 0, {1, 2}, {3, 6}},
    {4, 30, {3, 5}, {1, 7}},
    {8, 60, {6, 7}, {2, 5}},
    {1, 3, {0, 2}, {4, 7}},
    {5, 33, {3, 4}, {2, 8}},
    {6, 54, {7, 8}, {0, 3}},
    {2, 6, {0, 1}, {5, 8}},
    {3, 27, {4, 5}, {0, 6}},
    {7, 57, {6, 8}, {1, 4}},
}};

/// One node to each lane of a vector: `words[i]` holds word i of every lane's Candidates.
/// A triad is the three cells that a box shares with a row or a column.
template <class Simd>
struct Board {
    using Vector = Simd::Vector;
    using Triads = std::array<Vector, 3>;
    /// The nine cells of a box, in row order.
    using Box = std::array<Vector, 9>;

    /// The cells and the notes, rounded up to whole blocks for the transposition.
    static constexpr int word_count = 88;

    /// What is known of a box as a whole.
    struct Summary {
        /// The digits that each of its rows may hold, and each of its columns.
        Triads rows;
        Triads columns;
        /// The digits that its last visit found placed, and removed from its other cells.
        Vector placed;
    };

    std::array<Vector, word_count> words;
    std::array<Summary, 9> boxes;
    /// How many boxes found a new digit placed in the last pass.
    Vector lively_boxes;

    [[gnu::always_inline]] Box cells(const BoxPlace& place) const noexcept {
        const Vector* x = &words[place.first_cell];
        return {x[0], x[1], x[2], x[9], x[10], x[11], x[18], x[19], x[20]};
    }

    [[gnu::always_inline]] static Triads rows_of(const Box& x) noexcept {
        return {x[0] | x[1] | x[2], x[3] | x[4] | x[5], x[6] | x[7] | x[8]};
    }
    [[gnu::always_inline]] static Triads columns_of(const Box& x) noexcept {
        return {x[0] | x[3] | x[6], x[1] | x[4] | x[7], x[2] | x[5] | x[8]};
    }

    /// The digits with two or more places in a box: those in two of its rows or two of its columns.
    [[gnu::always_inline]] static Vector repeated(const Triads& r, const Triads& c) noexcept {
        return (r[0] & r[1]) | ((r[0] | r[1]) & r[2]) | (c[0] & c[1]) | ((c[0] | c[1]) & c[2]);
    }
};

}  // namespace gridwright::sudoku::lanes
