#include <algorithm>

#include "commands/sudoku/session.hpp"
#include "gridwright/sudoku/solutions.hpp"

namespace gridwright::commands {
namespace {

template <class Board>
void write_listed(const SudokuItem& item, const Board& solution, std::uint64_t number) {
    if (item.writer != nullptr) {
        item.write_solution(solution);
    } else if (item.in(Form::json)) {
        item.start_json().add("solution", spell(sudoku::Puzzle(solution), item.alphabet())).close();
    } else {
        item.draw(core::format("solution {}", number),
                  item.drawing().grid(item.puzzle(), sudoku::Puzzle(solution)));
    }
}

/// Returns `unknown` if the list is incomplete. A long one is printed while it grows.
template <class Board>
Status list_all(const SudokuItem& item, const Board& puzzle, std::uint64_t limit) {
    constexpr std::size_t most_bytes_held = std::size_t{1} << 17;
    const auto flush = [&] {
        return item.session.flush(
            item.report, static_cast<double>(item.index) / static_cast<double>(item.chunk.size()));
    };
    // The wait for earlier chunks must not use up this puzzle's time.
    if (item.session.settings().timeout && !flush()) {
        return Status::unknown;
    }
    sudoku::BasicSolutions<Board> solutions(puzzle, item.session.limits());
    for (std::uint64_t number = 0; const Board& solution : solutions) {
        write_listed(item, solution, ++number);
        if (number == limit || (item.report.text.size() > most_bytes_held && !flush())) {
            break;
        }
    }
    return solutions.interrupted() ? Status::unknown : Status::multiple;
}

template <class Board>
void list_solutions(const SudokuItem& item, const Board& puzzle,
                    const sudoku::BasicResult<Board>& result, std::uint64_t limit) {
    item.note_rules();
    const Status status =
        result.status == Status::multiple ? list_all(item, puzzle, limit) : result.status;
    if (!item.admits(status)) {
        return;
    }
    if (status == Status::none && item.writer != nullptr) {
        item.say("no solution");  // and no line, so that the lines can be counted
    } else if (status == Status::none || status == Status::unknown) {
        item.write_status(status);
    } else if (status != Status::multiple) {
        write_listed(item, *result.solution, 1);
    }
    status == Status::unknown ? item.count(status) : item.count();
}

/// The fast path, for a chunk in which every puzzle has one solution.
bool list_at_once(const SudokuSession& session, const SudokuChunk& chunk,
                  const std::vector<sudoku::Result>& results, Report& report) {
    const auto is_unique = [](const sudoku::Result& each) { return each.status == Status::unique; };
    if (session.form() != Form::line || chunk.error_count() > 0 ||
        !std::ranges::all_of(results, is_unique)) {
        return false;
    }
    sudoku::append_lines(report.text, results);
    report.tally.puzzles += results.size();
    return true;
}

/// A batch settles the puzzles with at most one solution, and the others are walked one by one.
int list_sudoku_solutions(const Settings& settings, std::uint64_t limit) {
    SudokuSession session(settings);
    const auto answer = [&](const SudokuChunk& chunk, Report& report) {
        chunk.visit([&]<class Board>(std::span<const Board> puzzles) {
            const auto results =
                sudoku::solve(puzzles, {limit == 1, chunk.threads, session.limits()});
            if constexpr (std::is_same_v<Board, sudoku::Grid>) {
                if (list_at_once(session, chunk, results, report)) {
                    return;
                }
            }
            for_each_item(session, chunk, report, [&](const SudokuItem& item) {
                list_solutions(item, puzzles[item.index], results[item.index], limit);
            });
        });
    };
    return for_each_sudoku_chunk(session, {.writes_solutions = true}, answer);
}

}  // namespace

Command sudoku_solutions(Settings& settings) {
    const auto limit = std::make_shared<std::uint64_t>(any_number);
    return {
        .options = with_reading_options(
            {number_option("--limit", "N", "List at most N solutions of each puzzle", *limit, 1)},
            settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_output_formats(),
        .examples = {"sudoku solutions puzzle.sdk", "sudoku solutions --limit 10 puzzles.txt",
                     "sudoku solutions --to json puzzles.txt"},
        .run = [&settings, limit] { return list_sudoku_solutions(settings, *limit); },
    };
}

}  // namespace gridwright::commands
