#include "sudoku/print/worksheet.hpp"

#include <algorithm>

namespace gridwright::sudoku {

Worksheet::Worksheet(const Puzzle& puzzle) : rules_(puzzle.rules()) {
    for (const Digits marks : puzzle.cells()) {
        const bool given = marks.size() == 1;
        squares_.push_back({given ? *marks.begin() : 0, given, marks});
    }
}

bool Worksheet::has_pencil_marks() const noexcept {
    return std::any_of(squares_.begin(), squares_.end(), [&](const Square& square) {
        return square.digit == 0 && square.marks != rules_.digits();
    });
}

void Worksheet::enter(const Puzzle& state) {
    for (int index = 0; const Digits marks : state.cells()) {
        Square& square = squares_[index++];
        if (!square.given && marks != rules_.digits()) {
            square = {marks.size() == 1 ? *marks.begin() : 0, false, marks};
        }
    }
}

void Worksheet::note_candidates() {
    for (int index = 0; index < rules_.cell_count(); ++index) {
        if (squares_[index].digit != 0) {
            clear_peers(index);
        }
    }
}

void Worksheet::apply(const Deduction& step) {
    for (const Candidate placed : step.placements) {
        squares_[placed.cell.index()].digit = placed.digit;
        clear_peers(placed.cell.index());
    }
    for (const Candidate removed : step.eliminations) {
        rule_out(removed.cell.index(), removed.digit);
    }
}

void Worksheet::clear_peers(int index) {
    for (const int peer : rules_.peers(index)) {
        rule_out(peer, squares_[index].digit);
    }
    rule_out(index, squares_[index].digit);
}

void Worksheet::rule_out(int index, int digit) {
    Digits& marks = squares_[index].marks;
    marks = Digits::from_bits(marks.bits() & ~(1U << (digit - 1)));
}

}  // namespace gridwright::sudoku
