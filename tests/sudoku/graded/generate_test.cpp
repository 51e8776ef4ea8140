#include "gridwright/sudoku/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/lessons.hpp"
#include "gridwright/sudoku/minimize.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/graded/moves.hpp"

namespace gridwright::sudoku {
namespace {

bool has_half_turn(const Grid& puzzle) {
    return std::equal(puzzle.digits().begin(), puzzle.digits().end(), puzzle.digits().rbegin(),
                      [](int a, int b) { return (a == 0) == (b == 0); });
}

TEST(GradedSudoku, EachLevelGivesMinimalPuzzlesOfThatLevel) {
    for (const Level level :
         {Level::easy, Level::medium, Level::hard, Level::expert, Level::extreme}) {
        const std::vector<Generated> made =
            generate(2, {.seed = 1, .minimal = true, .level = level});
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
                    .puzzle,
                {.ladder = Ladder::explainer});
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

TEST(GradedSudoku, APatienceOfZeroGivesUpAtTheFirstDrop) {
    EXPECT_TRUE(generate(1, {.rating = Band{2.1, 2.2}, .patience = 0}).empty());
    EXPECT_EQ(generate(Shape(2, 3), 1, {.level = Level::easy, .patience = 0}).size(),
              generate(Shape(2, 3), 1, {.level = Level::easy, .patience = 1}).size());
}

TEST(GradedSudoku, RefusesWhatCannotBe) {
    EXPECT_THROW((void)generate(1, {.rating = Band{5, 4}}), Error);
    EXPECT_THROW((void)generate(1, {.rating = Band{2.31, 2.39}}), Error);
    EXPECT_THROW((void)generate(1, {.rating = Band{1, 2}, .level = Level::easy}), Error);
    EXPECT_THROW((void)generate(1, {.level = Level::easy, .technique = Technique::x_wing}), Error);
    EXPECT_THROW((void)generate(Shape(2, 3), 1, {.rating = Band{1, 2}}), Error);
}

TEST(GradedSudoku, ALevelKeepsToANewspapersCluesAndTheMiddleOfItsEffort) {
    const auto spread_of = [](const std::vector<Generated>& made) {
        std::vector<double> efforts;
        efforts.reserve(made.size());
        for (const Generated& each : made) {
            efforts.push_back(rate(each.puzzle).effort);
        }
        return std::ranges::max(efforts) / std::ranges::min(efforts);
    };
    for (const Generated& made : generate(20, {.level = Level::easy})) {
        EXPECT_NEAR(made.puzzle.given_count(), 36.5, 1.5);
    }
    EXPECT_LE(spread_of(generate(20, {.level = Level::expert})), 3);
    EXPECT_GT(spread_of(generate(20, {.minimal = true, .level = Level::expert})), 5);
    for (const GeneratedPuzzle& made :
         generate(Shape(2, 2), 20, {.symmetry = Symmetry::half_turn, .level = Level::easy})) {
        EXPECT_GE(made.puzzle.given_count(), 6);
    }
}

TEST(GradedSudoku, TheUsersOwnCluesAndEffortComeFirst) {
    EXPECT_EQ(generate(1, {.min_clues = 50, .max_clues = 50, .level = Level::easy})
                  .at(0)
                  .puzzle.given_count(),
              50);
    for (const Shape shape : {Shape(), Shape(2, 4)}) {
        const GeneratedPuzzle made = generate(shape, 1, {.effort = Band{100, 120}}).at(0);
        EXPECT_NEAR(rate(made.puzzle).effort, 110, 10);
    }
    EXPECT_THROW((void)generate(1, {.effort = Band{2, 1}}), Error);
}

TEST(GradedSudoku, ATechniqueOfThePlayersIsLookedForOnTheirLadder) {
    const Grid puzzle = generate(1, {.technique = Technique::skyscraper}).at(0).puzzle;
    const std::vector<Deduction> steps = explain(puzzle).steps;
    EXPECT_GT(std::ranges::count(steps, Technique::skyscraper, &Deduction::technique), 0);
    EXPECT_EQ(std::ranges::max(steps, {}, &Deduction::rating).rating, 6.6);
    EXPECT_THROW((void)generate(1, {.technique = Technique::innies}), Error);
    EXPECT_THROW((void)generate(1, {.technique = Technique::w_wing, .ladder = Ladder::explainer}),
                 Error);
}

TEST(GradedSudoku, OtherSizesAndVariantsHaveTheirLevel) {
    using enum Level;
    const std::vector<std::tuple<int, std::vector<std::string>, Level>> orders = {
        {6, {}, expert},       {12, {}, medium},          {16, {}, easy},
        {9, {"jigsaw"}, hard}, {6, {"thermo"}, medium},   {9, {"killer"}, easy},
        {9, {"killer"}, hard}, {8, {"diagonal"}, extreme}};
    for (const auto& [side, rules, level] : orders) {
        const GeneratedPuzzle made =
            generate(Rules::of_side(side), 1, {.level = level, .rules = rules}).at(0);
        SCOPED_TRACE(made.puzzle.to_json());
        EXPECT_EQ(solve(made.puzzle).solution, made.solution);
        EXPECT_EQ(rate(made.puzzle).status, Status::unique);
        EXPECT_EQ(rate(made.puzzle).level, level);
        EXPECT_EQ(made.puzzle.given_count() == 0, rules == std::vector<std::string>{"killer"});
    }
}

TEST(GradedSudoku, ALessonsHintIsItsAnswer) {
    for (const auto& [technique, rules] :
         std::vector<std::pair<Technique, std::vector<std::string>>>{
             {Technique::x_wing, {}}, {Technique::w_wing, {}}, {Technique::innie, {"killer"}}}) {
        const std::vector<Lesson> made =
            lessons(Rules(), 2, {.technique = technique, .rules = rules});
        ASSERT_EQ(made.size(), 2);
        for (const auto& [puzzle, state, step] : made) {
            const std::vector<Deduction> steps = hint(puzzle, state).steps;
            ASSERT_EQ(steps.size(), 1);
            EXPECT_EQ(steps[0].technique, technique);
            EXPECT_EQ(steps[0].text, step.text);
        }
    }
    EXPECT_EQ(lessons(Rules(), 1, {.technique = Technique::aligned_pair}).at(0).step.technique,
              Technique::aligned_pair);
    EXPECT_THROW((void)lessons(Rules(), 1, {}), Error);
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
