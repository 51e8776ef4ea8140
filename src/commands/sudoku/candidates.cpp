#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

/// In any form but JSON.
void write_marked(const SudokuItem& item, const sudoku::Puzzle& marked, std::string_view caption) {
    if (item.in(Form::line) && marked.rules().is_classic()) {
        sudoku::Writer(sudoku::Format::marks)
            .append(item.start(), marked, {&item.chunk, item.index});
    } else if (item.writer != nullptr) {
        item.write(marked);
    } else {
        item.draw(caption, item.drawing().candidates(item.puzzle(), marked));
    }
}

void write_candidates(const SudokuItem& item) {
    if (item.rejects_clash()) {
        return;
    }
    const sudoku::Puzzle marked = sudoku::candidates(item.puzzle());
    if (item.in(Form::json)) {
        item.start_json().add("candidates", spell_marks(marked, item.alphabet())).close();
    } else {
        write_marked(item, marked, "candidates");
    }
    item.count();
}

void write_exact_candidates(const SudokuItem& item) {
    if (item.rejects_clash()) {
        return;
    }
    const sudoku::ExactCandidates exact = exact_candidates(item.puzzle(), item.session.limits());
    if (!item.admits(exact.status)) {
        return;
    }
    const bool is_answered = exact.status == Status::unique || exact.status == Status::multiple;
    if (item.in(Form::json)) {
        item.write_line(item.json(exact));
    } else if (is_answered) {
        write_marked(item, *exact.candidates, "exact candidates");
    } else {
        item.note_rules();
        item.write_status(exact.status);
    }
    is_answered ? item.count() : item.count(exact.status);
}

}  // namespace

Command sudoku_candidates(Settings& settings) {
    std::vector<Choice> formats = sudoku_output_formats();
    std::erase_if(formats, [](const Choice& choice) {
        const auto format = sudoku::describe_format(choice.name);
        return format && !format->holds_marks;
    });
    formats.front().summary = "as marks";
    const auto exact = std::make_shared<bool>();
    return {
        .options = with_reading_options(
            {flag("--exact", "Keep only the digits that occur in some solution", *exact)},
            settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = formats,
        .examples = {"sudoku candidates puzzle.sdk", "sudoku candidates --to json puzzles.txt",
                     "sudoku candidates --exact killer.json"},
        .run =
            [&settings, exact] {
                SudokuSession session(settings);
                return *exact ? for_each_sudoku(session, {.chunk_size = 4}, write_exact_candidates)
                              : for_each_sudoku(session, {.chunk_size = 256}, write_candidates);
            },
    };
}

}  // namespace gridwright::commands
