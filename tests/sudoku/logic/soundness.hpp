#pragma once

#include <gtest/gtest.h>

#include "gridwright/sudoku/explain.hpp"
#include "sudoku/clash.hpp"

namespace gridwright::sudoku {

/// With the candidates that the givens leave.
inline State marked_state(const Puzzle& puzzle) {
    State state = {State::of(puzzle).digits};
    const Puzzle marked = candidates(puzzle);
    state.marks.assign(marked.cells().begin(), marked.cells().end());
    return state;
}

/// The step must agree with the solution, change the state, and end its words with what it does.
inline void expect_sound(const Deduction& step, const Puzzle& solution, State& state) {
    const auto remove = [&](int cell, int digit) {
        state.marks[cell] = Digits::from_bits(state.marks[cell].bits() & ~(1U << (digit - 1)));
    };
    const std::string text = step.text.substr(0, step.text.find("\nEureka"));
    EXPECT_NE(step.placements.size() == 1, !step.eliminations.empty()) << text;
    EXPECT_FALSE(step.focus.empty()) << text;
    for (const auto [cell, digit] : step.placements) {
        EXPECT_EQ(solution.get(cell.row(), cell.column()), digit) << text;
        EXPECT_EQ(std::exchange(state.digits[cell.index()], digit), 0) << text;
        EXPECT_TRUE(text.ends_with(cell_name(cell) + '.')) << text;
        for (const int peer : solution.rules().peers(cell.index())) {
            remove(peer, digit);
        }
    }
    for (const auto [cell, digit] : step.eliminations) {
        EXPECT_NE(solution.get(cell.row(), cell.column()), digit) << text;
        EXPECT_TRUE(state.marks[cell.index()].contains(digit)) << text;
        EXPECT_NE(text.find(cell_name(cell), text.rfind("Remove")), std::string::npos) << text;
        remove(cell.index(), digit);
    }
}

inline void expect_sound(const Puzzle& puzzle, const Explanation& explanation) {
    SCOPED_TRACE(puzzle.to_json());
    ASSERT_EQ(explanation.rating.status, Status::unique);
    State state = marked_state(puzzle);
    for (const Deduction& step : explanation.steps) {
        expect_sound(step, *explanation.solution, state);
    }
    EXPECT_EQ(state.digits, State::of(*explanation.solution).digits);
}

}  // namespace gridwright::sudoku
