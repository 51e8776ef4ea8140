#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku::grids {

/// The digits of a grid, in row order.
using Cells = std::array<std::uint8_t, cell_count>;

/// Fills a band in every way that the bands above it allow, in dictionary order. Its first column
/// rises from the lowest digit that is left there, as in a canonical form.
class BandFiller {
public:
    /// The band's first `kept` cells stay as they are.
    BandFiller(Cells& cells, int band, int kept) noexcept : band_(&cells[std::size_t{27} * band]) {
        columns_.fill(all_digits);
        boxes_.fill(all_digits);
        for (int cell = 0; cell < 27 * band + kept; ++cell) {
            columns_[cell % 9] ^= digit_bit(cells[cell]);
            boxes_[cell % 9 / 3] ^= cell >= 27 * band ? digit_bit(cells[cell]) : 0;
        }
    }

    /// Calls `visit()` for each filling of the cells from `Cell` up to `End`. `row` has the digits
    /// that the first of those cells' row lacks.
    template <int Cell, int End>
    void fill(const auto& visit, unsigned row = all_digits) {
        if constexpr (Cell == End) {
            visit();
        } else {
            unsigned& column = columns_[Cell % 9];
            unsigned& box = boxes_[Cell % 9 / 3];
            unsigned digits = column & box & row;
            if constexpr (Cell == 0) {
                digits &= -digits;
            } else if constexpr (Cell % 9 == 0) {
                digits &= all_digits << band_[Cell - 9];
                digits &= Cell == 9 ? std::bit_floor(digits) - 1 : all_digits;
            }
            for (; digits != 0; digits &= digits - 1) {
                const unsigned bit = digits & -digits;
                band_[Cell] = static_cast<std::uint8_t>(std::countr_zero(digits) + 1);
                column ^= bit;
                box ^= bit;
                fill<Cell + 1, End>(visit, Cell % 9 == 8 ? all_digits : row ^ bit);
                column ^= bit;
                box ^= bit;
            }
        }
    }

private:
    std::uint8_t* band_;
    /// The digits that each still lacks.
    std::array<unsigned, 9> columns_;
    std::array<unsigned, 3> boxes_;
};

}  // namespace gridwright::sudoku::grids
