#include "jobs/tasks/sudoku_records.hpp"

#include <algorithm>

#include "sudoku/grid_access.hpp"

namespace gridwright::jobs {

void pack_board(Packer& to, const sudoku::Grid& grid) {
    to.text({reinterpret_cast<const char*>(grid.digits().data()), sudoku::cell_count});
}

/// Classic rules are the height and width of their boxes. Any others are a 0 and their text.
void pack_board(Packer& to, const sudoku::Puzzle& puzzle) {
    if (const sudoku::Rules& rules = puzzle.rules(); rules.is_classic()) {
        to.number(rules.boxes()->box_height()).number(rules.boxes()->box_width());
    } else {
        to.number(0).text(rules.to_string());
    }
    for (const sudoku::Digits digits : puzzle.cells()) {
        to.number(digits.bits());
    }
}

template <>
sudoku::Grid unpack_board(Unpacker& from) {
    const std::string_view digits = from.text();
    const auto is_digit = [](unsigned char digit) { return digit <= 9; };
    if (digits.size() != sudoku::cell_count || !std::ranges::all_of(digits, is_digit)) {
        Unpacker::fail();
    }
    sudoku::Grid grid;
    std::ranges::copy(digits, sudoku::GridAccess::digits(grid));
    return grid;
}

template <>
sudoku::Puzzle unpack_board(Unpacker& from) {
    const auto height = static_cast<int>(from.number());
    const sudoku::Rules rules = height == 0
                                    ? sudoku::Rules::from_string(from.text())
                                    : sudoku::Shape(height, static_cast<int>(from.number()));
    std::vector<sudoku::Digits> cells(rules.cell_count());
    for (sudoku::Digits& digits : cells) {
        digits = sudoku::Digits::from_bits(static_cast<unsigned>(from.number()));
    }
    return {rules, std::move(cells)};
}

}  // namespace gridwright::jobs
