#include "commands/nonogram/session.hpp"
#include "commands/reasoning.hpp"

namespace gridwright::commands {
namespace {

HintWords words_of(const nonogram::Hint& hint, const nonogram::Nonogram& board, HintDetail detail) {
    if (!hint.steps.empty()) {
        // Steps before the last only rule colours out, which a player does at a glance.
        return words_for(hint.steps, hint.steps.back(), detail);
    }
    std::vector<std::string> wrong;
    wrong.reserve(hint.mistakes.size());
    for (const auto& [x, y, cell] : hint.mistakes) {
        wrong.push_back(
            core::format("row {}, column {} is not {}", y + 1, x + 1, name_of_value(cell, board)));
    }
    return {wrong.empty() ? "The board is solved."
                          : core::format("Wrong cell{}: {}.", wrong.size() == 1 ? "" : "s",
                                         core::joined(wrong, "; "))};
}

void hint_at_nonogram(const NonogramItem& item, HintDetail detail) {
    const nonogram::Nonogram board = showing_givens(item.puzzle);
    const nonogram::Hint hint =
        nonogram::hint(item.original, board.cells(), {.limits = item.session.limits()});
    // The state may have mistakes, so the JSON must not list it among the puzzle's givens.
    const NonogramItem unbound = {item, item.format, item.original, item.original, item.number};
    if (!is_rated(unbound, hint.status)) {
        return;
    }
    const HintWords words = words_of(hint, board, detail);
    const auto drawing = [&] {
        nonogram::Nonogram right = board;
        for (const nonogram::Mark mistake : hint.mistakes) {
            right.set(mistake.x, mistake.y, nonogram::Cell::unknown);
        }
        return words.shows_steps ? draw_hint(item.terminal(), board, hint.steps)
                                 : draw_changes(item.terminal(), board, right) +
                                       fit_lines(item.terminal(), words.text);
    };
    write_hint(unbound, hint, words, drawing, [&](books::Book& book, const std::string& text) {
        book.add_hint(board, hint, text);
    });
}

}  // namespace

Command nonogram_hint(Settings& settings) {
    const auto detail = std::make_shared<HintDetail>(HintDetail::step);
    return {
        .options = {state_option(settings), hint_detail_option(*detail)},
        .input_formats = nonogram_input_formats(),
        .output_formats = nonogram_reasoning_formats("the hint in words"),
        .pictures = Pictures::steps,
        .examples = {"nonogram hint picture.non", "nonogram hint picture.non --state mine.txt",
                     "nonogram hint picture.non --state mine.txt --detail nudge",
                     "nonogram hint picture.non -o hint.png"},
        .run =
            [&settings, detail] {
                return for_each_nonogram(
                    settings, [&](const NonogramItem& item) { hint_at_nonogram(item, *detail); });
            },
    };
}

}  // namespace gridwright::commands
