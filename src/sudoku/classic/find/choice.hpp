#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "sudoku/cell_set.hpp"

namespace gridwright::sudoku {

/// The cells of one band in bits 0..26, and perhaps those of a second in bits 27..53.
using BandCells = std::uint64_t;

constexpr BandCells cells_of_band(int band) noexcept {
    return ((BandCells{1} << band_cells) - 1) << band_cells * band;
}

/// A family of choices of cells: `chosen`, and any `left` more from `free`.
struct Choice {
    BandCells chosen;
    BandCells free;
    int left;
};

/// A number of cells for each of the two bands.
using Caps = std::array<int, 2>;

/// Takes the cells of a choice, and returns whether to go on.
using VisitChoice = std::function<bool(BandCells chosen)>;

}  // namespace gridwright::sudoku
