#include "gridwright/sudoku/minimize.hpp"

#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/options.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/printer.hpp"
#include "sudoku/clash.hpp"

namespace gridwright::commands {
namespace {

std::vector<std::string> names_of(const std::vector<sudoku::Cell>& cells) {
    std::vector<std::string> names;
    names.reserve(cells.size());
    for (const sudoku::Cell cell : cells) {
        names.push_back(sudoku::cell_name(cell));
    }
    return names;
}

/// The answer for a puzzle that is unique, in each output format.
struct UniqueAnswer {
    const SudokuPrinter& printer;
    const SudokuChunk& chunk;
    std::size_t index;

    template <class Board>
    void add_fields(JsonLine& json, const sudoku::BasicMinimized<Board>& answer) const {
        json.add("minimal", chunk.spell(index, *answer.minimal));
    }
    static void add_fields(JsonLine& json, const sudoku::RedundantClues& answer) {
        json.add("redundant", names_of(answer.cells));
    }

    template <class Board>
    void write_plain(const sudoku::BasicMinimized<Board>& answer, Report& report) const {
        printer.write(*answer.minimal, report, chunk.style(index));
    }
    static void write_plain(const sudoku::RedundantClues& answer, Report& report) {
        report.text += answer.cells.empty() ? "minimal" : "redundant";
        for (const std::string& name : names_of(answer.cells)) {
            report.text += ' ' + name;
        }
        report.text += '\n';
    }

    template <class Board>
    [[nodiscard]] std::string draw(const sudoku::BasicMinimized<Board>& answer) const {
        const sudoku::Puzzle puzzle = chunk.batch.puzzle(index);
        const std::string clues = ", with " + std::to_string(answer.minimal->given_count()) +
                                  " of " + counted(puzzle.given_count(), "clue");
        return caption(printer.terminal(), chunk.source(index) + ": minimal" +
                                               (puzzle.has_pencil_marks() ? "" : clues)) +
               SudokuDrawing{printer.terminal(), chunk.alphabet(index)}.of(*answer.minimal);
    }
    [[nodiscard]] std::string draw(const sudoku::RedundantClues& answer) const {
        const sudoku::Puzzle puzzle = chunk.batch.puzzle(index);
        sudoku::Puzzle needed = puzzle;
        for (const sudoku::Cell cell : answer.cells) {
            needed.put(cell.row(), cell.column(), 0);
        }
        const std::string verdict =
            answer.cells.empty()
                ? "minimal"
                : counted(answer.cells.size(), "redundant clue") + ", in round brackets";
        return caption(printer.terminal(), chunk.source(index) + ": " + verdict) +
               SudokuDrawing{printer.terminal()}.grid(needed, puzzle, &needed);
    }
};

template <class Answer>
void write_answer(const SudokuPrinter& printer, const SudokuChunk& chunk, std::size_t index,
                  const Answer& answer, Report& report) {
    report.tally.count(answer.status);
    printer.begin_result(report);
    const UniqueAnswer unique = {printer, chunk, index};
    const bool is_unique = answer.status == Status::unique;
    if (printer.writes_json()) {
        JsonLine json(report.text);
        json.add("source", chunk.source(index)).add("status", to_string(answer.status));
        chunk.add_puzzle(json, index);
        if (is_unique) {
            unique.add_fields(json, answer);
        }
        json.close();
    } else if (printer.file_format() == nullptr) {
        report.text += is_unique ? unique.draw(answer)
                                 : caption(printer.terminal(), chunk.source(index), answer.status);
    } else if (is_unique) {
        unique.write_plain(answer, report);
    } else {
        printer.write(answer.status, report);
    }
}

template <class Answer>
void write_answers(const SudokuPrinter& printer, const SudokuChunk& chunk,
                   const std::vector<Answer>& answers, Report& report) {
    const std::vector<sudoku::Puzzle>& puzzles = chunk.batch.puzzles;
    printer.for_each(chunk, report, [&](std::size_t index) {
        if (answers[index].status == Status::invalid) {
            printer.reject_clash(chunk, index, report);
        } else if (!printer.stops_at(answers[index].status, report) &&
                   (puzzles.empty() ||
                    !printer.reject_unfit(chunk, index, puzzles[index], report))) {
            write_answer(printer, chunk, index, answers[index], report);
        }
    });
}

class SudokuMinimize final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = with_reading_options(
                {flag("--redundant", "List the clues that could each go; remove none (9x9 only)",
                      redundant_)},
                intake_.options),
            .input_formats = sudoku_input_formats(),
            .output_formats = sudoku_output_formats(),
            .seed_help = "Try the clues in a random order (default: row order)",
            .examples = {"sudoku minimize puzzles.txt", "sudoku minimize --seed 1 solutions.txt",
                         "sudoku minimize --redundant puzzle.sdk"},
        };
    }

    int run(const Settings& settings) override {
        if (redundant_ && settings.to != "line" && file_format_named(settings.to) != nullptr) {
            throw UsageError("--redundant writes line, json or drawn, not " + settings.to);
        }
        Session session(settings, SudokuPrinter::separator(settings.to));
        const sudoku::MinimizeOptions options = {.seed = settings.seed, .limits = session.limits()};
        const SudokuPrinter printer(session);
        intake_.grids_only = redundant_ ? "minimize --redundant" : "";
        return for_each_sudoku(session, intake_, [&](const SudokuChunk& chunk, Report& report) {
            if (redundant_) {
                write_answers(printer, chunk, sudoku::redundant_clues(chunk.batch.grids, options),
                              report);
                return;
            }
            chunk.visit([&](const auto& puzzles) {
                write_answers(printer, chunk, sudoku::minimize(puzzles, options), report);
            });
        });
    }

private:
    Intake intake_ = {.chunk_size = 256};
    bool redundant_ = false;
};

}  // namespace

std::unique_ptr<Command> sudoku_minimize() {
    return std::make_unique<SudokuMinimize>();
}

}  // namespace gridwright::commands
