#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "gridwright/nonogram.hpp"
#include "nonogram/logic/techniques.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::nonogram {

/// Each step must use only decided cells, decide only undecided ones, and agree with the solution.
inline void expect_sound_step(const Deduction& step, const Nonogram& solution, Nonogram& board) {
    const auto is_right = [&](Mark mark) { return solution.get(mark.x, mark.y) == mark.cell; };
    const auto is_known = [&](Mark mark) { return board.get(mark.x, mark.y) != Cell::unknown; };
    using std::ranges::all_of;
    using std::ranges::none_of;
    EXPECT_TRUE(all_of(step.premises, is_known) && all_of(step.premises, is_right)) << step.text;
    EXPECT_TRUE(none_of(step.placements, is_known) && all_of(step.placements, is_right))
        << step.text;
    EXPECT_TRUE(none_of(step.eliminations, is_right)) << step.text;
    EXPECT_GT(step.placements.size() + step.eliminations.size(), 0);
    for (const Mark mark : step.placements) {
        board.set(mark.x, mark.y, mark.cell);
    }
}

/// Also checks that it ends at the solution, and at the level that `rate` gives.
inline Explanation expect_sound_explanation(const Nonogram& puzzle) {
    const Result result = solve(puzzle);
    Explanation explanation = explain(puzzle);
    EXPECT_EQ(explanation.rating.status, result.status);
    EXPECT_EQ(describe(explanation.rating), describe(rate(puzzle)));
    if (result.status == Status::unique) {
        Nonogram board = showing_givens(puzzle);
        Level hardest = Level::easy;
        for (const Deduction& step : explanation.steps) {
            hardest = std::max(hardest, level_of(step.technique));
            expect_sound_step(step, *result.solution, board);
        }
        EXPECT_EQ(board, *result.solution);
        EXPECT_EQ(explanation.rating.level, hardest);
    }
    return explanation;
}

}  // namespace gridwright::nonogram
