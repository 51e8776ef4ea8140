#include "commands/reasoning.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

std::string figures_of(const sudoku::Rating& rating) {
    return rating.is_on_scale
               ? core::format("ED={:.1f}/{:.1f}/{:.1f}", rating.rating, rating.pearl,
                              rating.diamond)
               : core::format("level={} effort={:.1f}", to_string(rating.level), rating.effort);
}

void rate_board(const SudokuItem& item, const auto& puzzle) {
    const sudoku::Rating rating = sudoku::rate(puzzle, {.limits = item.session.limits()});
    if (!is_rated(item, rating.status)) {
        return;
    }
    if (item.in(Form::json)) {
        item.write_line(item.json(rating));
    } else if (item.in(Form::drawn)) {
        item.draw(describe(rating) + (rating.is_on_scale ? "; " + figures_of(rating) : ""));
    } else {
        std::string& text = item.start();
        item.writer->append(text, puzzle, {&item.chunk, item.index});
        text.back() = ' ';
        text.append(figures_of(rating)) += '\n';
    }
}

void rate_sudoku(const SudokuItem& item) {
    item.chunk.visit([&](auto puzzles) { rate_board(item, puzzles[item.index]); });
}

}  // namespace

Command sudoku_rate(Settings& settings) {
    return {
        .options = with_reading_options({}, settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_reasoning_formats(
            "the puzzle, then ED=ER/EP/ED, or unless it is classic 9x9 its level and effort"),
        .examples = {"sudoku rate puzzles.txt", "sudoku rate --to json --timeout 60 hard.txt"},
        .run =
            [&settings] {
                SudokuSession session(settings);
                session.framing().separator = "";  // even a drawing is one line
                return reason_about_each(session, rate_sudoku);
            },
    };
}

}  // namespace gridwright::commands
