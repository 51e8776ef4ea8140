#include "gridwright/sudoku/grid.hpp"

#include <algorithm>
#include <ostream>

#include "sudoku/clash.hpp"

namespace gridwright::sudoku {

void Grid::put(Cell cell, int digit) {
    if (digit < 0 || digit > 9) {
        throw Error("a digit must be from 1 to 9, or 0 for a blank, not " + std::to_string(digit));
    }
    digits_[index_of(cell)] = static_cast<std::uint8_t>(digit);
}

int Grid::given_count() const noexcept {
    return cell_count - static_cast<int>(std::ranges::count(digits_, 0));
}

bool Grid::is_solved() const noexcept {
    return given_count() == cell_count && !find_clash(*this);
}

void Grid::validate() const {
    if (const auto clash = find_clash(*this)) {
        throw Error(describe(*clash));
    }
}

std::string Grid::to_string() const {
    std::string text(cell_count, '.');
    std::ranges::transform(digits_, text.begin(), [](std::uint8_t digit) {
        return digit == 0 ? '.' : static_cast<char>('0' + digit);
    });
    return text;
}

std::ostream& operator<<(std::ostream& out, const Grid& grid) {
    return out << grid.to_string();
}

}  // namespace gridwright::sudoku
