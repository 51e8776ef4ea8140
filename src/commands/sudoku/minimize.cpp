#include "gridwright/sudoku/minimize.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

struct MinimizeRequest {
    bool redundant = false;
    bool keep_givens = false;
    bool keep_constraints = false;
};

/// Those with cells, which are the ones that can go.
std::size_t removable_constraints(const sudoku::Puzzle& puzzle) {
    return std::ranges::count_if(puzzle.rules().constraints(), [](const sudoku::Constraint& each) {
        return !each.cells.empty();
    });
}

std::string minimal_caption(const sudoku::Puzzle& puzzle, const sudoku::Puzzle& minimal) {
    const std::size_t constraints = removable_constraints(puzzle);
    std::vector<std::string> left;
    if (!puzzle.has_pencil_marks()) {
        left.push_back(
            core::format("{} of {}", minimal.given_count(),
                         counted(puzzle.given_count(), constraints > 0 ? "given" : "clue")));
    }
    if (constraints > 0) {
        left.push_back(core::format("{} of {}", removable_constraints(minimal),
                                    counted(constraints, "constraint")));
    }
    return left.empty() ? "minimal" : "minimal, with " + core::joined(left, " and ");
}

template <class Board>
void write_unique(const SudokuItem& item, const sudoku::BasicMinimized<Board>& answer) {
    if (item.writer != nullptr) {
        item.write(*answer.minimal);
    } else if (const sudoku::Puzzle minimal(*answer.minimal); item.in(Form::json)) {
        io::JsonLine json = item.start_json(answer.status);
        json.add("minimal", spell(minimal, item.alphabet()));
        if (!item.puzzle().rules().is_classic()) {
            json.add("minimal_puzzle",
                     io::JsonText{to_json(sudoku::Entry{minimal, {}, item.alphabet()})});
        }
        json.close();
    } else {
        item.draw(minimal_caption(item.puzzle(), minimal), item.drawing().of(minimal));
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

void write_minimized(const SudokuItem& item, const auto& answer) {
    if (item.admits(answer.status) &&
        (item.chunk.puzzles().empty() || !item.rejects_unfit(item.puzzle()))) {
        item.count(answer.status);
        answer.status == Status::unique ? write_unique(item, answer)
                                        : item.write_status(answer.status);
    }
}

int minimize_sudoku(const Settings& settings, MinimizeRequest request) {
    const bool keeps = request.keep_givens || request.keep_constraints;
    refuse_if(request.keep_givens && request.keep_constraints,
              "--keep-givens and --keep-constraints together leave nothing to remove");
    refuse_if(request.redundant && keeps,
              "--redundant removes nothing, so there is nothing to keep");
    refuse_if(request.redundant && settings.seed,
              "--redundant makes no random choice, so it takes no --seed");
    SudokuSession session(settings);
    refuse_if(request.redundant && session.form() == Form::file,
              "--redundant writes line, json or drawn, not " + settings.to);
    const sudoku::MinimizeOptions options = {.seed = settings.seed,
                                             .limits = session.limits(),
                                             .keep_givens = request.keep_givens,
                                             .keep_constraints = request.keep_constraints};
    const Intake intake = {.chunk_size = 256,
                           .grids_only = request.redundant ? "minimize --redundant" : ""};
    return for_each_sudoku_chunk(session, intake, [&](const SudokuChunk& chunk, Report& report) {
        const auto write_all = [&](const auto& answers) {
            for_each_item(session, chunk, report, [&](const SudokuItem& item) {
                write_minimized(item, answers[item.index]);
            });
        };
        if (request.redundant) {
            write_all(sudoku::redundant_clues(chunk.grids(), options));
        } else {
            chunk.visit([&](auto puzzles) { write_all(sudoku::minimize(puzzles, options)); });
        }
    });
}

}  // namespace

Command sudoku_minimize(Settings& settings) {
    const auto own = std::make_shared<MinimizeRequest>();
    return {
        .options = with_reading_options(
            {flag("--redundant", "List the clues that could each go; remove none (9x9 only)",
                  own->redundant),
             flag("--keep-givens", "Remove only a variant's cages, lines and other constraints",
                  own->keep_givens),
             flag("--keep-constraints", "Remove only a variant's givens", own->keep_constraints)},
            settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_output_formats(),
        .seed_help = "Try the clues in a random order (default: row order)",
        .examples = {"sudoku minimize puzzles.txt", "sudoku minimize --seed 1 solutions.txt",
                     "sudoku minimize --redundant puzzle.sdk",
                     "sudoku minimize --keep-givens killer.json"},
        .run = [&settings, own] { return minimize_sudoku(settings, *own); },
    };
}

}  // namespace gridwright::commands
