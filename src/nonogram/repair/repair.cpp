#include "gridwright/nonogram/repair.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "gridwright/nonogram/solve.hpp"
#include "nonogram/generate/level_check.hpp"
#include "nonogram/repair/edit_search.hpp"

namespace gridwright::nonogram {
namespace {

/// By the solver and the grader, which share no state with the search.
bool is_fair(const Nonogram& puzzle, Level level, const core::Deadline& deadline) {
    const Verdict::Kind kind =
        check_level(puzzle, level == Level::medium ? std::nullopt : std::optional(level), deadline)
            .kind;
    return kind == Verdict::Kind::right || kind == Verdict::Kind::too_easy;
}

Repair repair_of(const Nonogram& original, Nonogram puzzle, bool finished) {
    Repair result = {.status = Status::unique, .original = original, .finished = finished};
    const auto given = [](const Nonogram& board, int place) {
        return board.givens().empty() ? Cell::unknown : board.givens()[place];
    };
    for (int place = 0; place < std::ssize(puzzle.cells()); ++place) {
        const Mark mark = {place % puzzle.width(), place / puzzle.width(), puzzle.cells()[place]};
        if (mark.cell != original.cells()[place]) {
            result.edits.push_back(mark);
        } else if (given(puzzle, place) != given(original, place)) {
            result.revealed.push_back(mark);
        }
    }
    result.puzzle = std::move(puzzle);
    return result;
}

Repair repair_picture(const Nonogram& picture, const RepairOptions& options,
                      const core::Deadline& deadline) {
    if (is_fair(picture, options.level, deadline)) {
        return repair_of(picture, picture, true);
    }
    if (deadline.passed()) {
        return {};
    }
    EditSearch search(picture, options, deadline);
    if (!search.mend()) {
        return {};
    }
    if (search.prune()) {
        search.improve();
    }
    bool finished = search.prune();
    // What a limit cut short is still worth having, and this check takes no search.
    const Limits unlimited;
    if (!is_fair(search.puzzle(), std::min(options.level, Level::medium),
                 core::Deadline(unlimited))) {
        return {};
    }
    if (options.level > Level::medium) {
        finished = search.prune(
            [&](const Nonogram& puzzle) { return is_fair(puzzle, options.level, deadline); });
    }
    return repair_of(picture, search.puzzle(), finished);
}

}  // namespace

Repair repair(const Nonogram& puzzle, const RepairOptions& options) {
    if (!options.firmness.empty() && options.firmness.size() != puzzle.cells().size()) {
        throw Error("the board has " + std::to_string(puzzle.cells().size()) +
                    " cells, but the firmness is of " + std::to_string(options.firmness.size()));
    }
    const core::Deadline deadline(options.limits);
    if (puzzle.is_solved()) {
        return repair_picture(puzzle, options, deadline);
    }
    const Result found = solve(puzzle, {.first = true, .limits = deadline.rest()});
    return found.solution ? repair_picture(*found.solution, options, deadline)
                          : Repair{.status = found.status};
}

}  // namespace gridwright::nonogram
