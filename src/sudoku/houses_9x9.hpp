#pragma once

#include <array>
#include <cstdint>

#include "gridwright/sudoku/grid.hpp"

namespace gridwright::sudoku {

inline constexpr std::uint16_t all_digits = 0x1FF;

/// No puzzle with fewer has exactly one solution (McGuire, Tugemann and Civario, 2012).
inline constexpr int fewest_clues = 17;

/// The set that holds `digit` alone: bit 0 is the digit 1.
constexpr std::uint16_t digit_bit(int digit) noexcept {
    return static_cast<std::uint16_t>(1U << (digit - 1));
}

/// Whether two different cells share a row, a column or a box.
constexpr bool are_peers(Cell a, Cell b) noexcept {
    return a != b && (a.row() == b.row() || a.column() == b.column() || a.box() == b.box());
}

/// The cells of the nine rows, then the nine columns, then the nine boxes.
inline constexpr std::array<std::array<std::uint8_t, 9>, 27> houses = [] {
    std::array<std::array<std::uint8_t, 9>, 27> table{};
    for (std::uint8_t index = 0; index < cell_count; ++index) {
        const Cell cell = Cell::at(index);
        table[cell.row()][cell.column()] = index;
        table[9 + cell.column()][cell.row()] = index;
        table[18 + cell.box()][cell.row() % 3 * 3 + cell.column() % 3] = index;
    }
    return table;
}();

/// The 20 peers of each cell.
inline constexpr auto peers = [] {
    std::array<std::array<std::uint8_t, 20>, cell_count> table{};
    for (int cell = 0; cell < cell_count; ++cell) {
        int found = 0;
        for (std::uint8_t other = 0; other < cell_count; ++other) {
            if (are_peers(Cell::at(cell), Cell::at(other))) {
                table[cell][found++] = other;
            }
        }
    }
    return table;
}();

}  // namespace gridwright::sudoku
