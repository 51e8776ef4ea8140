#include "gridwright/sudoku/analyze.hpp"
#include "commands/records.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

void analyze_sudoku(const SudokuItem& item) {
    if (item.rejects_clash()) {
        return;
    }
    const sudoku::Analysis analysis = sudoku::analyze(item.grid());
    item.count(analysis.status);
    if (item.session.settings().appends) {
        item.append_result("analysis", describe(analysis));
    } else if (item.in(Form::json)) {
        item.write_line(item.json(analysis));
    } else if (item.in(Form::drawn)) {
        item.draw(describe(analysis));
    } else {
        item.write_line(item.grid().to_string() + ' ' + describe(analysis));
    }
}

}  // namespace

Command sudoku_analyze(Settings& settings) {
    return {
        .options = {append_option(settings), no_rules_option("analyze")},
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_reasoning_formats(
            "the puzzle, then clues=, minimal=, symmetry=, automorphisms=, depth= and backdoor="),
        .timeout_help = "Has no effect: no puzzle takes long",
        .examples = {"sudoku analyze puzzles.txt", "sudoku analyze --append puzzles.csv"},
        .run =
            [&settings] {
                SudokuSession session(settings);
                session.framing().separator = "";  // even a drawing is one line
                const auto stage = stage_to_append(session);
                return for_each_sudoku(
                    session,
                    {.chunk_size = 128, .grids_only = "analyze", .wants_lines = settings.appends},
                    analyze_sudoku);
            },
    };
}

}  // namespace gridwright::commands
