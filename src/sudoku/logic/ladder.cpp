#include "sudoku/logic/ladder.hpp"

#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {
namespace {

struct Rung {
    Finder find;
    /// The lowest rating of its steps. A rung's dearest step still comes before the next rung.
    int rating;
};

/// A rung for each finder of the table, and then for the deeper levels of nesting.
std::vector<Rung> list_rungs() {
    std::vector<Rung> rungs;
    for (std::size_t row = 0; row < technique_rows.size(); ++row) {
        if (row == 0 || technique_rows[row].find != technique_rows[row - 1].find) {
            rungs.push_back({technique_rows[row].find, technique_rows[row].lowest});
        }
    }
    rungs.push_back({find_dynamic_chains<3>, 100});
    rungs.push_back({find_dynamic_chains<4>, 105});
    rungs.push_back({find_dynamic_chains<5>, 110});
    return rungs;
}

/// Null if there is none up to the ceiling, or if the workspace is stopped.
const Move* next_move(const Board& board, int ceiling, MoveSink& sink) {
    static const std::vector<Rung> rungs = list_rungs();
    constexpr int slow_from = 65;
    sink.moves.clear();
    for (const Rung& rung : rungs) {
        if (rung.rating > ceiling || (rung.rating >= slow_from && sink.workspace.must_stop())) {
            break;
        }
        rung.find(board, sink);
        sink.workspace.spend(rung.rating);
        if (!sink.moves.empty()) {
            const bool counts = sink.moves[0].rating <= ceiling && !sink.workspace.stopped();
            return counts ? sink.moves.data() : nullptr;
        }
    }
    return nullptr;
}

}  // namespace

Grade grade_steps(const Grid& puzzle, Workspace& workspace, const GradeOptions& options) {
    Board board(puzzle);
    MoveSink sink = {.workspace = workspace, .explained = static_cast<bool>(options.on_move)};
    const int empty_at_first = board.empty_cells();
    Grade grade;
    for (bool going = true; going && board.empty_cells() > 0;) {
        const Move* const move = next_move(board, options.ceiling, sink);
        if (move == nullptr) {
            break;
        }
        if (move->rating > grade.rating) {
            grade.rating = move->rating;
            grade.hardest = move->technique;
        }
        grade.diamond = grade.diamond == 0 ? move->rating : grade.diamond;
        grade.pearl = board.empty_cells() == empty_at_first ? grade.rating : grade.pearl;
        grade.techniques |= std::uint64_t{1} << static_cast<int>(move->technique);
        going = !options.on_move || options.on_move(board, *move);
        move->apply(board);
    }
    grade.empty_cells = board.empty_cells();
    return grade;
}

Rating rate_unique(const Grid& puzzle, Workspace& workspace, const GradeOptions& options) {
    const Grade grade = grade_steps(puzzle, workspace, options);
    if (grade.empty_cells > 0) {
        return {.status = workspace.stopped() ? Status::unknown : Status::partial};
    }
    return {.status = Status::unique,
            .rating = from_tenths(grade.rating),
            .pearl = from_tenths(grade.pearl),
            .diamond = from_tenths(grade.diamond),
            .technique = grade.rating > 0 ? std::optional(grade.hardest) : std::nullopt};
}

}  // namespace gridwright::sudoku::logic
