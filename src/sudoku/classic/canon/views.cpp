#include "sudoku/classic/canon/views.hpp"

#include <cstring>

namespace gridwright::sudoku::canon {
namespace {

// How often each digit occurs in some cells of one house: the blanks in the lowest byte, then four
// bits for each digit.
using Census = std::uint64_t;

constexpr Census blank_count = 0xFF;
constexpr Census repeated_digits = 0xEEEEEEEEE00;

constexpr auto census_of_digit = [] {
    std::array<Census, 10> table = {1};
    for (int digit = 1; digit <= 9; ++digit) {
        table[digit] = Census{1} << (4 * digit + 4);
    }
    return table;
}();

Census census_of_triad(const Line& row, int first) {
    return census_of_digit[row[first]] + census_of_digit[row[first + 1]] +
           census_of_digit[row[first + 2]];
}

// Fills in the band's blanks, and returns the censuses of its rows and boxes, ORed together.
Census survey_band(View& view, int first_row) {
    Census houses = 0;
    std::array<Census, 3> boxes{};
    for (int row = first_row; row < first_row + 3; ++row) {
        Census whole_row = 0;
        Census blanks = 0;
        for (int box = 0; box < 3; ++box) {
            const Census triad = census_of_triad(view.rows[row], 3 * box);
            whole_row += triad;
            boxes[box] += triad;
            blanks = 4 * blanks + triad;
        }
        view.blanks[row] = static_cast<std::uint8_t>(blanks);
        houses |= whole_row;
    }
    return houses | boxes[0] | boxes[1] | boxes[2];
}

}  // namespace

Views::Views(const Grid& grid) noexcept {
    static_assert(sizeof(View::rows) == cell_count);
    std::memcpy(of[0].rows.data(), grid.digits().data(), cell_count);
    for (int row = 0; row < 9; ++row) {
        for (int column = 0; column < 9; ++column) {
            of[1].rows[column][row] = grid.digits()[9 * row + column];
        }
    }
    Census houses = 0;
    for (View& view : of) {
        houses |= survey_band(view, 0) | survey_band(view, 3) | survey_band(view, 6);
    }
    has_clash = (houses & repeated_digits) != 0;
    is_full = (houses & blank_count) == 0;
}

}  // namespace gridwright::sudoku::canon
