#include "commands/reasoning.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

void rate_sudoku(const SudokuItem& item) {
    const sudoku::Rating rating = sudoku::rate(item.grid(), {.limits = item.session.limits()});
    if (!is_rated(item, rating.status)) {
        return;
    }
    const auto with_scale = [&](std::string_view text) {
        return core::format("{} ED={:.1f}/{:.1f}/{:.1f}", text, rating.rating, rating.pearl,
                            rating.diamond);
    };
    if (item.in(Form::drawn)) {
        item.draw(with_scale(describe(rating) + ';'));
    } else {
        item.write_line(item.in(Form::json) ? item.json(rating)
                                            : with_scale(item.grid().to_string()));
    }
}

}  // namespace

Command sudoku_rate(Settings& settings) {
    return {
        .options = {no_rules_option("rate")},
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_reasoning_formats("the puzzle, then ED=ER/EP/ED"),
        .examples = {"sudoku rate puzzles.txt", "sudoku rate --to json --timeout 60 hard.txt"},
        .run =
            [&settings] {
                SudokuSession session(settings);
                session.framing().separator = "";  // even a drawing is one line
                return for_each_grid(session, "rate", rate_sudoku);
            },
    };
}

}  // namespace gridwright::commands
