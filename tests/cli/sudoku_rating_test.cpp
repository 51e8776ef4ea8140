#include <gtest/gtest.h>

#include "cli/process.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::testing {
namespace {

std::string state_starting(const std::string& cells) {
    return cells + std::string(81 - cells.size(), '.');
}

TEST(SudokuRateCommand, RatesOrSaysWhyNot) {
    const Outcome outcome = run({"sudoku", "rate"}, puzzle_line + puzzle_with_two_solutions + '\n' +
                                                        puzzle_with_no_solution + '\n');
    EXPECT_EQ(outcome.out, unique_puzzle + " ED=1.5/1.2/1.2\nmultiple\nnone\n");
    EXPECT_TRUE(contains(outcome.err, ":2: not rated, as it has several solutions")) << outcome.err;
    EXPECT_TRUE(contains(outcome.err, ":3: not rated, as it has no solution"));
    EXPECT_EQ(outcome.status, 1);
}

TEST(SudokuRateCommand, RejectsClashes) {
    const Outcome refused = run({"sudoku", "rate"}, state_starting("55") + '\n' + puzzle_line);
    EXPECT_TRUE(refused.out.starts_with("invalid\n" + unique_puzzle)) << refused.out;
    EXPECT_EQ(refused.status, 2);
}

TEST(SudokuExplainCommand, WritesStepsAsJson) {
    const std::string puzzle = '.' + unique_solution.substr(1);
    const Outcome outcome = run({"sudoku", "explain", "--to", "json", puzzle});
    EXPECT_TRUE(contains(outcome.out, R"("rating":1.0,"pearl":1.0,"diamond":1.0,"level":"easy")"));
    EXPECT_TRUE(contains(
        outcome.out,
        R"("steps":[{"technique":"full-house","rating":1.0,"text":"The top-left box has one empty )"
        R"(cell left, and lacks only 2. Put 2 in r1c1.","placements":[{"row":1,"column":1,)"
        R"("digit":2}],"eliminations":[],)"))
        << outcome.out;
    EXPECT_TRUE(contains(run({"sudoku", "explain", puzzle, puzzle}).out, "r1c1.\n\n1. Full house"));
}

TEST(SudokuHintCommand, GivesAwayOnlyAsMuchAsIsAskedFor) {
    const auto hint = [](const char* detail, const char* format) {
        return run({"sudoku", "hint", unique_puzzle, "--state", '.' + unique_solution.substr(1),
                    "--detail", detail, "--to", format})
            .out;
    };
    EXPECT_EQ(hint("nudge", "line"), "Look at the top-left box.\n");
    EXPECT_EQ(
        hint("technique", "line"),
        "Full house: a row, column or box has one empty cell left. Look at the top-left box.\n");
    EXPECT_TRUE(hint("step", "line").ends_with("Put 2 in r1c1.\n"));
    EXPECT_TRUE(hint("nudge", "json").ends_with("[{\"text\":\"Look at the top-left box.\"}]}\n"));
    EXPECT_TRUE(contains(hint("step", "drawn"), "r1 | +2 5* 4* | 3  6  7  |"))
        << hint("step", "drawn");
    EXPECT_FALSE(contains(hint("nudge", "drawn"), "+2"));
}

TEST(SudokuHintCommand, ChecksTheStateFirst) {
    const Outcome wrong =
        run({"sudoku", "hint", unique_puzzle, "--state", state_starting("237"), "--to", "json"});
    EXPECT_TRUE(wrong.out.ends_with(
        R"("mistakes":[{"row":1,"column":2,"digit":3},{"row":1,"column":3,"digit":7}]})"
        "\n"))
        << wrong.out;
    const Outcome changed =
        run({"sudoku", "hint", unique_puzzle, "--state", state_starting("...4")});
    EXPECT_EQ(changed.out, "invalid\n");
    EXPECT_TRUE(contains(changed.err, "the state has 4 in r1c4, where the puzzle gives 3"));
    EXPECT_EQ(changed.status, 2);
}

TEST(SudokuGradedCommand, MakesWhatRateConfirms) {
    const Outcome made = run({"sudoku", "generate", "--seed", "1", "--technique", "XY wing"});
    EXPECT_TRUE(contains(run({"sudoku", "rate"}, made.out).out, "ED=4.2/")) << made.err;
    EXPECT_TRUE(contains(run({"sudoku", "generate", "--rating", "3", "--to", "json"}).out,
                         R"("rating":3.0,)"));
}

TEST(SudokuGradedCommand, GivesUpOnABandOutOfReach) {
    for (const auto& [option, value] : {std::pair("--patience", "200"), {"--timeout", "0.05"}}) {
        const Outcome outcome = run({"sudoku", "generate", "--rating", "12:", option, value});
        EXPECT_EQ(outcome.out, "");
        EXPECT_EQ(outcome.status, 1);
    }
}

TEST(SudokuGradedCommand, RefusesBadOptions) {
    for (Words words : std::vector<Words>{{"--rating", "5:4"},
                                          {"--rating", "hard"},
                                          {"--level", "tough"},
                                          {"--level", "easy", "--rating", "1:2"},
                                          {"--level", "easy", "--technique", "x-wing"},
                                          {"--effort", "9:3"},
                                          {"--ladder", "players"},
                                          {"--level", "easy", "--minimal", "--no-minimal"},
                                          {"--technique", "skyscraper", "--ladder", "explainer"},
                                          {"--rating", "3:4", "--size", "6"}}) {
        words.insert(words.begin(), {"sudoku", "generate"});
        EXPECT_EQ(run(words).status, 2) << words[3];
    }
}

}  // namespace
}  // namespace gridwright::testing
