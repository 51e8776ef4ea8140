#include "gridwright/sudoku/worksheet.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {

Worksheet::Worksheet(const Puzzle& puzzle, const State& state) : rules_(puzzle.rules()) {
    for (const Digits marks : puzzle.cells()) {
        const bool given = marks.size() == 1;
        squares_.push_back({given ? *marks.begin() : 0, given, marks});
    }
    enter(state);
    keeps_candidates_ = has_pencil_marks() || has_clues(rules_);
}

int Worksheet::index_of(Candidate candidate) const {
    if (candidate.cell.side() != rules_.side() || !rules_.digits().contains(candidate.digit)) {
        throw Error(core::format(
            "a step or a mistake must have the cells and digits of the puzzle, which is {0}x{0}",
            rules_.side()));
    }
    return candidate.cell.index();
}

bool Worksheet::has_pencil_marks() const noexcept {
    return std::any_of(squares_.begin(), squares_.end(), [&](const Square& square) {
        return square.digit == 0 && square.marks != rules_.digits();
    });
}

bool Worksheet::shows_candidates(Technique technique) const noexcept {
    return keeps_candidates_ || needs_candidates(technique);
}

void Worksheet::enter(const State& state) {
    const auto fits = [&](const auto& list) {
        return list.empty() || list.size() == squares_.size();
    };
    const auto is_digit = [&](int digit) { return digit >= 0 && digit <= rules_.side(); };
    if (!fits(state.digits) || !fits(state.marks) || !std::ranges::all_of(state.digits, is_digit)) {
        throw Error("the state must have the size of the puzzle");
    }
    for (std::size_t index = 0; Square & square : squares_) {
        if (!square.given && !state.digits.empty()) {
            square.digit = state.digits[index];
        }
        if (!state.marks.empty() && !state.marks[index].empty()) {
            square.marks = Digits::from_bits(square.marks.bits() & state.marks[index].bits());
        }
        ++index;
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
        squares_[index_of(placed)].digit = placed.digit;
        clear_peers(placed.cell.index());
    }
    for (const Candidate removed : step.eliminations) {
        rule_out(index_of(removed), removed.digit);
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
