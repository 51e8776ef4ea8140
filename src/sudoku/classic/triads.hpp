#pragma once

#include <array>
#include <cstddef>

// A triad is the three cells that a box shares with a row or a column. These functions work bit by
// bit, so it is all one to them whether a bit stands for a digit or for a search node.

namespace gridwright::sudoku {

/// The three rows of a box, or its three columns.
template <class Bits>
using Triads = std::array<Bits, 3>;

/// The cells of a box in row order, or the boxes of the grid, or the digits.
template <class Bits>
using Nine = std::array<Bits, 9>;

/// Where a box lies, and which boxes lie beside it.
struct BoxPlace {
    std::ptrdiff_t box;
    std::ptrdiff_t first_cell;
    std::array<std::ptrdiff_t, 2> in_band;
    std::array<std::ptrdiff_t, 2> in_stack;
};

/// The boxes in the order of a pass: three diagonals, whose boxes share no band and no stack. So a
/// box sees fresh triads and need not wait for the box before it.
///
/// Loops over this table are not unrolled: a whole round then fits in the CPU's cache of decoded
/// instructions, which is worth more than the address arithmetic costs.
inline constexpr Nine<BoxPlace> box_places = {{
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

/// A digit's places in one box, as far as its rows and its columns tell.
template <class Simd, class Bits = Simd::Vector>
struct Reach {
    Triads<Bits> rows;
    Triads<Bits> columns;

    [[gnu::always_inline]] static Reach of(const Nine<Bits>& x) noexcept {
        return {{x[0] | x[1] | x[2], x[3] | x[4] | x[5], x[6] | x[7] | x[8]},
                {x[0] | x[3] | x[6], x[1] | x[4] | x[7], x[2] | x[5] | x[8]}};
    }

    /// A digit can stay in one line of a box only if the two boxes beside it can take it in the
    /// other two lines, one way round or the other. That is all that rows and columns imply for
    /// one digit in a band: peers of a placed digit, pointing and claiming.
    [[gnu::always_inline]] static Triads<Bits> between(const Triads<Bits>& a,
                                                       const Triads<Bits>& b) noexcept {
        return {(a[1] & b[2]) | (a[2] & b[1]), (a[0] & b[2]) | (a[2] & b[0]),
                (a[0] & b[1]) | (a[1] & b[0])};
    }

    /// As assignment, for which GCC would copy through memory in halves of a vector.
    [[gnu::always_inline]] void set(const Reach& other) noexcept {
#pragma GCC unroll 3
        for (int i = 0; i < 3; ++i) {
            rows[i] = other.rows[i];
            columns[i] = other.columns[i];
        }
    }

    [[gnu::always_inline]] Bits at(int cell) const noexcept {
        return rows[cell / 3] & columns[cell % 3];
    }

    [[gnu::always_inline]] Bits anywhere() const noexcept { return rows[0] | rows[1] | rows[2]; }

    /// Whether there are two or more places: in two rows, or in two columns.
    [[gnu::always_inline]] Bits repeated() const noexcept {
        const auto& [r, c] = *this;
        return (r[0] & r[1]) | ((r[0] | r[1]) & r[2]) | (c[0] & c[1]) | ((c[0] | c[1]) & c[2]);
    }

    [[gnu::always_inline]] Bits differs_from(const Reach& other) const noexcept {
        const auto& [r, c] = other;
        return (rows[0] ^ r[0]) | (rows[1] ^ r[1]) | (rows[2] ^ r[2]) | (columns[0] ^ c[0]) |
               (columns[1] ^ c[1]) | (columns[2] ^ c[2]);
    }

    [[gnu::always_inline]] Reach operator&(const Reach& other) const noexcept {
        const auto& [r, c] = other;
        return {{rows[0] & r[0], rows[1] & r[1], rows[2] & r[2]},
                {columns[0] & c[0], columns[1] & c[1], columns[2] & c[2]}};
    }

    /// Adds every place, in the bits that are set.
    [[gnu::always_inline]] Reach operator|(Bits all) const noexcept {
        return {{rows[0] | all, rows[1] | all, rows[2] | all},
                {columns[0] | all, columns[1] | all, columns[2] | all}};
    }
};

/// One visit to a box whose lanes hold sets of digits: keeps what is `allowed`, and places the
/// hidden and the naked singles. Returns the placed digits.
template <class Simd>
[[gnu::always_inline]] inline Simd::Vector place_singles(Nine<typename Simd::Vector>& cells,
                                                         const Reach<Simd>& allowed) noexcept {
    using Vector = Simd::Vector;
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
        cells[i] &= allowed.at(i);
    }

    // A cell that is some digit's only place drops its other digits: a hidden single.
    const Vector repeated = Reach<Simd>::of(cells).repeated();
    Nine<Vector> singles;
    Vector placed = {};
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
        cells[i] = Simd::drop_unless_all(cells[i], repeated);
        singles[i] = cells[i] & ((cells[i] & (cells[i] - 1)) == 0);
        placed |= singles[i];
    }

    // The other cells lose the placed digits. Keeping only repeated digits also empties a cell that
    // is the only place of two.
    const Vector free = repeated & ~placed;
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
        cells[i] = (cells[i] & free) | singles[i];
    }
    return placed;
}

}  // namespace gridwright::sudoku
