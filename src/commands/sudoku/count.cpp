#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

void write_count(const SudokuItem& item, const sudoku::CountResult& result) {
    if (item.admits(result.status)) {
        item.note_rules();
        item.write_count(
            result, [&] { return item.json(result); },
            [&] { return item.drawing().of(item.puzzle()); });
    }
}

/// Chunks visit solutions side by side, but a puzzle with very many waits until all before it are
/// printed. It then gets all the threads.
int count_sudoku(const Settings& settings, std::optional<std::uint64_t> limit) {
    SudokuSession session(settings);
    return for_each_sudoku_chunk(session, {}, [&](const SudokuChunk& chunk, Report& report) {
        sudoku::CountOptions options = {limit, settings.threads, session.limits()};
        const std::vector<sudoku::CountResult> others =
            sudoku::count(chunk.puzzles(), {limit, chunk.threads, session.limits()});
        options.progress = [&](std::uint64_t done, std::uint64_t total) {
            session.flush(report, static_cast<double>(done) / static_cast<double>(total));
        };
        sudoku::CountStream grids(chunk.grids(), options);
        for_each_item(session, chunk, report, [&](const SudokuItem& item) {
            write_count(item, others.empty() ? grids.next() : others[item.index]);
        });
    });
}

}  // namespace

Command sudoku_count(Settings& settings) {
    const auto limit = std::make_shared<std::optional<std::uint64_t>>();
    return {
        .options = with_reading_options(
            {number_option("--limit", "N", "Stop a count at N solutions, and print >=N", *limit,
                           1)},
            settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = {{"line", "the count in decimal"},
                           {"json", "one JSON object a line"},
                           {"drawn", "the count above the framed puzzle"}},
        .examples = {"sudoku count puzzles.txt", "sudoku count --limit 1000 puzzles.txt",
                     "sudoku count --to json < puzzle.sdk"},
        .run = [&settings, limit] { return count_sudoku(settings, *limit); },
    };
}

}  // namespace gridwright::commands
