#include "gridwright/nonogram/logic.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "core/deadline.hpp"
#include "core/format.hpp"
#include "gridwright/nonogram/solve.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/logic/grading.hpp"
#include "nonogram/logic/step_solver.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::nonogram {
namespace {

StepOrder order_for(const Nonogram& puzzle) noexcept {
    constexpr std::size_t most_cells_without_sweeps = 10'000;
    return puzzle.cells().size() > most_cells_without_sweeps ? StepOrder::sweeps
                                                             : StepOrder::easiest_first;
}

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
        throw Error(core::format("the state has {} cells, but the puzzle has {}", state.size(),
                                 board.cells().size()));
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

std::string describe(const Rating& rating) {
    return rating.level ? core::format("{}, effort {:.1f}", to_string(*rating.level), rating.effort)
                        : std::string(to_string(rating.status));
}

Rating rate(const Nonogram& puzzle, const RateOptions& options) {
    const core::Deadline deadline(options.limits);
    const Status status = solve(puzzle, {.limits = options.limits}).status;
    return status == Status::unique ? rate_unique(puzzle, deadline) : Rating{status};
}

Rating for_each_step(const Nonogram& puzzle, const std::function<bool(Deduction)>& take,
                     const ExplainOptions& options) {
    const core::Deadline deadline(options.limits);
    const Result result = solve(puzzle, {.limits = options.limits});
    if (result.status != Status::unique) {
        return {result.status};
    }
    const Nonogram start = showing_givens(puzzle);
    StepSolver solver(start, *result.solution, order_for(puzzle), deadline);
    while (solver.open_count() > 0) {
        std::vector<Deduction> steps = solver.next();
        if (steps.empty()) {
            return {};
        }
        for (Deduction& step : steps) {
            if (!take(std::move(step))) {
                return {};
            }
        }
    }
    return rate_unique(puzzle, deadline);
}

Explanation explain(const Nonogram& puzzle, const ExplainOptions& options) {
    Explanation explanation;
    const auto keep = [&](Deduction step) {
        explanation.steps.push_back(std::move(step));
        return true;
    };
    explanation.rating = for_each_step(puzzle, keep, options);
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
    StepSolver solver(start, *result.solution, StepOrder::easiest_first, deadline);
    for (const std::size_t open = solver.open_count(); open > 0 && solver.open_count() == open;) {
        std::vector<Deduction> steps = solver.next();
        if (steps.empty()) {
            return {};
        }
        std::ranges::move(steps, std::back_inserter(hint.steps));
    }
    return hint;
}

}  // namespace gridwright::nonogram
