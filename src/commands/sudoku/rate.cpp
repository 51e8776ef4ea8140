#include "commands/reasoning.hpp"
#include "commands/records.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

void rate_board(const SudokuItem& item, const auto& puzzle) {
    const sudoku::Rating rating = sudoku::rate(puzzle, {.limits = item.session.limits()});
    if (item.session.settings().appends && !item.stops_at(rating.status)) {
        item.count(rating.status);
        item.append_result("rating", rating.status == Status::unique
                                         ? figures_of(rating)
                                         : std::string(to_string(rating.status)));
        return;
    }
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

int rate_sudoku(const Settings& settings) {
    SudokuSession session(settings);
    session.framing().separator = "";  // even a drawing is one line
    const auto stage = stage_to_append(session);
    return reason_about_each(session, [](const SudokuItem& item) {
        item.chunk.visit([&](auto puzzles) { rate_board(item, puzzles[item.index]); });
    });
}

}  // namespace

Command sudoku_rate(Settings& settings) {
    return {
        .options = with_reading_options({append_option(settings)}, settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_reasoning_formats(
            "the puzzle, then ED=ER/EP/ED, or unless it is classic 9x9 its level and effort"),
        .examples = {"sudoku rate puzzles.txt", "sudoku rate --to json --timeout 60 hard.txt"},
        .run = [&settings] { return rate_sudoku(settings); },
    };
}

}  // namespace gridwright::commands
