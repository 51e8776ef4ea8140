#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "cli/process.hpp"

namespace gridwright::testing {
namespace {

const std::string corner = "2x2:2/1/2/1\n";
const std::string diagonal = "2x2:1/1/1/1\n";

std::size_t distinct_nonograms(const std::string& text) {
    const std::string json = run({"nonogram", "convert", "--to", "json"}, text).out;
    std::set<std::string> clues;
    std::istringstream lines(json);
    for (std::string line; std::getline(lines, line);) {
        clues.insert(line.substr(line.find(',')));  // past the source
    }
    return clues.size();
}

TEST(NonogramRate, GivesALevelOrSaysWhyNot) {
    const Outcome outcome = run({"nonogram", "rate"}, corner + diagonal);
    EXPECT_EQ(outcome.out, "easy\nmultiple\n");
    EXPECT_TRUE(contains(outcome.err, "<stdin>:2: not rated, as it has several solutions"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(run({"nonogram", "rate", "--to", "json"}, corner).out,
                         R"("level":"easy","effort":0.7})"));
    EXPECT_TRUE(
        contains(run({"nonogram", "rate", "--to", "drawn"}, corner).out, "easy, effort 0.7"));
}

TEST(NonogramHint, GoesFromANudgeToTheStep) {
    const auto hint = [](const char* state, const char* detail, const char* format = "line") {
        return run({"nonogram", "hint", "--state", state, "--detail", detail, "--to", format},
                   corner)
            .out;
    };
    EXPECT_EQ(hint("##/#?", "nudge"), "Look at row 2.\n");
    EXPECT_TRUE(hint("##/#?", "technique").starts_with("Completed line: a line that"));
    EXPECT_EQ(
        hint("##/#?", "step"),
        "Completed line: Row 2 has the clue 1 and reads [#?]. It already shows all of its runs. "
        "So cell 2 is empty.\n");
    EXPECT_TRUE(contains(hint("##/#?", "step", "json"),
                         R"("placements":[{"row":2,"column":2,"cell":"."}])"));
    EXPECT_FALSE(contains(hint("##/#?", "nudge", "json"), "placements"));
    EXPECT_EQ(hint("#./?#", "step"),
              "Wrong cells: row 1, column 2 is not empty; row 2, column 2 is not filled.\n");
    EXPECT_EQ(hint("##/#.", "step"), "The board is solved.\n");
}

TEST(NonogramExplain, NumbersItsStepsAndPartsThePuzzles) {
    const Outcome outcome = run({"nonogram", "explain"}, diagonal + corner);
    EXPECT_TRUE(outcome.out.starts_with(
        "multiple\n\n1. Exact fit: Row 1 has the clue 2 and 2 undecided cells."));
    EXPECT_TRUE(contains(run({"nonogram", "explain", "--to", "drawn"}, corner).out, "|@@@@|\n"));
}

TEST(NonogramExplain, WritesTheJsonOfALargeBoardStepsFirst) {
    std::string picture = "P1 101 100\n";
    picture.append(std::size_t{101} * 100, '1');
    const Outcome outcome = run({"nonogram", "explain", "--to", "json"}, picture);
    EXPECT_TRUE(outcome.out.starts_with(R"({"steps":[{"technique":"exact-fit")"));
    EXPECT_TRUE(contains(outcome.out, R"(}],"source":"<stdin>:1","status":"unique")"));
    EXPECT_EQ(run({"nonogram", "rate"}, outcome.out).out, "easy\n");
}

TEST(NonogramGenerateThreads, MakeTheSamePuzzlesOfALevel) {
    const auto make = [](const char* threads) {
        return run({"nonogram", "generate", "--size", "9x9", "--level", "hard", "-n", "3", "--seed",
                    "1", "--threads", threads})
            .out;
    };
    EXPECT_EQ(make("1"), make("3"));
    EXPECT_EQ(run({"nonogram", "rate"}, make("1")).out, "hard\nhard\nhard\n");
}

TEST(NonogramGenerateThreads, NeverRepeatAPuzzle) {
    for (const std::string kind : {"--any", "--colours=1", "--colours=2"}) {
        const auto make = [&](const char* threads) {
            return run({"nonogram", "generate", "--size", "3x3", "-n", "60", "--seed", "1", kind,
                        "--to", "g", "--threads", threads});
        };
        const Outcome made = make("1");
        EXPECT_EQ(made.status, 0);
        EXPECT_EQ(made.out, make("3").out);
        EXPECT_EQ(distinct_nonograms(made.out), 60U);
    }
}

TEST(NonogramGenerate, SaysWhenTooFewExist) {
    const Outcome outcome = run({"nonogram", "generate", "--size", "2x2", "-n", "20", "--seed=1"});
    EXPECT_EQ(distinct_nonograms(outcome.out), 14U);
    EXPECT_TRUE(contains(outcome.err, "Gave up after 14 of 20 puzzles: too few")) << outcome.err;
    EXPECT_EQ(outcome.status, 1);
}

TEST(NonogramGenerate, GivesUpOnALevelOutOfReach) {
    const Outcome outcome =
        run({"nonogram", "generate", "--size", "1000x1", "--level", "hard", "-n", "1000"});
    EXPECT_EQ(outcome.out, "");
    EXPECT_TRUE(contains(outcome.err, "Gave up after 0 of 1000 puzzles: no nonogram of this size"));
    EXPECT_EQ(outcome.status, 1);
}

}  // namespace
}  // namespace gridwright::testing
