#include <gtest/gtest.h>

#include "cli/process.hpp"

namespace gridwright::testing {
namespace {

/// Two solutions, and the nearly dark pixel is the one to change.
const std::string doubtful_picture = "P2 2 2 255  0 255  130 0\n";

Outcome from_image(Words options, std::string_view input = doubtful_picture) {
    options.insert(options.begin(), {"nonogram", "from-image", "--seed", "1"});
    return run(options, input);
}

TEST(NonogramFromImage, WritesAFairPuzzleAndSaysWhatChanged) {
    const Outcome outcome = from_image({"--size", "2x", "--threshold", "128"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.err, "1 of 4 cells changed (25.0%): row 2, column 1 filled"));
    EXPECT_EQ(run({"nonogram", "solve", "--logic-only"}, outcome.out).out, "unique #./##\n");
    EXPECT_TRUE(contains(from_image({"--size", "2x", "--threshold", "128", "--to", "json"}).out,
                         R"("original":["#.",".#"],"edits":[{"row":2,"column":1,"cell":"#"}])"));
    EXPECT_TRUE(contains(from_image({"--size", "2x", "--to", "drawn"}).err, "changed cells: "));
}

TEST(NonogramFromImage, RevealsCellsOnlyInFormatsThatHoldThem) {
    const Outcome outcome = from_image({"--size", "2x2", "--reveal"});
    EXPECT_TRUE(contains(outcome.err, "1 of 4 cells revealed"));
    EXPECT_EQ(run({"nonogram", "solve", "--logic-only"}, outcome.out).out, "unique #./.#\n");
    const Outcome refused = from_image({"--size", "2x2", "--reveal", "--to", "pbm"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_EQ(refused.out, "");
}

TEST(NonogramFromImage, GoesOnAfterABadFile) {
    const Scratch scratch;
    const std::string cut = scratch.write("cut.png", "\x89PNG\r\n");
    const std::string blank = scratch.write("blank.pbm", "P1 2 1 0 0");
    const std::string missing = scratch.path("missing.jpg");
    const Outcome outcome = from_image({"--size", "2x", cut, blank, missing, "-"}, "P1 2 1 1 0");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, cut + ": the file is cut off"));
    EXPECT_TRUE(contains(outcome.err, blank + ": the picture is blank"));
    EXPECT_TRUE(contains(outcome.err, missing + ": "));
    EXPECT_TRUE(contains(outcome.out, "goal \"10\""));
}

TEST(NonogramSize, OneNumberIsAPicturesWidthOrTheSideOfASquare) {
    EXPECT_TRUE(contains(from_image({"--size", "2"}, "P1 2 1 1 0").out, "goal \"10\""));
    EXPECT_TRUE(contains(run({"nonogram", "generate", "--size", "7", "--to", "json"}).out,
                         R"("width":7,"height":7)"));
}

TEST(NonogramFromImage, RefusesBadUsage) {
    for (const auto& [options, cause] : std::vector<std::pair<Words, std::string>>{
             {{}, "--size is required"},
             {{"--size", "x"}, "as in 15x or x10"},
             {{"--size", "2x", "--colours", "2", "--threshold", "9"}, "is for black and white"},
             {{"--size", "2x", "--from", "png"}, "the file is pbm, not png"}}) {
        const Outcome outcome = from_image(options);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(contains(outcome.err, cause)) << outcome.err;
    }
}

TEST(NonogramRepairThreads, RepairEachPuzzleAlike) {
    const auto repaired = [](const char* threads) {
        return run({"nonogram", "repair", "--seed", "1", "--threads", threads},
                   "3x3:1/1/1/1/1/1\n2x2:2/0/2/0\n2x2:2/1/2/1\n");
    };
    const Outcome outcome = repaired("1");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.err, "<stdin>:2: the clues have no solution"));
    EXPECT_TRUE(contains(outcome.err, "<stdin>:3: fair as it is"));
    EXPECT_EQ(run({"nonogram", "solve", "--logic-only"}, outcome.out).status, 0);
    EXPECT_EQ(repaired("3").out, outcome.out);
}

}  // namespace
}  // namespace gridwright::testing
