#include "commands/commands.hpp"
#include "commands/page_options.hpp"
#include "commands/pages.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/printer.hpp"

namespace gridwright::commands {
namespace {

void print_sudoku(const Session& session, const SudokuPrinter& printer, const SudokuChunk& chunk,
                  std::size_t index, Report& report) {
    const sudoku::Puzzle puzzle = chunk.batch.puzzle(index);
    if (puzzle.clash()) {
        printer.reject_clash(chunk, index, report);
        return;
    }
    const sudoku::Style style = chunk.batch.style(index);
    const Status status =
        add_to_book(chunk.source(index), sudoku::Entry{puzzle, *style.details, style.alphabet},
                    session.settings().pages, {.limits = session.limits()}, report);
    if (!printer.stops_at(status, report)) {
        report.tally.count(status);
    }
}

class SudokuPrint final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = with_reading_options({}, intake_.options),
            .input_formats = sudoku_input_formats(),
            .output_formats = with_picture_formats(),
            .pictures = Pictures::book_with_candidates,
            .examples = {"sudoku print puzzles.txt -o book.pdf",
                         "sudoku print puzzles.txt --title 'Rainy days' --paper a5 -o book.pdf",
                         "sudoku print puzzle.sdk --candidates -o puzzle.svg"},
        };
    }

    int run(const Settings& settings) override {
        Session session(settings, "");
        const SudokuPrinter printer(session);
        return for_each_sudoku(session, intake_, [&](const SudokuChunk& chunk, Report& report) {
            printer.for_each(chunk, report, [&](std::size_t index) {
                print_sudoku(session, printer, chunk, index, report);
            });
        });
    }

private:
    Intake intake_ = {.chunk_size = 16, .wants_details = true};
};

}  // namespace

std::unique_ptr<Command> sudoku_print() {
    return std::make_unique<SudokuPrint>();
}

}  // namespace gridwright::commands
