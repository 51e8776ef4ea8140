#include "commands/sudoku/packing.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "sudoku/grid_access.hpp"

namespace gridwright::commands {

void pack_board(jobs::Packer& to, const sudoku::Grid& grid) {
    to.text({reinterpret_cast<const char*>(grid.digits().data()), sudoku::cell_count});
}

void pack_board(jobs::Packer& to, const sudoku::Puzzle& puzzle) {
    to.number(puzzle.shape().box_height()).number(puzzle.shape().box_width());
    for (const sudoku::Digits digits : puzzle.cells()) {
        to.number(digits.bits());
    }
}

template <>
sudoku::Grid unpack_board(jobs::Unpacker& from) {
    const std::string_view digits = from.text();
    const auto is_digit = [](unsigned char digit) { return digit <= 9; };
    if (digits.size() != sudoku::cell_count || !std::ranges::all_of(digits, is_digit)) {
        jobs::Unpacker::fail();
    }
    sudoku::Grid grid;
    std::ranges::copy(digits, sudoku::GridAccess::digits(grid));
    return grid;
}

template <>
sudoku::Puzzle unpack_board(jobs::Unpacker& from) {
    const sudoku::Shape shape{static_cast<int>(from.number()), static_cast<int>(from.number())};
    std::vector<sudoku::Digits> cells(shape.cell_count());
    for (sudoku::Digits& digits : cells) {
        digits = sudoku::Digits::from_bits(static_cast<unsigned>(from.number()));
    }
    return {shape, std::move(cells)};
}

}  // namespace gridwright::commands
