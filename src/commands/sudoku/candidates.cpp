#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

void write_candidates(const SudokuItem& item) {
    if (item.rejects_clash()) {
        return;
    }
    const sudoku::Puzzle puzzle = item.puzzle();
    const sudoku::Puzzle marked = sudoku::candidates(puzzle);
    if (item.in(Form::line) && puzzle.rules().is_classic()) {
        sudoku::Writer(sudoku::Format::marks)
            .append(item.start(), marked, {&item.chunk, item.index});
    } else if (item.writer != nullptr) {
        item.write(marked);
    } else if (item.in(Form::json)) {
        item.start_json().add("candidates", spell_marks(marked, item.alphabet())).close();
    } else {
        item.draw("candidates", item.drawing().candidates(puzzle, marked));
    }
    item.count();
}

}  // namespace

Command sudoku_candidates(Settings& settings) {
    std::vector<Choice> formats = sudoku_output_formats();
    std::erase_if(formats, [](const Choice& choice) {
        const auto format = sudoku::describe_format(choice.name);
        return format && !format->holds_marks;
    });
    formats.front().summary = "as marks";
    return {
        .options = with_reading_options({}, settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = formats,
        .examples = {"sudoku candidates puzzle.sdk", "sudoku candidates --to json puzzles.txt"},
        .run =
            [&settings] {
                SudokuSession session(settings);
                return for_each_sudoku(session, {.chunk_size = 256}, write_candidates);
            },
    };
}

}  // namespace gridwright::commands
