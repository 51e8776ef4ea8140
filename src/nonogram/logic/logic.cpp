#include "gridwright/nonogram/logic.hpp"

#include <algorithm>

#include "gridwright/nonogram/solve.hpp"
#include "nonogram/logic/probes.hpp"
#include "nonogram/logic/step_solver.hpp"
#include "nonogram/logic/techniques.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/place_name.hpp"

namespace gridwright::nonogram {
namespace {

/// The state's cells that differ from decided ones of `right`.
std::vector<Mark> differences(const Nonogram& state, std::span<const Cell> right) {
    std::vector<Mark> marks;
    for (int place = 0; place < std::ssize(right); ++place) {
        const Cell cell = state.cells()[place];
        if (cell != Cell::unknown && right[place] != Cell::unknown && cell != right[place]) {
            marks.push_back({place % state.width(), place / state.width(), cell});
        }
    }
    return marks;
}

/// The puzzle with the state's cells and its own givens on its board.
Nonogram with_state(const Nonogram& puzzle, std::span<const Cell> state) {
    Nonogram board = showing_givens(puzzle);
    if (!state.empty() && state.size() != board.cells().size()) {
        throw Error("the state has " + std::to_string(state.size()) +
                    " cells, but the puzzle has " + std::to_string(board.cells().size()));
    }
    if (const std::vector<Mark> changed = differences(board, state); !changed.empty()) {
        throw Error("the state changes the given cell in " + place_name(changed.front()));
    }
    for (int place = 0; place < std::ssize(state); ++place) {
        if (state[place] != Cell::unknown) {
            board.set(place % board.width(), place / board.width(), state[place]);
        }
    }
    return board;
}

}  // namespace

Rating rate(const Nonogram& puzzle, const RateOptions& options) {
    const core::Deadline deadline(options.limits);
    if (const Status status = solve(puzzle, {.limits = options.limits}).status;
        status != Status::unique) {
        return {status};
    }
    const Nonogram start = showing_givens(puzzle);
    Sheet sheet(start);
    const std::optional<Level> level = grade(sheet, Level::expert, deadline);
    return {level ? Status::unique : Status::unknown, level};
}

Explanation explain(const Nonogram& puzzle, const ExplainOptions& options) {
    const core::Deadline deadline(options.limits);
    const Result result = solve(puzzle, {.limits = options.limits});
    if (result.status != Status::unique) {
        return {{result.status}};
    }
    Explanation explanation;
    const Nonogram start = showing_givens(puzzle);
    for (StepSolver solver(start, *result.solution, deadline); !solver.is_done();) {
        if (!solver.advance(explanation.steps)) {
            return explanation;
        }
    }
    Level level = Level::easy;
    for (const Deduction& step : explanation.steps) {
        level = std::max(level, level_of(step.technique));
    }
    explanation.rating = {Status::unique, level};
    return explanation;
}

Hint hint(const Nonogram& puzzle, std::span<const Cell> state, const ExplainOptions& options) {
    const Nonogram start = with_state(puzzle, state);
    const core::Deadline deadline(options.limits);
    const Result result = solve(puzzle, {.limits = options.limits});
    if (result.status != Status::unique) {
        return {result.status};
    }
    Hint hint{Status::unique, differences(start, result.solution->cells())};
    if (!hint.mistakes.empty()) {
        return hint;
    }
    StepSolver solver(start, *result.solution, deadline);
    return solver.is_done() || solver.advance(hint.steps) ? hint : Hint{};
}

}  // namespace gridwright::nonogram
