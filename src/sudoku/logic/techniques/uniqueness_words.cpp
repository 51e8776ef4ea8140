#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

std::string loop_danger_text(const Pattern& loop, const Words& say) {
    const bool one = !loop.other_cells.has_several();
    return core::format(
        "The cells {} come two to a {}. If they held only {}, those digits could "
        "be swapped in all of them, which would make a second solution. The puzzle has just one, "
        "so one of these cells holds another digit. Only {} {} another candidate.",
        say.cells(loop.cells), say.any_house("and"), say.digits(loop.digits),
        say.cells(loop.other_cells), one ? "has" : "have");
}

std::string bug_danger_text(const MarkSet& spare, const Words& say) {
    return core::format(
        "Imagine taking away {}. Every empty cell would have two candidates, and every missing "
        "digit two places in "
        "its {}. Such a grid has two solutions or none. The puzzle has just "
        "one, so something that was taken away is true.",
        say.removal(spare), say.any_house("and"));
}

std::string escape_text(const Move& move, const Words& say) {
    const Pattern& pattern = move.pattern;
    const Pattern& set = move.set;
    const std::string either = say.cells(pattern.other_cells, "or");
    std::string outcome =
        core::format(" So {} is {}.", either, say.digits(pattern.other_digits, "or"));
    switch (move.escape) {
        case Escape::one_digit:
            return " So " + say.seen_by_all(pattern.other_cells, pattern.other_digits);
        case Escape::naked_set:
            return core::format(
                "{} Together with {}, that cell makes {} cells of {} that have only {} between "
                "them. They use those digits up, so no other cell there can have them.",
                outcome, say.cells(set.cells), number_text(count(set.digits)),
                say.houses(set.houses), say.digits(set.digits));
        case Escape::hidden_set:
            return core::format(
                " In {0}, {1} can only go in those two cells and in {2}. As the two take at most "
                "one of these digits, {2} must take the rest, and cannot be anything else.",
                say.houses(set.houses), say.the_digits(set.digits), say.cells(set.cells));
        case Escape::locked_digit:
            return core::format(
                " In {}, {} can only go in {}. So one of the two is {}, and the other must be the "
                "one that {}",
                say.houses(set.houses), say.the_digits(set.digits), either, say.digits(set.digits),
                move.technique == Technique::bug
                    ? "holds what was taken away from it. Neither can be anything else."
                    : "is neither " + say.digits(pattern.digits, "nor") + '.');
        default:
            return outcome;
    }
}

}  // namespace

Reason tell_deadly_pattern(const Move& move, const Board& board, const Words& say) {
    Reason reason;
    if (move.technique == Technique::bug) {
        reason.premises = spare_marks(board);
        reason.text = bug_danger_text(reason.premises, say);
    } else {
        reason = {loop_danger_text(move.pattern, say), board.marks(move.pattern.cells)};
    }
    reason.text += escape_text(move, say);
    reason.premises |= board.marks(move.set.cells, move.set.digits);
    return reason;
}

}  // namespace gridwright::sudoku::logic
