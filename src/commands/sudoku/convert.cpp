#include <optional>

#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/options.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/printer.hpp"

namespace gridwright::commands {
namespace {

sudoku::Puzzle without_marks(sudoku::Puzzle puzzle) {
    for (int row = 0; row < puzzle.shape().side(); ++row) {
        for (int column = 0; column < puzzle.shape().side(); ++column) {
            puzzle.put(row, column, puzzle.get(row, column));
        }
    }
    return puzzle;
}

class SudokuConvert final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = with_reading_options(
                {flag("--givens", "Drop the pencil marks", only_givens_),
                 {"--to-alphabet", "NAME", "Write this alphabet (default: each puzzle's own)",
                  [this](const std::string& text) { alphabet_ = parse_alphabet(text); }}},
                intake_.options),
            .input_formats = sudoku_input_formats(),
            .output_formats = sudoku_output_formats(),
            .timeout_help = "Has no effect: no puzzle takes long",
            .examples = {"sudoku convert puzzles.txt -o puzzles.opensudoku",
                         "sudoku convert --to solo puzzle.sdk",
                         "sudoku convert --to grid --to-alphabet numbers large.txt"},
        };
    }

    int run(const Settings& settings) override {
        Session session(settings, SudokuPrinter::separator(settings.to));
        const SudokuPrinter printer(session);
        return for_each_sudoku(session, intake_, [&](const SudokuChunk& chunk, Report& report) {
            printer.for_each(chunk, report,
                             [&](std::size_t index) { convert(printer, chunk, index, report); });
        });
    }

private:
    void convert(const SudokuPrinter& printer, const SudokuChunk& chunk, std::size_t index,
                 Report& report) const {
        const sudoku::Puzzle puzzle =
            only_givens_ ? without_marks(chunk.batch.puzzle(index)) : chunk.batch.puzzle(index);
        sudoku::Style style = chunk.style(index);
        style.alphabet = alphabet_.value_or(style.alphabet);
        if (puzzle.clash()) {
            const sudoku::Fault clash = chunk.clash(index);
            report.say(source_name(chunk.file, clash.line) + ": " + clash.cause +
                       "; written as it is");
        }
        if (printer.reject_unfit(chunk, index, puzzle, report)) {
            report.messages.back().text += "; --givens drops them";
            return;
        }
        printer.begin_result(report);
        if (printer.file_format() != nullptr) {
            printer.write(puzzle, report, style);
        } else if (printer.writes_json()) {
            JsonLine json(report.text);
            sudoku::add_puzzle(json.add("source", chunk.source(index)), puzzle, style);
            json.close();
        } else {
            const std::string& title = style.details->title;
            report.text +=
                caption(printer.terminal(),
                        chunk.source(index) + (title.empty() ? "" : " \"" + title + '"'));
            report.text += SudokuDrawing{printer.terminal(), style.alphabet}.of(puzzle);
        }
        ++report.tally.puzzles;
    }

    Intake intake_ = {.wants_columns = true};
    bool only_givens_ = false;
    std::optional<sudoku::Alphabet> alphabet_;
};

}  // namespace

std::unique_ptr<Command> sudoku_convert() {
    return std::make_unique<SudokuConvert>();
}

}  // namespace gridwright::commands
