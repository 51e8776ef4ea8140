#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace gridwright::sudoku::canon {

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

}  // namespace gridwright::sudoku::canon
