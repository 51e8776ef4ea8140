#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/bits.hpp"
#include "gridwright/sudoku/grid.hpp"

namespace gridwright::sudoku {

/// Bit i is the cell with index i, so each band is 27 bits in a row.
using CellSet = __uint128_t;

inline constexpr int band_cells = 27;
inline constexpr CellSet all_cells = (CellSet{1} << cell_count) - 1;

constexpr CellSet cell_bit(int index) noexcept {
    return CellSet{1} << index;
}

constexpr CellSet band_of_cells(int band) noexcept {
    return (cell_bit(band_cells) - 1) << (band_cells * band);
}

constexpr int size_of(CellSet cells) noexcept {
    return core::count_bits(static_cast<std::uint64_t>(cells)) +
           core::count_bits(static_cast<std::uint64_t>(cells >> 64));
}

/// Moves each band towards the top of the grid by `bands`, from 0 to 3, wrapping round.
constexpr CellSet rotate_bands(CellSet cells, int bands) noexcept {
    const int shift = band_cells * bands;
    return (cells >> shift | cells << (cell_count - shift)) & all_cells;
}

inline bool hits_all(CellSet clues, std::span<const CellSet> sets) noexcept {
    return std::ranges::all_of(sets, [&](CellSet set) { return (set & clues) != 0; });
}

/// A set of one for each cell, in row order.
std::vector<CellSet> each_cell(CellSet cells);

CellSet givens_of(const Grid& puzzle) noexcept;

/// `grid` with blanks in all cells but these.
Grid keep_cells(const Grid& grid, CellSet cells) noexcept;

/// The cells in which two grids differ.
CellSet differences(const Grid& a, const Grid& b) noexcept;

}  // namespace gridwright::sudoku
