#include "gridwright/sudoku/solve.hpp"

#include <algorithm>
#include <span>
#include <type_traits>

#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/options.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/printer.hpp"
#include "sudoku/formats/clean_lines.hpp"

namespace gridwright::commands {
namespace {

/// The fast path: the `line` of each result, in one run of stores.
void write_solution_lines(std::span<const sudoku::Result> results, Report& report) {
    constexpr std::string_view multiple = " multiple";
    std::string& text = report.text;
    const std::size_t start = text.size();
    text.resize(start + results.size() * (sudoku::cell_count + multiple.size() + 1));
    char* end = text.data() + start;
    for (const sudoku::Result& result : results) {
        if (result.solution) {
            sudoku::print_cells(*result.solution, end);
            end += sudoku::cell_count;
        } else {
            end = std::ranges::copy(to_string(result.status), end).out;
        }
        if (result.status == Status::multiple) {
            end = std::ranges::copy(multiple, end).out;
        }
        *end++ = '\n';
        report.tally.count(result.status);
    }
    text.resize(end - text.data());
}

template <class Board>
std::string draw_result(const SudokuDrawing& drawing, const sudoku::Puzzle& puzzle,
                        const sudoku::BasicResult<Board>& result) {
    if (!result.solution) {
        return drawing.of(puzzle);
    }
    const sudoku::Puzzle solution(*result.solution);
    if (!result.other) {
        return drawing.grid(puzzle, solution);
    }
    const sudoku::Puzzle other(*result.other);
    return drawing.grid(puzzle, solution, &other) + drawing.grid(puzzle, other, &solution);
}

template <class Board>
void write_result(const SudokuPrinter& printer, const SudokuChunk& chunk, std::size_t index,
                  const sudoku::BasicResult<Board>& result, Report& report) {
    report.tally.count(result.status);
    printer.begin_result(report);
    if (printer.file_format() != nullptr) {
        if (result.solution) {
            printer.write_solution(*result.solution, report, chunk.style(index));
        }
        if (result.other && printer.writes_lines()) {
            report.text.back() = ' ';
        }
        if (!result.solution || result.other) {
            printer.write(result.status, report);
        }
    } else if (printer.writes_json()) {
        report.text +=
            chunk.json_line(index, [&](const auto& form) { return to_json(result, form); });
    } else {
        report.text += caption(printer.terminal(), chunk.source(index), result.status);
        report.text += draw_result({printer.terminal(), chunk.alphabet(index)},
                                   chunk.batch.puzzle(index), result);
    }
}

template <class Board>
void write_results(const SudokuPrinter& printer, const SudokuChunk& chunk,
                   const std::vector<sudoku::BasicResult<Board>>& results, Report& report) {
    if constexpr (std::is_same_v<Board, sudoku::Grid>) {
        const auto needs_care = [](const sudoku::Result& result) {
            return result.status == Status::invalid || result.status == Status::unknown;
        };
        if (printer.writes_lines() && chunk.batch.unreadable.empty() &&
            std::ranges::none_of(results, needs_care)) {
            write_solution_lines(results, report);
            return;
        }
    }
    printer.for_each(chunk, report, [&](std::size_t index) {
        if (results[index].status == Status::invalid) {
            printer.reject_clash(chunk, index, report);
        } else if (!printer.stops_at(results[index].status, report)) {
            write_result(printer, chunk, index, results[index], report);
        }
    });
}

class SudokuSolve final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = with_reading_options(
                {flag("--first", "Stop at the first solution; do not prove it unique", first_)},
                intake_.options),
            .input_formats = sudoku_input_formats(),
            .output_formats = sudoku_output_formats(),
            .examples = {"sudoku solve puzzles.txt",
                         "sudoku solve --first puzzles.txt -o solutions.txt",
                         "sudoku solve --to json < puzzle.sdk"},
        };
    }

    int run(const Settings& settings) override {
        Session session(settings, SudokuPrinter::separator(settings.to));
        const SudokuPrinter printer(session);
        const sudoku::SolveOptions options = {.first = first_, .limits = session.limits()};
        return for_each_sudoku(session, intake_, [&](const SudokuChunk& chunk, Report& report) {
            chunk.visit([&](const auto& puzzles) {
                write_results(printer, chunk, sudoku::solve(puzzles, options), report);
            });
        });
    }

private:
    // Enough to keep the solver's lanes full, and few enough to stay in the second-level cache.
    Intake intake_ = {.chunk_size = 1024};
    bool first_ = false;
};

}  // namespace

std::unique_ptr<Command> sudoku_solve() {
    return std::make_unique<SudokuSolve>();
}

}  // namespace gridwright::commands
