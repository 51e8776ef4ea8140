#include "gridwright/sudoku/search.hpp"

#include <string>

#include "sudoku/clash.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {

Search::Search() noexcept {
    candidates_.fill(Digits::from_bits(all_digits));
}

Search::Search(const Grid& grid) : Search() {
    grid.validate();
    for (int index = 0; index < cell_count; ++index) {
        if (const int digit = grid.digits()[index]; digit != 0) {
            put(Cell::at(index), digit);
        }
    }
}

void Search::put(Cell cell, int digit) {
    if (!candidates(cell).contains(digit)) {
        throw Error(std::to_string(digit) + " is not a candidate of " + cell_name(cell));
    }
    const unsigned bit = digit_bit(digit);
    grid_.put(cell, digit);
    candidates_[cell.index()] = Digits::from_bits(bit);
    for (const int peer : peers[cell.index()]) {
        candidates_[peer] = Digits::from_bits(candidates_[peer].bits() & ~bit);
    }
}

}  // namespace gridwright::sudoku
