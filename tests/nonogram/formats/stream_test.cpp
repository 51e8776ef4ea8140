#include "gridwright/nonogram/stream.hpp"

#include <gtest/gtest.h>

#include <set>

#include "gridwright/nonogram/file.hpp"
#include "gridwright/nonogram/series.hpp"
#include "gridwright/nonogram/solve.hpp"

namespace gridwright::nonogram {
namespace {

TEST(NonogramStream, GivesEachPuzzleAResultOrAnErrorInOrderOnAnyThreads) {
    const FormatDescription json = describe_format("json").value();
    Series series({.width = 6, .height = 5, .count = 40});
    std::string text;
    std::vector<std::string> expected;
    while (const std::optional<Nonogram> puzzle = series.next()) {
        const bool is_bad = series.made() % 7 == 0;
        text += is_bad ? "{\"rows\":[[2]],\"columns\":[[1]]}\n" : json.write(puzzle->emptied());
        expected.push_back(is_bad ? "error" : puzzle->to_string());
    }
    ASSERT_EQ(expected.size(), 40U);
    for (const unsigned threads : {1U, 4U}) {
        StreamReader reader(Input::text(text));
        std::vector<std::string> answers;
        for_each_puzzle(
            reader, [](const Nonogram& puzzle) { return solve(puzzle); },
            [&](const Answer<Result>& answer) {
                EXPECT_EQ(answer.line, answers.size() + 1);
                answers.push_back(answer.error ? "error" : answer.result->solution->to_string());
            },
            {.threads = threads});
        EXPECT_EQ(answers, expected);
    }
}

TEST(NonogramSeries, DropsRepeatsAndEndsWhenNoNewPuzzleIsLeft) {
    Series series({.width = 2, .height = 1, .count = 10, .any = true});
    std::set<std::string> pictures;
    while (const std::optional<Nonogram> puzzle = series.next()) {
        EXPECT_TRUE(pictures.insert(puzzle->to_string()).second);
    }
    EXPECT_EQ(series.made(), 4U);
    EXPECT_TRUE(series.why_short().starts_with("too few different ones exist"));
    EXPECT_THROW(Series({.width = 0, .height = 5}), Error);
}

}  // namespace
}  // namespace gridwright::nonogram
