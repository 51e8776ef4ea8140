#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "gridwright/sudoku/generate.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "soundness.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::sudoku {
namespace {

std::vector<GeneratedPuzzle> puzzles_to_hint_at() {
    std::vector<GeneratedPuzzle> all = generate(Rules(), 3, {.level = Level::expert});
    for (const char* name : {"killer", "jigsaw", "thermo", "anti-knight"}) {
        all.push_back(generate(Shape(2, 3), 1, {.rules = {name}}).at(0));
    }
    return all;
}

TEST(SudokuHint, FollowingHintsWithoutMarksSolvesThePuzzle) {
    for (const Ladder ladder : {Ladder::players, Ladder::explainer}) {
        for (const auto& [puzzle, solution] : puzzles_to_hint_at()) {
            Puzzle filled = puzzle;
            while (filled != solution) {
                const Hint next = hint(puzzle, State::of(filled), {.ladder = ladder});
                State state = marked_state(filled);
                for (const Deduction& step : next.steps) {
                    EXPECT_EQ(step.placements.empty(), &step != &next.steps.back());
                    expect_sound(step, solution, state);
                }
                const auto [cell, digit] = next.steps.at(next.steps.size() - 1).placements.at(0);
                filled.put(cell.row(), cell.column(), digit);
            }
            EXPECT_EQ(hint(puzzle, State::of(filled)).status, Status::unique);
            EXPECT_TRUE(hint(puzzle, State::of(filled)).steps.empty());
        }
    }
}

TEST(SudokuHint, HasOnlyTheStepsThatItsDigitNeeds) {
    const Grid puzzle = Grid::parse(
        "1649..2.79.7.26..13.217.69.83569..724297..8.6716..2..967..59.2329.3..7..5432.79.8");
    for (const Ladder ladder : {Ladder::players, Ladder::explainer}) {
        const std::vector<Deduction> steps = hint(puzzle, {}, {.ladder = ladder}).steps;
        ASSERT_EQ(steps.size(), 2);
        EXPECT_EQ(steps[0].technique, Technique::x_wing);
        EXPECT_EQ(explain(puzzle, {.ladder = ladder}).steps[3].placements, steps[1].placements);
    }
}

TEST(SudokuHint, TheStepsThatItKeepsLeaveItsSingle) {
    int long_hints = 0;
    for (const auto& [puzzle, solution] : generate(Rules(), 12, {.level = Level::expert})) {
        for (Puzzle filled = puzzle; filled != solution;) {
            const std::vector<Deduction> steps = hint(filled).steps;
            State state = marked_state(filled);
            for (const Deduction& step : std::span(steps).first(steps.size() - 1)) {
                expect_sound(step, solution, state);
            }
            if (steps.size() > 1) {
                ++long_hints;
                EXPECT_FALSE(needs_candidates(hint(filled, state).steps.at(0).technique));
            }
            const auto [cell, digit] = steps.back().placements.at(0);
            filled.put(cell.row(), cell.column(), digit);
        }
    }
    EXPECT_GT(long_hints, 12);
}

TEST(SudokuHint, WithAnySoundMarksItIsOneStepThatChangesThem) {
    core::Rng rng(1);
    for (const auto& [puzzle, solution] : puzzles_to_hint_at()) {
        State state = marked_state(puzzle);
        for (std::size_t cell = 0; cell < state.marks.size(); ++cell) {
            const unsigned dropped = rng.chance(0.2) ? 1U << rng.below(puzzle.side()) : 0;
            state.marks[cell] = Digits::from_bits((state.marks[cell].bits() & ~dropped) |
                                                  solution.cells()[cell].bits());
        }
        while (std::ranges::count(state.digits, 0) > 0 && !HasFailure()) {
            const std::vector<Deduction> steps = hint(puzzle, state).steps;
            ASSERT_EQ(steps.size(), 1);
            expect_sound(steps[0], solution, state);
        }
    }
}

TEST(SudokuHint, PointsOutWrongDigitsFirst) {
    Grid state;
    state.put({0, 0}, 2);  // right
    state.put({0, 1}, 3);  // clashes with a given
    state.put({0, 2}, 7);  // clashes with nothing
    const Hint found = hint(Grid::parse(testing::unique_puzzle), state);
    EXPECT_EQ(found.mistakes, (std::vector<Candidate>{{{0, 1}, 3}, {{0, 2}, 7}}));
    EXPECT_TRUE(found.steps.empty());
}

TEST(SudokuHint, AWronglyRemovedCandidateIsAMistakeAndALoneMarkNoDigit) {
    const Puzzle puzzle = Puzzle::parse(testing::unique_puzzle);
    State state = {.marks = std::vector<Digits>(81)};
    state.marks[0] = Digits::from_bits(0b11000);
    EXPECT_EQ(hint(puzzle, state).mistakes, (std::vector<Candidate>{{{0, 0}, 2}}));

    Puzzle nearly = Puzzle::parse(testing::unique_solution);
    nearly.put(0, 0, 0);
    state.marks[0] = Digits::from_bits(0b10);
    EXPECT_EQ(hint(nearly, state).steps.at(0).placements, (std::vector<Candidate>{{{0, 0}, 2}}));
}

TEST(SudokuHint, RefusesAStateThatChangesAGivenOrDoesNotFit) {
    Grid state;
    state.put({0, 3}, 4);
    const Puzzle puzzle = Puzzle::parse(testing::unique_puzzle);
    EXPECT_THROW((void)hint(*puzzle.to_grid(), state), Error);
    EXPECT_THROW((void)hint(puzzle, State::of(Puzzle(Shape(2, 3)))), Error);
    EXPECT_THROW((void)hint(puzzle, {std::vector(81, 10)}), Error);
    EXPECT_THROW(state.put(Cell(11, 11, 12), 1), Error);
}

}  // namespace
}  // namespace gridwright::sudoku
