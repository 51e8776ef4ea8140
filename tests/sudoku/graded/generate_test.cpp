#include "gridwright/sudoku/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/minimize.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/graded/any_size.hpp"
#include "sudoku/graded/climb.hpp"

namespace gridwright::sudoku {
namespace {

bool has_half_turn(const Grid& puzzle) {
    return std::equal(puzzle.digits().begin(), puzzle.digits().end(), puzzle.digits().rbegin(),
                      [](int a, int b) { return (a == 0) == (b == 0); });
}

TEST(GradedSudoku, EachLevelGivesMinimalPuzzlesOfThatLevel) {
    for (const Level level :
         {Level::easy, Level::medium, Level::hard, Level::expert, Level::extreme}) {
        const std::vector<Generated> made = generate(2, {.seed = 1, .level = level});
        ASSERT_EQ(made.size(), 2);
        for (const auto& [puzzle, solution] : made) {
            EXPECT_EQ(solve(puzzle).solution, solution);
            EXPECT_EQ(level_of(rate(puzzle).rating), level);
            EXPECT_TRUE(redundant_clues(puzzle).cells.empty());
        }
    }
}

TEST(GradedSudoku, ARareBandKeepsTheSymmetryAndTheClueRange) {
    const std::vector<Generated> made = generate(2, {.seed = 2,
                                                     .symmetry = Symmetry::half_turn,
                                                     .min_clues = 25,
                                                     .max_clues = 26,
                                                     .rating = Band{3.2, 3.4}});
    ASSERT_EQ(made.size(), 2);
    for (const auto& [puzzle, solution] : made) {
        const double rating = rate(puzzle).rating;
        EXPECT_TRUE(rating == 3.2 || rating == 3.4) << rating;
        EXPECT_TRUE(has_half_turn(puzzle));
        EXPECT_TRUE(puzzle.given_count() == 25 || puzzle.given_count() == 26);
        EXPECT_EQ(solve(puzzle).solution, solution);
    }
}

TEST(GradedSudoku, ATechniqueIsTheHardestUnlessABandIsGiven) {
    const Grid alone = generate(1, {.seed = 1, .technique = Technique::xy_wing}).at(0).puzzle;
    EXPECT_EQ(rate(alone).technique, Technique::xy_wing);
    const Explanation within =
        explain(generate(1, {.seed = 1, .level = Level::expert, .technique = Technique::xy_wing})
                    .at(0)
                    .puzzle);
    EXPECT_EQ(level_of(within.rating.rating), Level::expert);
    EXPECT_GT(std::ranges::count(within.steps, Technique::xy_wing, &Deduction::technique), 0);
}

TEST(GradedSudoku, NeighboursAreUniqueAndSymmetric) {
    const GenerateOptions options = {.seed = 4, .symmetry = Symmetry::half_turn};
    core::Rng rng(1);
    const std::vector<Generated> near =
        graded::neighbours_of(generate(1, options)[0].puzzle, 200, options, rng);
    EXPECT_GT(near.size(), 10);
    for (const auto& [puzzle, solution] : near) {
        EXPECT_EQ(solve(puzzle).status, Status::unique);
        EXPECT_EQ(solve(puzzle).solution, solution);
        EXPECT_TRUE(has_half_turn(puzzle));
    }
}

TEST(GradedSudoku, ABandOutOfReachEndsWithItsPatience) {
    EXPECT_TRUE(generate(1, {.rating = Band{2.1, 2.2}, .patience = 300}).empty());
    EXPECT_TRUE(generate(1, {.rating = Band{12, 20}, .patience = 300}).empty());
}

TEST(GradedSudoku, RefusesWhatCannotBe) {
    EXPECT_THROW((void)generate(1, {.rating = Band{5, 4}}), Error);
    EXPECT_THROW((void)generate(1, {.rating = Band{1, 2}, .level = Level::easy}), Error);
    EXPECT_THROW((void)generate(1, {.level = Level::easy, .technique = Technique::x_wing}), Error);
    EXPECT_THROW((void)generate(Shape(2, 3), 1, {.level = Level::expert}), Error);
    EXPECT_THROW((void)generate(Shape(2, 3), 1, {.rating = Band{1, 2}}), Error);
}

TEST(GradedSudoku, TheLevelsOfAnySizeAgreeWithTheRatingsAtNine) {
    for (const Generated& made : generate(150, {.seed = 6, .rating = Band{1, 4.4}})) {
        const Puzzle puzzle(made.puzzle);
        const auto solved_at = [&](Level level) {
            return graded::is_solved_at(level, Shape(), puzzle.cells());
        };
        const std::vector<Deduction> steps = explain(made.puzzle).steps;
        const auto uses_only = [&](double most, std::vector<Technique> banned) {
            return std::ranges::all_of(steps, [&](const Deduction& step) {
                return step.rating <= most && std::ranges::count(banned, step.technique) == 0;
            });
        };
        using enum Technique;
        EXPECT_EQ(solved_at(Level::easy), uses_only(1.5, {})) << puzzle;
        EXPECT_GE(solved_at(Level::medium),
                  uses_only(2.8, {direct_hidden_pair, direct_hidden_triple}));
        EXPECT_LE(solved_at(Level::medium), uses_only(2.8, {})) << puzzle;
        EXPECT_GE(solved_at(Level::hard), uses_only(4.0, {x_wing, swordfish})) << puzzle;
        EXPECT_LE(solved_at(Level::hard), uses_only(4.0, {})) << puzzle;
    }
}

TEST(GradedSudoku, OtherSizesNeedTheirLevel) {
    const Shape shape(3, 4);
    for (const Level level : {Level::medium, Level::hard}) {
        const GeneratedPuzzle made = generate(shape, 1, {.seed = 1, .level = level}).at(0);
        EXPECT_EQ(solve(made.puzzle).status, Status::unique);
        EXPECT_EQ(solve(made.puzzle).solution, made.solution);
        EXPECT_TRUE(graded::is_solved_at(level, shape, made.puzzle.cells()));
        EXPECT_FALSE(graded::is_solved_at(level == Level::hard ? Level::medium : Level::easy, shape,
                                          made.puzzle.cells()));
    }
}

TEST(GradedSudokuThreads, ASeedGivesTheSamePuzzles) {
    GenerateOptions options = {.seed = 9, .technique = Technique::naked_triple};
    const std::vector<Generated> alone = generate(3, options);
    options.threads = 3;
    EXPECT_EQ(generate(3, options), alone);
    EXPECT_EQ(generate(1, options).at(0), alone.at(0));
}

}  // namespace
}  // namespace gridwright::sudoku
