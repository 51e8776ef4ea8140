#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

/// The fast path, for a chunk in which no result needs a message.
bool write_at_once(const SudokuSession& session, const SudokuChunk& chunk,
                   const std::vector<sudoku::Result>& results, Report& report) {
    Tally tally;
    bool has_prose = false;
    for (std::size_t index = 0; const sudoku::Result& result : results) {
        tally.count(result.status);
        has_prose = has_prose || (result.status != Status::unique && chunk.has_prose(index));
        ++index;
    }
    if (session.form() != Form::line || has_prose ||
        chunk.error_count() + tally.of(Status::invalid) + tally.of(Status::unknown) > 0) {
        return false;
    }
    sudoku::append_lines(report.text, results);
    report.tally += tally;
    return true;
}

template <class Board>
std::string draw_result(const SudokuItem& item, const sudoku::BasicResult<Board>& result) {
    const sudoku::Puzzle puzzle = item.puzzle();
    if (!result.solution) {
        return item.drawing().of(puzzle);
    }
    const sudoku::Puzzle solution(*result.solution);
    if (!result.other) {
        return item.drawing().grid(puzzle, solution);
    }
    const sudoku::Puzzle other(*result.other);
    return item.drawing().grid(puzzle, solution, &other) +
           item.drawing().grid(puzzle, other, &solution);
}

template <class Board>
void write_result(const SudokuItem& item, const sudoku::BasicResult<Board>& result) {
    if (!item.admits(result.status)) {
        return;
    }
    item.count(result.status);
    item.note_rules();
    if (item.in(Form::json)) {
        item.write_line(item.json(result));
    } else if (item.in(Form::drawn)) {
        item.draw(result.status, draw_result(item, result));
    } else if (!result.solution) {
        item.write_status(result.status);
    } else {
        item.write_solution(*result.solution);
        if (result.other) {
            item.report.text.back() = item.in(Form::line) ? ' ' : '\n';
            item.report.text += item.writer->placeholder(result.status);
        }
    }
}

int solve_sudoku(const Settings& settings, bool first) {
    SudokuSession session(settings);
    const auto answer = [&](const SudokuChunk& chunk, Report& report) {
        chunk.visit([&]<class Board>(std::span<const Board> puzzles) {
            const auto results = sudoku::solve(puzzles, {first, chunk.threads, session.limits()});
            if constexpr (std::is_same_v<Board, sudoku::Grid>) {
                if (write_at_once(session, chunk, results, report)) {
                    return;
                }
            }
            for_each_item(session, chunk, report,
                          [&](const SudokuItem& item) { write_result(item, results[item.index]); });
        });
    };
    return for_each_sudoku_chunk(session, {.writes_solutions = true}, answer);
}

}  // namespace

Command sudoku_solve(Settings& settings) {
    const auto first = std::make_shared<bool>();
    return {
        .options = with_reading_options(
            {flag("--first", "Stop at the first solution; do not prove it unique", *first)},
            settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_output_formats(),
        .examples = {"sudoku solve puzzles.txt",
                     "sudoku solve --first puzzles.txt -o solutions.txt",
                     "sudoku solve --to json < puzzle.sdk"},
        .run = [&settings, first] { return solve_sudoku(settings, *first); },
    };
}

}  // namespace gridwright::commands
