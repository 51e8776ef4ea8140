// tests/python/test_publishing.py reads whole books back. These are about a plan's limits.

#include <gtest/gtest.h>

#include <stop_token>

#include "gridwright/book.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace gridwright::books {
namespace {

const std::string plan_of_one_file =
    "[files]\npuzzle = \"{number}.svg\"\n[[section]]\ncount = 1\nsize = 6\n";

/// Without the plan's path.
std::string fault_in_plan(const std::string& plan) {
    const testing::Scratch scratch;
    const std::string path = scratch.write("plan.toml", plan);
    const std::string fault =
        testing::error_of([&] { return publish(path, {.output = scratch.path("book.pdf")}); });
    return fault.starts_with(path) ? fault.substr(path.size()) : fault;
}

TEST(Publish, RefusesAListWhereOneNameIsMeant) {
    EXPECT_EQ(fault_in_plan("[[section]]\ncount = 1\npuzzle = [\"nonogram\", \"sudoku\"]"),
              ":3: puzzle: expected text in quotes");
}

TEST(Publish, FindsClashingNamesInThePlan) {
    const std::string fault = fault_in_plan(
        "[files]\nfirst_date = 2027-01-04\nanswer = \"{weekday}.svg\"\n[[section]]\ncount = 8");
    EXPECT_TRUE(fault.starts_with(":3: answer: two files would have this name")) << fault;
}

TEST(Publish, CountsThePuzzlesOfFilesTowardsTheLimit) {
    EXPECT_EQ(fault_in_plan("[[section]]\nfiles = '" GRIDWRIGHT_SOURCE_DIR "/examples/puzzle.sdk'\n"
                            "[[section]]\ncount = 20000"),
              ":1: files: a book may have 20000 puzzles; give a count");
}

TEST(Publish, StopsBeforeItHasReadTheEarlierVolumes) {
    const testing::Scratch scratch;
    std::stop_source source;
    source.request_stop();
    EXPECT_FALSE(publish(scratch.write("plan.toml", plan_of_one_file),
                         {.output = scratch.path("book.pdf"),
                          .exclude = {scratch.write("earlier.jsonl", "not reached\n")},
                          .limits = {.stop = source.get_token()}})
                     .finished);
}

TEST(Publish, GoesOnPastAHundredVolumesOfOneSeed) {
    const testing::Scratch scratch;
    const std::string plan = scratch.write(
        "plan.toml",
        "[page]\nbound = false\n[answers]\nprint = false\n[[section]]\ncount = 1\nsize = 6");
    PublishOptions options;
    for (int volume = 0; volume < 102; ++volume) {
        options.output = scratch.path(std::to_string(volume) + ".pdf");
        options.exclude.push_back(publish(plan, options).paths.back());
    }
    EXPECT_NE(testing::read_file(options.exclude[100]), testing::read_file(options.exclude[101]));
}

}  // namespace
}  // namespace gridwright::books
