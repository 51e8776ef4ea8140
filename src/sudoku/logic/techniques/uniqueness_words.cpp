#include "core/format.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

std::string loop_danger_text(const Pattern& loop) {
    const bool one = size_of(loop.other_cells) == 1;
    return core::format(
        "The cells {} come two to a row, column and box. If they held only {}, those digits could "
        "be swapped in all of them, which would make a second solution. The puzzle has just one, "
        "so one of these cells holds another digit. Only {} {} another candidate.",
        cells_text(loop.cells), digits_text(loop.digits), cells_text(loop.other_cells),
        one ? "has" : "have");
}

std::string bug_danger_text(const MarkSet& spare) {
    return "Imagine taking away " + removal_text(spare) +
           ". Every empty cell would have two candidates, and every missing digit two places in "
           "its row, column and box. Such a grid has two solutions or none. The puzzle has just "
           "one, so something that was taken away is true.";
}

std::string escape_text(const Move& move) {
    const Pattern& pattern = move.pattern;
    const Pattern& set = move.set;
    const std::string either = cells_text(pattern.other_cells, "or");
    std::string outcome =
        core::format(" So {} is {}.", either, digits_text(pattern.other_digits, "or"));
    switch (move.escape) {
        case Escape::one_digit:
            return " So " + seen_by_all_text(pattern.other_cells, pattern.other_digits);
        case Escape::naked_set:
            return core::format(
                "{} Together with {}, that cell makes {} cells of {} that have only {} between "
                "them. They use those digits up, so no other cell there can have them.",
                outcome, cells_text(set.cells), number_text(count(set.digits)),
                houses_text(set.houses), digits_text(set.digits));
        case Escape::hidden_set:
            return core::format(
                " In {0}, {1} can only go in those two cells and in {2}. As the two take at most "
                "one of these digits, {2} must take the rest, and cannot be anything else.",
                houses_text(set.houses), the_digits_text(set.digits), cells_text(set.cells));
        case Escape::locked_digit:
            return core::format(
                " In {}, {} can only go in {}. So one of the two is {}, and the other must be the "
                "one that {}",
                houses_text(set.houses), the_digits_text(set.digits), either,
                digits_text(set.digits),
                move.technique == Technique::bug
                    ? "holds what was taken away from it. Neither can be anything else."
                    : "is neither " + digits_text(pattern.digits, "nor") + '.');
        default:
            return outcome;
    }
}

}  // namespace

Reason tell_deadly_pattern(const Situation& at) {
    const auto& [move, board, filled] = at;
    Reason reason;
    if (move.technique == Technique::bug) {
        reason.premises = spare_marks(board);
        reason.text = bug_danger_text(reason.premises);
    } else {
        reason = {loop_danger_text(move.pattern), board.marks(move.pattern.cells, all_digits)};
    }
    reason.text += escape_text(move);
    reason.premises |= board.marks(move.set.cells, move.set.digits);
    return reason;
}

}  // namespace gridwright::sudoku::logic
