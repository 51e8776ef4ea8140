#include "commands/reasoning.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

void explain_sudoku(const SudokuItem& item, sudoku::Ladder ladder) {
    const sudoku::Puzzle puzzle = item.puzzle();
    const sudoku::Explanation found =
        sudoku::explain(puzzle, {item.session.limits(), ladder, item.alphabet()});
    item.note_rules();
    if (!is_rated(item, found.rating.status)) {
        return;
    }
    if (item.in(Form::line)) {
        item.start() += found.steps.empty() ? "The grid is solved.\n" : numbered_steps(found.steps);
    } else if (item.in(Form::json)) {
        item.write_line(item.json(found));
    } else if (item.in(Form::pages)) {
        add_steps_to_book(
            item, [&](books::Book& book) { book.add_explanation(puzzle, found, item.alphabet()); });
    } else {
        item.draw(describe(found.rating),
                  item.drawing().steps(sudoku::Worksheet(puzzle), found.steps));
    }
}

}  // namespace

Command sudoku_explain(Settings& settings) {
    const auto ladder = std::make_shared<sudoku::Ladder>(sudoku::Ladder::players);
    return {
        .options = with_reading_options({ladder_option(*ladder)}, settings),
        .input_formats = sudoku_input_formats(),
        .output_formats =
            sudoku_reasoning_formats("a line for each step, and an empty one between puzzles"),
        .pictures = Pictures::steps,
        .examples = {"sudoku explain puzzle.sdk", "sudoku explain --to drawn puzzle.sdk | less",
                     "sudoku explain puzzle.sdk -o steps.pdf",
                     "sudoku explain --ladder explainer puzzle.sdk"},
        .run =
            [&settings, ladder] {
                SudokuSession session(settings);
                if (session.form() == Form::line) {
                    session.framing().separator = "\n";
                }
                return reason_about_each(
                    session, [&](const SudokuItem& item) { explain_sudoku(item, *ladder); });
            },
    };
}

}  // namespace gridwright::commands
