#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/printer.hpp"
#include "gridwright/sudoku/transformation.hpp"
#include "sudoku/clash.hpp"

namespace gridwright::commands {
namespace {

void shuffle_one(const SudokuPrinter& printer, const SudokuChunk& chunk, std::size_t index,
                 std::uint64_t seed, Report& report) {
    const sudoku::Grid& puzzle = chunk.batch.grids[index];
    if (sudoku::find_clash(puzzle)) {
        printer.reject_clash(chunk, index, report);
        return;
    }
    const auto transformation = sudoku::Transformation::random(seed, chunk.puzzles_before + index);
    const sudoku::Grid equivalent = transformation.apply(puzzle);
    printer.begin_result(report);
    if (printer.file_format() != nullptr) {
        printer.write(equivalent, report, chunk.style(index));
    } else if (printer.writes_json()) {
        JsonLine json(report.text);
        chunk.add_puzzle(json.add("source", chunk.source(index)), index);
        json.add("equivalent", equivalent.to_string());
        json.add("transformation", transformation.to_string()).close();
    } else {
        report.text += caption(printer.terminal(), chunk.source(index) + ": shuffled");
        report.text += SudokuDrawing{printer.terminal()}.of(equivalent);
    }
    ++report.tally.puzzles;
}

class SudokuShuffle final : public Command {
public:
    Syntax syntax() override {
        return {
            .input_formats = sudoku_input_formats(),
            .output_formats = sudoku_output_formats(),
            .timeout_help = "Has no effect: no puzzle takes long",
            .seed_help = usual_seed_help,
            .examples = {"sudoku shuffle puzzle.sdk", "sudoku shuffle --seed 7 puzzles.txt"},
        };
    }

    int run(const Settings& settings) override {
        Session session(settings, SudokuPrinter::separator(settings.to));
        const SudokuPrinter printer(session);
        const std::uint64_t seed = session.choose_seed();
        const Intake intake = {.grids_only = "shuffle"};
        return for_each_sudoku(session, intake, [&](const SudokuChunk& chunk, Report& report) {
            printer.for_each(chunk, report, [&](std::size_t index) {
                shuffle_one(printer, chunk, index, seed, report);
            });
        });
    }
};

}  // namespace

std::unique_ptr<Command> sudoku_shuffle() {
    return std::make_unique<SudokuShuffle>();
}

}  // namespace gridwright::commands
