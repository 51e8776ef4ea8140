#include "gridwright/sudoku/explain.hpp"

#include "core/format.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/logic/ladder.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku {
namespace logic {
namespace {

Candidate candidate_of(int mark) {
    return {Cell::at(cell_of(mark)), digit_of(mark) + 1};
}

std::vector<Candidate> candidates_of(const MarkSet& marks) {
    std::vector<Candidate> candidates;
    marks.for_each([&](int mark) { candidates.push_back(candidate_of(mark)); });
    return candidates;
}

/// Some houses of one kind, or else some cells.
struct Focus {
    HouseSet houses = 0;
    CellSet cells = 0;
};

Focus where_to_look(const Move& move) {
    const Pattern& pattern = move.pattern;
    const Chain& chain = move.chain;
    if (chain.form == Chain::Form::house) {
        return {house_bit(house_of(chain.origin))};
    }
    if (chain.form != Chain::Form::none) {
        return {.cells =
                    cell_bit(chain.form == Chain::Form::cell ? chain.origin
                                                             : cell_of(mark_of(chain.origin)))};
    }
    if (pattern.houses != 0) {
        return {pattern.houses};
    }
    if (move.technique == Technique::naked_single) {
        return {house_bit(houses_of(cell_of(move.placed))[0])};
    }
    return {.cells = pattern.cells != 0 ? pattern.cells : pattern.other_cells};
}

std::vector<std::vector<Cell>> areas_of(const Focus& focus) {
    std::vector<std::vector<Cell>> areas;
    for (const int house : Each(focus.houses)) {
        std::vector<Cell>& area = areas.emplace_back();
        for (const int cell : Each(cells_at(house, 0777))) {
            area.push_back(Cell::at(cell));
        }
    }
    for (const int cell : Each(focus.cells)) {
        areas.push_back({Cell::at(cell)});
    }
    return areas;
}

Deduction deduction_of(const Move& move, const Board& board, const Grid& filled) {
    const Reason reason = row_of(move.technique).tell({move, board, filled});
    const Focus focus = where_to_look(move);
    Deduction step = {
        .technique = move.technique,
        .rating = from_tenths(move.rating),
        .premises = candidates_of(reason.premises),
        .placements = {},
        .eliminations = {},
        .nudge = "Look at " +
                 (focus.houses != 0 ? houses_text(focus.houses) : cells_text(focus.cells)) + '.',
        .text = reason.text,
        .focus = areas_of(focus)};
    if (move.placed != no_id) {
        step.placements = {candidate_of(move.placed)};
        step.text += core::format(" Put {} in {}.", digit_text(digit_of(move.placed)),
                                  cell_text(cell_of(move.placed)));
    } else {
        step.eliminations = candidates_of(move.removed);
        step.text += " Remove " + removal_text(move.removed) + '.';
    }
    return step;
}

/// For a puzzle that has one solution. The steps may end with the first that places a digit.
Explanation tell_steps(const Grid& puzzle, bool to_the_end, const core::Deadline& deadline) {
    Explanation explanation;
    Grid filled = puzzle;
    const auto tell = [&](const Board& board, const Move& move) {
        explanation.steps.push_back(deduction_of(move, board, filled));
        for (const Candidate placed : explanation.steps.back().placements) {
            filled.put(placed.cell, placed.digit);
        }
        return to_the_end || move.placed == no_id;
    };
    Workspace workspace;
    workspace.start(deadline);
    explanation.rating = rate_unique(puzzle, workspace, {.on_move = tell});
    return explanation;
}

Grid with_givens(Grid state, const Grid& puzzle) {
    for (const int index : Each(givens_of(puzzle))) {
        const Cell cell = Cell::at(index);
        if (state.get(cell) != 0 && state.get(cell) != puzzle.get(cell)) {
            throw Error(core::format("the state has {} in {}, where the puzzle gives {}",
                                     state.get(cell), cell_text(index), puzzle.get(cell)));
        }
        state.put(cell, puzzle.get(cell));
    }
    return state;
}

}  // namespace
}  // namespace logic

std::string title_of(Technique technique) {
    return std::string(logic::title(technique));
}

std::string title_of(const Deduction& step) {
    return core::format("{} ({:.1f})", title_of(step.technique), step.rating);
}

std::string describe(const Rating& rating) {
    return rating.technique
               ? core::format("rated {:.1f}, {} ({})", rating.rating,
                              to_string(level_of(rating.rating)), to_string(*rating.technique))
               : "solved already";
}

Explanation explain(const Grid& puzzle, const ExplainOptions& options) {
    const core::Deadline deadline(options.limits);
    const Status status = solve(puzzle, {.limits = options.limits}).status;
    return status == Status::unique ? logic::tell_steps(puzzle, true, deadline)
                                    : Explanation{{.status = status}, {}};
}

Hint hint(const Grid& puzzle, const Grid& state, const ExplainOptions& options) {
    const core::Deadline deadline(options.limits);
    const Result solved = solve(puzzle, {.limits = options.limits});
    const Grid filled = logic::with_givens(state, puzzle);
    Hint found = {solved.status, {}, {}};
    if (solved.status != Status::unique) {
        return found;
    }
    for (const int index : logic::Each(givens_of(filled) & differences(filled, *solved.solution))) {
        found.mistakes.push_back({Cell::at(index), filled.digits()[index]});
    }
    if (found.mistakes.empty()) {
        Explanation next = logic::tell_steps(filled, false, deadline);
        found.steps = std::move(next.steps);
        if (found.steps.empty() || found.steps.back().placements.empty()) {
            found.status = next.rating.status;
        }
    }
    return found;
}

}  // namespace gridwright::sudoku
