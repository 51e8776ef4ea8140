#include <gtest/gtest.h>

#include "cli/process.hpp"

namespace gridwright::testing {
namespace {

TEST(Usage, VersionNamesTheKernel) {
    const Outcome outcome = run({"--version"}, "", {.environment = {"GRIDWRIGHT_SIMD=portable"}});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(outcome.out.starts_with("gridwright ") && contains(outcome.out, "portable"));
}

TEST(Usage, EveryHelpShowsExamples) {
    for (const Words& arguments :
         std::vector<Words>{{"--help"},
                            {"sudoku", "-h"},
                            {"help", "sudoku", "solve"},
                            {"job", "plan", "unused", "--", "sudoku", "find", "-h"},
                            {"sudoku", "candidates", "--help"},
                            {"nonogram", "solve", "--help"},
                            {"nonogram", "generate", "--help"}}) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_TRUE(contains(outcome.out, "Examples:\n  gridwright ")) << outcome.out;
    }
}

TEST(Usage, TheFirstHelpFitsAScreen) {
    const std::string help = run({"--help"}).out;
    EXPECT_LE(std::ranges::count(help, '\n'), 24) << help;
    EXPECT_TRUE(contains(help, "\n  nonogram  solve count ")) << help;
}

TEST(Usage, TheTechniquesFillAParagraph) {
    const std::string help = run({"sudoku", "lessons", "--help"}).out;
    EXPECT_TRUE(contains(help, "\nNames for --technique:\n  full-house hidden-single ")) << help;
}

TEST(Usage, AMistakeIsExplained) {
    const std::vector<std::pair<Words, std::string>> mistakes = {
        {{}, "Commands:"},
        {{"sudoku"}, "'sudoku' has solve, candidates"},
        {{"sudoku", "slove"}, "did you mean 'sudoku solve'?"},
        {{"soduku", "solve"}, "did you mean 'sudoku solve'?"},
        {{"solve", "nonogram"}, "did you mean 'nonogram solve'?"},
        {{"candidates"}, "did you mean 'sudoku candidates'?"},
        {{"--verison"}, "did you mean '--version'?"},
        {{"sudoku", "solve", "--frist"}, "did you mean '--first'?"},
        {{"sudoku", "solve", "--to", "jsno"}, "did you mean 'json'?"},
        {{"sudoku", "solve", "--threads", "-1"}, "--threads: expected a whole number"},
        {{"sudoku", "solve", "--timeout", "nan"}, "--timeout: expected a number of seconds"},
        {{"sudoku", "solve", "--seed", "1"}, "unknown option '--seed'"},
        {{"sudoku", "solve", "--encoding", "elvish"}, "--encoding: unknown encoding 'elvish'"},
        {{"sudoku", "solve", "--from"}, "--from"},
        {{"sudoku", "lessons"}, "--technique is required"},
        {{"sudoku", "lessons", "--technique", "innie"}, "cannot be made with these rules"},
        {{"nonogram", "solve", "--first", "--logic-only"}, "cannot be used together"},
        {{"nonogram", "generate", "--size", "5x5", "--level", "odd"}, "unknown level 'odd'"},
        {{"nonogram", "convert", "--to", "meier", "-o", "x.nin"}, "is read back as nin"},
        {{"nonogram", "generate", "--any"}, "--size is required"},
        {{"nonogram", "generate", "--any", "--size", "0x5"}, "from 1 to 1000, not '0'"},
        {{"nonogram", "generate", "--any", "--size", "5x5", "--fill", "2"}, "from 0 to 1"},
        {{"nonogram", "generate", "--any", "--size", "5x5", "more"}, "unexpected argument 'more'"},
    };
    for (const auto& [arguments, message] : mistakes) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2) << message;
        EXPECT_EQ(outcome.out, "");
        EXPECT_TRUE(contains(outcome.err, message)) << outcome.err;
    }
}

}  // namespace
}  // namespace gridwright::testing
