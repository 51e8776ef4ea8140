#include "gridwright/sudoku/minimize.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

template <class Board>
void write_unique(const SudokuItem& item, const sudoku::BasicMinimized<Board>& answer) {
    if (item.writer != nullptr) {
        item.write(*answer.minimal);
    } else if (const sudoku::Puzzle minimal(*answer.minimal); item.in(Form::json)) {
        item.start_json(answer.status).add("minimal", spell(minimal, item.alphabet())).close();
    } else {
        const sudoku::Puzzle puzzle = item.puzzle();
        item.draw(puzzle.has_pencil_marks()
                      ? "minimal"
                      : core::format("minimal, with {} of {}", minimal.given_count(),
                                     counted(puzzle.given_count(), "clue")),
                  item.drawing().of(minimal));
    }
}

void write_unique(const SudokuItem& item, const sudoku::RedundantClues& answer) {
    std::vector<std::string> names;
    sudoku::Puzzle needed = item.puzzle();
    for (const sudoku::Cell cell : answer.cells) {
        names.push_back(core::format("r{}c{}", cell.row() + 1, cell.column() + 1));
        needed.put(cell.row(), cell.column(), 0);
    }
    if (item.in(Form::line)) {
        item.write_line(names.empty() ? "minimal" : "redundant " + core::joined(names, " "));
    } else if (item.in(Form::json)) {
        item.start_json(answer.status).add("redundant", names).close();
    } else {
        item.draw(names.empty() ? "minimal"
                                : counted(names.size(), "redundant clue") + ", in round brackets",
                  item.drawing().grid(needed, item.puzzle(), &needed));
    }
}

int minimize_sudoku(const Settings& settings, bool redundant) {
    SudokuSession session(settings);
    refuse_if(redundant && session.form() == Form::file,
              "--redundant writes line, json or drawn, not " + settings.to);
    const sudoku::MinimizeOptions options = {.seed = settings.seed, .limits = session.limits()};
    const Intake intake = {.chunk_size = 256,
                           .grids_only = redundant ? "minimize --redundant" : ""};
    return for_each_sudoku_chunk(session, intake, [&](const SudokuChunk& chunk, Report& report) {
        const auto write_all = [&](const auto& answers) {
            for_each_item(session, chunk, report, [&](const SudokuItem& item) {
                const Status status = answers[item.index].status;
                if (item.admits(status) &&
                    (chunk.puzzles().empty() || !item.rejects_unfit(item.puzzle()))) {
                    item.count(status);
                    status == Status::unique ? write_unique(item, answers[item.index])
                                             : item.write_status(status);
                }
            });
        };
        if (redundant) {
            write_all(sudoku::redundant_clues(chunk.grids(), options));
        } else {
            chunk.visit([&](auto puzzles) { write_all(sudoku::minimize(puzzles, options)); });
        }
    });
}

}  // namespace

Command sudoku_minimize(Settings& settings) {
    const auto redundant = std::make_shared<bool>();
    return {
        .options = with_reading_options(
            {flag("--redundant", "List the clues that could each go; remove none (9x9 only)",
                  *redundant)},
            settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_output_formats(),
        .seed_help = "Try the clues in a random order (default: row order)",
        .examples = {"sudoku minimize puzzles.txt", "sudoku minimize --seed 1 solutions.txt",
                     "sudoku minimize --redundant puzzle.sdk"},
        .run = [&settings, redundant] { return minimize_sudoku(settings, *redundant); },
    };
}

}  // namespace gridwright::commands
