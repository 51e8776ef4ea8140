#include "sudoku/clash.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {

// NOLINTNEXTLINE(bugprone-exception-escape): Cell::at throws only outside the grid.
std::optional<Clash> find_clash(const Grid& grid) noexcept {
    const auto digits = grid.digits();
    std::array<unsigned, 9> in_row{};
    std::array<unsigned, 9> in_column{};
    std::array<unsigned, 9> in_box{};
    for (int index = 0; index < cell_count; ++index) {
        const Cell cell = Cell::at(index);
        const unsigned bit = (1U << digits[index]) >> 1;  // a blank gives 0
        if (((in_row[cell.row()] | in_column[cell.column()] | in_box[cell.box()]) & bit) != 0) {
            const int first = *std::ranges::find_if(
                peers[index], [&](int peer) { return digits[peer] == digits[index]; });
            return Clash{Cell::at(first), cell, digits[index]};
        }
        in_row[cell.row()] |= bit;
        in_column[cell.column()] |= bit;
        in_box[cell.box()] |= bit;
    }
    return std::nullopt;
}

std::string describe(const Clash& clash) {
    const auto [first, second, digit] = clash;
    std::string house = "box " + std::to_string(first.box() + 1);
    if (first.row() == second.row()) {
        house = "row " + std::to_string(first.row() + 1);
    } else if (first.column() == second.column()) {
        house = "column " + std::to_string(first.column() + 1);
    }
    return "two " + std::to_string(digit) + "s in " + house + ", at " + cell_name(first) + " and " +
           cell_name(second);
}

std::string cell_name(Cell cell) {
    return core::format("r{}c{}", cell.row() + 1, cell.column() + 1);
}

}  // namespace gridwright::sudoku
