#include "gridwright/sudoku/explain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>

#include "core/format.hpp"
#include "gridwright/sudoku/generate.hpp"
#include "gridwright/sudoku/json.hpp"
#include "gridwright/sudoku/lessons.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "samples.hpp"
#include "soundness.hpp"
#include "support/shared_data.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::sudoku {
namespace {

/// On both ladders. Explainer's steps come from the general engine, and the rating from its 9x9
/// specialisation, so those are twins too.
void expect_sound_explanation(const Grid& puzzle, bool on_both = true) {
    SCOPED_TRACE(puzzle.to_string());
    const Rating rating = rate(puzzle);
    const Explanation explainers = explain(puzzle, {.ladder = Ladder::explainer});
    expect_sound(Puzzle(puzzle), explainers);
    EXPECT_EQ(std::ranges::max(explainers.steps, {}, &Deduction::rating).rating, rating.rating);
    EXPECT_EQ(to_json(explainers.rating), to_json(rating));
    if (on_both) {
        const Explanation players = explain(puzzle);
        expect_sound(Puzzle(puzzle), players);
        EXPECT_EQ(to_json(players.rating), to_json(rating));
    }
}

std::string first_text_of(Technique technique) {
    const auto sample = std::ranges::find(samples::rated, technique, &samples::Rated::technique);
    const std::vector<Deduction> steps =
        explain(Grid::parse(sample->puzzle), {.ladder = Ladder::explainer}).steps;
    return std::ranges::find(steps, technique, &Deduction::technique)->text;
}

TEST(SudokuExplain, StepsOfEveryTechniqueLeadToTheSolution) {
    for (const samples::Rated& sample : samples::rated) {
        expect_sound_explanation(Grid::parse(sample.puzzle));
    }
}

TEST(SudokuExplain, StepsOfRandomPuzzlesLeadToTheSolution) {
    for (const Generated& made : generate(30, {.seed = 5})) {
        expect_sound_explanation(made.puzzle);
    }
}

TEST(SudokuExplain, GivesReasonsInWords) {
    EXPECT_EQ(first_text_of(Technique::x_wing),
              "In rows 2 and 9, the digit 3 can only go in columns 1 and 8 (at r2c1, r2c8, r9c1 "
              "and r9c8). The two rows each need their 3, in a different column, so between them "
              "they give each of those columns its 3. No other cell of those columns can be 3. "
              "Remove 3 from r3c1, r3c8, r4c8, r5c8 and r7c1.");
    EXPECT_EQ(first_text_of(Technique::x_chain),
              "Suppose that r1c1 is 4. Then:\n"
              "  r3c2 is not 4, as r1c1 in the same box is 4.\n"
              "  r3c6 is 4, as the only other place for 4 in row 3 was r3c2.\n"
              "  r4c6 is not 4, as r3c6 in the same column is 4.\n"
              "  r4c1 is 4, as the only other place for 4 in row 4 was r4c6.\n"
              "  r1c1 is not 4, as r4c1 in the same column is 4.\n"
              "That is the opposite of what was supposed, so the supposition is wrong. Remove 4 "
              "from r1c1.");
}

TEST(SudokuExplain, HasNoStepsWithoutOneSolution) {
    const Explanation explanation = explain(Grid::parse(testing::puzzle_with_two_solutions));
    EXPECT_EQ(explanation.rating.status, Status::multiple);
    EXPECT_TRUE(explanation.steps.empty());
    EXPECT_EQ(hint(Grid::parse(testing::puzzle_with_no_solution)).status, Status::none);
}

TEST(SudokuExplain, TellsAPatternAsAPatternAndAsData) {
    const Puzzle puzzle = Puzzle::parse(
        "6....13....7...68....9.7........357........9.....592...56..2....9.13.4.2......93.");
    const Deduction step = find_lesson(puzzle, Technique::skyscraper).value().step;
    EXPECT_EQ(step.text,
              "In row 1, the digit 5 can only go in r1c4 or r1c8, and in row 8 only in r8c6 or "
              "r8c8. As r1c8 and r8c8 share column 8, at most one of those two is 5. So r1c4 or "
              "r8c6 is 5. A cell that shares a row, column or box with each of them therefore "
              "cannot be 5. Remove 5 from r2c6 and r9c4.\nEureka: " +
                  step.eureka);
    EXPECT_EQ(step.eureka, "(5)r1c4=(5)r1c8-(5)r8c8=(5)r8c6 => r2c6,r9c4<>5");
    EXPECT_EQ(step.rating, 6.6);
    ASSERT_EQ(step.houses.size(), 2);
    EXPECT_EQ(std::pair(step.houses[1].kind, step.houses[1].number),
              std::pair(std::string("row"), 8));
    ASSERT_EQ(step.links.size(), 3);
    EXPECT_TRUE(step.links[0].is_strong && !step.links[1].is_strong);
    EXPECT_EQ(step.links[1].to, (std::vector<Candidate>{{{7, 7}, 5}}));
}

TEST(SudokuExplain, NamesTheClueAndWritesThePuzzlesAlphabet) {
    const Puzzle made =
        generate(Rules(), 1, {.level = Level::easy, .rules = {"killer"}}).at(0).puzzle;
    EXPECT_TRUE(explain(made).steps.at(0).text.starts_with("In the cage of "));
    Puzzle large = generate(Shape(3, 4), 1, {.min_clues = 144, .minimal = false}).at(0).puzzle;
    const int column = static_cast<int>(large.to_string().find('C'));
    large.put(0, column, 0);
    for (const auto& [alphabet, symbol] :
         {std::pair(Alphabet::digits, "C"), {Alphabet::numbers, "12"}}) {
        EXPECT_TRUE(explain(large, {.alphabet = alphabet})
                        .steps.at(0)
                        .text.ends_with(core::format("Put {} in r1c{}.", symbol, column + 1)));
    }
}

TEST(SudokuExplain, PlayersFinishExpertPuzzlesWithNoForcingChain) {
    for (const Generated& made : generate(20, {.level = Level::expert})) {
        for (const Deduction& step : explain(made.puzzle).steps) {
            EXPECT_FALSE(step.text.starts_with("Suppose")) << step.text;
            EXPECT_TRUE(step.technique < Technique::nishio ||
                        step.technique > Technique::nested_chains);
        }
    }
}

/// `GRIDWRIGHT_STEP_ROUNDS=1000` makes it 100,000 puzzles.
TEST(SudokuExplain, StepsAtEverySizeLeadToTheSolution) {
    const char* const asked =
        std::getenv("GRIDWRIGHT_STEP_ROUNDS");  // NOLINT(concurrency-mt-unsafe)
    const std::size_t rounds = asked != nullptr ? std::stoul(asked) : 1;
    for (const auto& [side, count] :
         {std::pair(4, 20), {6, 35}, {8, 20}, {9, 22}, {10, 2}, {12, 1}}) {
        const std::optional<Level> level = side > 10 ? std::optional(Level::expert) : std::nullopt;
        for (const GeneratedPuzzle& made :
             generate(Shape::of_side(side), count * rounds, {.minimal = true, .level = level})) {
            expect_sound(made.puzzle, explain(made.puzzle));
        }
    }
    for (const int side : {14, 15, 16, 18, 20, 21, 22, 24, 25}) {
        const Level level = side <= 16 ? Level::expert : Level::hard;
        for (const GeneratedPuzzle& made :
             generate(Shape::of_side(side), rounds / (side <= 16 ? 25 : 200), {.level = level})) {
            expect_sound(made.puzzle, explain(made.puzzle));
        }
    }
}

TEST(SudokuExplainPublicData, SolosPuzzlesNeedNoSearch) {
    SKIP_WITHOUT_DATA("variants/solo");
    for (const auto& file :
         std::filesystem::directory_iterator(testing::data_path("variants/solo"))) {
        const Puzzle puzzle = Puzzle::load(file.path());
        const Explanation found = explain(puzzle);
        expect_sound(puzzle, found);
        EXPECT_EQ(std::ranges::count(found.steps, Technique::search, &Deduction::technique), 0)
            << file.path();
    }
}

TEST(SudokuExplainPublicData, NoStepContradictsTheSolution) {
    SKIP_WITHOUT_DATA("sudoku-rated/se_by_technique.tsv");
    std::ifstream lines(testing::data_path("sudoku-rated/se_by_technique.tsv"));
    for (std::string line; std::getline(lines, line) && std::stod(line.substr(82)) < 10.6;) {
        expect_sound_explanation(Grid::parse(line.substr(0, 81)), std::stod(line.substr(82)) < 9.5);
    }
}

}  // namespace
}  // namespace gridwright::sudoku
