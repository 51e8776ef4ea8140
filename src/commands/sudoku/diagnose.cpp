#include "gridwright/sudoku/diagnose.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

/// Such as `r1c2=3 r4c5=6`.
std::string spell_givens(const std::vector<sudoku::Given>& givens) {
    std::vector<std::string> words;
    words.reserve(givens.size());
    for (const auto [row, column, digit] : givens) {
        words.push_back(core::format("r{}c{}={}", row + 1, column + 1, digit));
    }
    return core::joined(words, " ");
}

void write_diagnosis_line(const SudokuItem& item, const sudoku::Diagnosis& found) {
    std::string& text = item.start() += to_string(found.status);
    if (found.contradiction) {
        item.writer->append(text += ' ', *found.contradiction, {&item.chunk, item.index});
    } else if (found.best_givens.empty()) {
        text += '\n';
    } else {
        text += core::format(" {} {}\n", found.solutions_left, spell_givens(found.best_givens));
    }
}

std::string advice_on_several(const sudoku::Diagnosis& found) {
    if (found.best_givens.empty()) {
        return core::format("Any one more given leaves over {} solutions.\n",
                            sudoku::most_solutions_left);
    }
    const std::string givens = spell_givens(found.best_givens);
    return found.solutions_left == 1
               ? core::format("Any one of these givens makes it unique: {}\n", givens)
               : core::format(
                     "No one given makes it unique. Each of these leaves {} solutions: {}\n",
                     found.solutions_left, givens);
}

void draw_diagnosis(const SudokuItem& item, const sudoku::Diagnosis& found) {
    if (found.contradiction) {
        item.draw("none (these clues contradict each other)",
                  item.drawing().of(*found.contradiction));
    } else if (found.status == Status::multiple) {
        item.draw("multiple", item.drawing().of(item.puzzle()) +
                                  fit_lines(item.terminal(), advice_on_several(found)));
    } else {
        item.draw(found.status, item.drawing().of(item.puzzle()));
    }
}

void diagnose_sudoku(const SudokuItem& item) {
    const sudoku::Diagnosis found = sudoku::diagnose(item.puzzle(), item.session.limits());
    if (!item.admits(found.status)) {
        return;
    }
    item.count(found.status);
    item.note_rules();
    if (item.in(Form::line)) {
        write_diagnosis_line(item, found);
    } else if (item.in(Form::json)) {
        item.write_line(item.json(found));
    } else {
        draw_diagnosis(item, found);
    }
}

}  // namespace

Command sudoku_diagnose(Settings& settings) {
    return {
        .options = with_reading_options({}, settings),
        .input_formats = sudoku_input_formats(),
        .output_formats =
            sudoku_reasoning_formats("the status, then the best givens or the contradiction"),
        .examples = {"sudoku diagnose killer.json", "sudoku diagnose --to json drafts.txt"},
        .run =
            [&settings] {
                SudokuSession session(settings);
                return for_each_sudoku(session, {.chunk_size = 1}, diagnose_sudoku);
            },
    };
}

}  // namespace gridwright::commands
