#include "commands/reasoning.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

void explain_sudoku(const SudokuItem& item) {
    const sudoku::Explanation found =
        sudoku::explain(item.grid(), {.limits = item.session.limits()});
    if (!is_rated(item, found.rating.status)) {
        return;
    }
    if (item.in(Form::line)) {
        item.start() += found.steps.empty() ? "The grid is solved.\n" : numbered_steps(found.steps);
    } else if (item.in(Form::json)) {
        item.write_line(item.json(found));
    } else if (item.in(Form::pages)) {
        add_steps_to_book(item,
                          [&](books::Book& book) { book.add_explanation(item.grid(), found); });
    } else {
        item.draw(describe(found.rating), draw_steps(item.terminal(), item.grid(), found.steps));
    }
}

}  // namespace

Command sudoku_explain(Settings& settings) {
    return {
        .options = {no_rules_option("explain")},
        .input_formats = sudoku_input_formats(),
        .output_formats =
            sudoku_reasoning_formats("a line for each step, and an empty one between puzzles"),
        .pictures = Pictures::steps,
        .examples = {"sudoku explain puzzle.sdk", "sudoku explain --to drawn puzzle.sdk | less",
                     "sudoku explain puzzle.sdk -o steps.pdf"},
        .run =
            [&settings] {
                SudokuSession session(settings);
                if (session.form() == Form::line) {
                    session.framing().separator = "\n";
                }
                return for_each_grid(session, "explain", explain_sudoku);
            },
    };
}

}  // namespace gridwright::commands
