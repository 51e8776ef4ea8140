#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

struct ConvertOptions {
    bool only_givens = false;
    std::optional<sudoku::Alphabet> alphabet;
};

sudoku::Puzzle without_marks(sudoku::Puzzle puzzle) {
    for (int row = 0; row < puzzle.side(); ++row) {
        for (int column = 0; column < puzzle.side(); ++column) {
            puzzle.put(row, column, puzzle.get(row, column));
        }
    }
    return puzzle;
}

void write_converted(const SudokuItem& item, const ConvertOptions& options) {
    const sudoku::Puzzle puzzle =
        options.only_givens ? without_marks(item.puzzle()) : item.puzzle();
    if (const std::optional<Error> clash = item.chunk.clash(item.index)) {
        item.report.say(core::format("{}; written as it is", clash->what()));
    }
    if (item.rejects_unfit(puzzle, "; --givens drops them")) {
        return;
    }
    item.write_copy(puzzle, options.alphabet);
    item.count();
}

int convert_sudoku(const Settings& settings, const ConvertOptions& options) {
    SudokuSession session(settings, options.alphabet);
    const bool holds_one = settings.to == "cnf";
    if (holds_one) {
        session.framing().invalid.clear();  // a SAT solver would refuse the line
    }
    return for_each_sudoku(session, {.wants_columns = true}, [&](const SudokuItem& item) {
        if (holds_one && item.chunk.puzzles_before + item.index > 0) {
            item.reject(Error("a cnf file holds one puzzle, so only the first is written"));
        } else {
            write_converted(item, options);
        }
    });
}

}  // namespace

Command sudoku_convert(Settings& settings) {
    const auto own = std::make_shared<ConvertOptions>();
    return {
        .options = with_reading_options(
            {flag("--givens", "Drop the pencil marks", own->only_givens),
             {"--to-alphabet", "NAME", "Write this alphabet (default: each puzzle's own)",
              [own](const std::string& text) { own->alphabet = parse_alphabet(text); }}},
            settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_output_formats(true),
        .timeout_help = "Has no effect: no puzzle takes long",
        .examples = {"sudoku convert puzzles.txt -o puzzles.opensudoku",
                     "sudoku convert killer.json -o killer.cnf",
                     "sudoku convert --to solo puzzle.sdk",
                     "sudoku convert --to grid --to-alphabet numbers large.txt"},
        .run = [&settings, own] { return convert_sudoku(settings, *own); },
    };
}

}  // namespace gridwright::commands
