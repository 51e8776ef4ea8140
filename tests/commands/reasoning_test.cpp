// `rate`, `explain`, `hint` and `lessons` beyond the digits of a classic 9x9.

#include <gtest/gtest.h>

#include "commands/calls.hpp"
#include "gridwright/sudoku.hpp"
#include "io/scan.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::commands {
namespace {

using Named = std::map<std::string, std::string>;

Heard ask(const std::string& verb, const std::string& puzzle, Named options = {}) {
    return hear({"sudoku " + verb, std::move(options), {}, {{"-", puzzle}}});
}

std::string made_by(const std::string& verb, Named options) {
    options.emplace("seed", "1");
    return hear({"sudoku " + verb, std::move(options)}).results;
}

TEST(Reasoning, TakesEverySizeAndVariant) {
    for (Named kind : std::vector<Named>{{{"size", "3x2"}},
                                         {{"size", "12"}},
                                         {{"size", "5"}, {"rules", "jigsaw"}},
                                         {{"size", "6"}, {"rules", "killer"}}}) {
        kind.emplace("level", "easy");
        const std::string puzzle = made_by("generate", kind);
        const std::string rated = ask("rate", puzzle).results;
        EXPECT_TRUE(rated.starts_with(puzzle.substr(0, puzzle.size() - 1) + " level=easy effort="))
            << rated;
        EXPECT_EQ(sudoku::Puzzle::parse(rated), sudoku::Puzzle::parse(puzzle));
        EXPECT_TRUE(io::contains(ask("explain", puzzle, {{"to", "drawn"}}).results, "\n5. "));
        EXPECT_EQ(ask("hint", puzzle, {{"state", ask("solve", puzzle).results}}).results,
                  "The grid is solved.\n");
        kind.emplace("to", "json");
        EXPECT_TRUE(io::contains(made_by("generate", kind), R"(,"effort":)"));
    }
}

TEST(Reasoning, TakesRulesAndPencilMarks) {
    const std::string diagonal = made_by("generate", {{"size", "6"}, {"rules", "diagonal"}});
    EXPECT_EQ(
        ask("rate", sudoku::Puzzle::parse(diagonal).to_string(), {{"rules", "diagonal"}}).results,
        ask("rate", diagonal).results);
    const std::string marks = ask("candidates", testing::unique_puzzle).results;
    EXPECT_TRUE(io::contains(ask("rate", marks).results, " level=easy "));
}

TEST(Reasoning, SpeaksInThePuzzlesAlphabet) {
    const std::string solved = ask("solve", made_by("generate", {{"size", "12"}})).results;
    std::string puzzle = spell(sudoku::Puzzle::parse(solved), sudoku::Alphabet::letters);
    puzzle[puzzle.find('L')] = '.';
    EXPECT_TRUE(io::contains(ask("hint", puzzle).results, "Put L in r1c"));
    EXPECT_TRUE(io::contains(ask("hint", puzzle, {{"to", "drawn"}}).results, "+L"));
}

TEST(Reasoning, TheLadderChoosesTheSteps) {
    const std::string puzzle = made_by("generate", {{"technique", "skyscraper"}});
    const std::string steps = ask("explain", puzzle).results;
    const std::size_t chain = steps.find(" Eureka: (", steps.find("Skyscraper"));
    ASSERT_NE(chain, std::string::npos) << steps;
    EXPECT_EQ(steps[steps.find('\n', chain) - 1], '.');
    EXPECT_FALSE(
        io::contains(ask("explain", puzzle, {{"ladder", "explainer"}}).results, "Skyscraper"));
}

TEST(Reasoning, AWronglyRemovedCandidateIsAMistake) {
    Named options = {{"state", R"({ "digits":{"r1c3":7}, "marks":{"r1c1":"57"} })"}};
    EXPECT_EQ(ask("hint", testing::unique_puzzle, options).results,
              "Wrong digit: 7 in r1c3. Wrongly removed candidate: 2 from r1c1.\n");
    options.emplace("to", "drawn");
    EXPECT_TRUE(io::contains(ask("hint", testing::unique_puzzle, options).results,
                             "r1 | 57(2!) .   [7]! |"));
}

TEST(Reasoning, ABadStateMakesThePuzzleInvalid) {
    const Heard heard = ask("hint", testing::unique_puzzle, {{"state", R"({"marks":[1]})"}});
    EXPECT_EQ(heard.results, "invalid\n");
    EXPECT_TRUE(io::contains(heard.messages, "--state: <argument>:1: for a 9x9")) << heard.messages;
}

TEST(Lessons, AreBothThePuzzleAndTheStateOfTheirHint) {
    for (Named kind :
         std::vector<Named>{{{"technique", "w-wing"}},
                            {{"technique", "naked-single"}, {"size", "6"}},
                            {{"technique", "pointing"}, {"size", "5"}, {"rules", "jigsaw"}},
                            {{"technique", "clue"}, {"size", "6"}, {"rules", "thermo"}}}) {
        const std::string line = made_by("lessons", kind);
        kind.emplace("to", "json");
        const std::string json = made_by("lessons", kind);
        for (const std::string& lesson : {line, json}) {
            const Heard hint = ask("hint", lesson, {{"state", lesson}, {"to", "json"}});
            EXPECT_TRUE(hint.results.ends_with(json.substr(json.find(R"("steps":)")))) << lesson;
            EXPECT_EQ(hint.messages, "");
        }
    }
}

TEST(Lessons, DrawnAnswersComeLast) {
    const std::string drawn =
        made_by("lessons", {{"technique", "naked-pair"}, {"n", "2"}, {"to", "drawn"}});
    EXPECT_LT(drawn.find("seed 1, lesson 2\nNaked pair: "), drawn.find("\nAnswers\n"));
    EXPECT_LT(drawn.find("\nAnswers\n"), drawn.find("Remove"));
    EXPECT_TRUE(io::contains(drawn, "\n2. Naked pair (3.0)\n"));
}

TEST(GenerateOptions, ChooseMinimalPuzzlesOrAnEffort) {
    const auto redundant = [](const Named& options) {
        return ask("minimize", made_by("generate", options), {{"redundant", ""}}).results;
    };
    EXPECT_NE(redundant({{"level", "easy"}}), "minimal\n");
    EXPECT_EQ(redundant({{"level", "easy"}, {"minimal", ""}}), "minimal\n");
    EXPECT_GE(rate(sudoku::Puzzle::parse(made_by("generate", {{"effort", "100:"}}))).effort, 100);
}

TEST(GenerateOptions, AnExtremeVariantIsNotRatedToTheEnd) {
    const std::string json =
        made_by("generate", {{"level", "extreme"}, {"rules", "diagonal"}, {"to", "json"}});
    EXPECT_TRUE(json.ends_with("\"level\":\"extreme\"}\n")) << json;
}

}  // namespace
}  // namespace gridwright::commands
