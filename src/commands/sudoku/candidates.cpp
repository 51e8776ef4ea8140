#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/printer.hpp"

namespace gridwright::commands {
namespace {

void write_candidates(const SudokuPrinter& printer, const SudokuChunk& chunk, std::size_t index,
                      Report& report) {
    const sudoku::Puzzle puzzle = chunk.batch.puzzle(index);
    if (puzzle.clash()) {
        printer.reject_clash(chunk, index, report);
        return;
    }
    const sudoku::Puzzle marked = sudoku::candidates(puzzle);
    printer.begin_result(report);
    if (printer.writes_lines()) {
        sudoku::info_of(sudoku::Format::marks).write(report.text, marked, chunk.style(index));
    } else if (printer.file_format() != nullptr) {
        printer.write(marked, report, chunk.style(index));
    } else if (printer.writes_json()) {
        JsonLine json(report.text);
        chunk.add_puzzle(json.add("source", chunk.source(index)), index);
        json.add("candidates", sudoku::spell_marks(marked, chunk.alphabet(index))).close();
    } else {
        report.text += caption(printer.terminal(), chunk.source(index) + ": candidates");
        report.text +=
            SudokuDrawing{printer.terminal(), chunk.alphabet(index)}.candidates(puzzle, marked);
    }
    ++report.tally.puzzles;
}

class SudokuCandidates final : public Command {
public:
    Syntax syntax() override {
        std::vector<FormatName> formats = sudoku_output_formats();
        std::erase_if(formats, [](const FormatName& format) {
            const sudoku::FormatInfo* const file_format = sudoku::find_format(format.name);
            return file_format != nullptr && !file_format->holds.marks;
        });
        formats.front().summary = "as marks";
        return {
            .options = with_reading_options({}, intake_.options),
            .input_formats = sudoku_input_formats(),
            .output_formats = formats,
            .examples = {"sudoku candidates puzzle.sdk", "sudoku candidates --to json puzzles.txt"},
        };
    }

    int run(const Settings& settings) override {
        Session session(settings, SudokuPrinter::separator(settings.to));
        const SudokuPrinter printer(session);
        return for_each_sudoku(session, intake_, [&](const SudokuChunk& chunk, Report& report) {
            printer.for_each(chunk, report, [&](std::size_t index) {
                write_candidates(printer, chunk, index, report);
            });
        });
    }

private:
    Intake intake_ = {.chunk_size = 256};
};

}  // namespace

std::unique_ptr<Command> sudoku_candidates() {
    return std::make_unique<SudokuCandidates>();
}

}  // namespace gridwright::commands
