#pragma once

#include <array>
#include <cstdint>

#include "gridwright/sudoku/grid.hpp"
#include "simd/isa.hpp"

namespace gridwright::sudoku::canon {

template <class Number>
constexpr void sort_two(Number& low, Number& high) {
    const Number smaller = low < high ? low : high;
    high = low < high ? high : low;
    low = smaller;
}

/// Compiles to conditional moves: the order of random cells cannot be predicted.
template <class Number>
constexpr void sort_three(std::array<Number, 3>& numbers) {
    sort_two(numbers[0], numbers[1]);
    sort_two(numbers[1], numbers[2]);
    sort_two(numbers[0], numbers[1]);
}

/// One byte for each row, or for each column.
using Line = std::array<std::uint8_t, 9>;

/// A grid as it stands, or transposed.
struct View {
    std::array<Line, 9> rows;
    /// For each row, the blanks in its three boxes: two bits for each count.
    Line blanks;
};

/// What the searches read of a grid, gathered in one pass.
struct Views {
    explicit Views(const Grid& grid) noexcept;

    /// Indexed by whether it is transposed.
    std::array<View, 2> of;
    bool has_clash;
    bool is_full;
};

/// A `Transformation` as the searches build it.
struct Arrangement {
    Line rows;
    Line columns;
    /// The new name of each digit: 0 for a blank, and `unnamed` for a digit not met so far.
    std::array<std::uint8_t, 10> names;
    bool transposed;

    friend bool operator==(const Arrangement&, const Arrangement&) = default;
};

/// Above every name, as the next name to be given is.
inline constexpr std::uint8_t unnamed = 15;

/// What a search finds.
struct Smallest {
    Grid form;
    /// One of those that give `form`.
    Arrangement arrangement;
    /// How many do.
    int arrangement_count;
};

/// The canonical form of any grid without a clash, built a row at a time.
Smallest search_by_rows(const Views& views, simd::Isa isa = simd::default_isa());

/// The canonical form of a solved grid, on which `search_by_rows` would keep 23,328 first rows.
Smallest search_solved(const Views& views);

}  // namespace gridwright::sudoku::canon
