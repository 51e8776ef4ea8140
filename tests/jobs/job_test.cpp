// The public calls, whose workers are threads. tests/cli/job_test.cpp has the faults.

#include "gridwright/job.hpp"

#include <gtest/gtest.h>

#include <iterator>
#include <sstream>

#include "support/scratch.hpp"

namespace gridwright::jobs {
namespace {

using commands::RunProgress;
using Words = std::vector<std::string>;

Words words_of(const std::string& line) {
    std::istringstream stream(line);
    return {std::istream_iterator<std::string>(stream), {}};
}

Listener gather_into(std::string& results) {
    return {.on_results = [&results](std::string_view text) { results += text; }};
}

std::string plain_results(const Words& command) {
    std::string results;
    commands::run(commands::parse(command), gather_into(results));
    return results;
}

class LibraryJobThreads : public ::testing::Test {
protected:
    [[nodiscard]] std::string merged() const {
        std::string results;
        merge(folder, gather_into(results));
        return results;
    }

    /// It would take years.
    void plan_endless() const {
        const std::string grid =
            "254367198376189425189542673492736581617895342538214769763921854941658237825473916";
        plan(folder, {"sudoku", "find", "--grid", grid, "--clues", "16", "--ranks", ":"});
    }

    gridwright::testing::Scratch scratch;
    std::string folder = scratch.path("job");
};

TEST_F(LibraryJobThreads, PartsAndThenTheRestMergeAsThePlainCommand) {
    const Words command = words_of("sudoku generate -n 40 --seed 1");
    EXPECT_EQ(plan(folder, command).missing, (std::vector<Range>{{0, 40}}));

    const JobStatus part = run(folder, {.units = Range{10, 25}, .threads = 2});
    EXPECT_TRUE(part.complete());
    EXPECT_EQ(part.done, 15U);
    EXPECT_EQ(status(folder).missing, (std::vector<Range>{{0, 10}, {25, 40}}));
    EXPECT_THROW(static_cast<void>(merged()), Error);

    RunProgress last;
    const Listener listener = {.on_progress = [&](const RunProgress& now) { last = now; }};
    EXPECT_TRUE(run(folder, {.threads = 3}, listener).complete());
    EXPECT_EQ(last.done, 25U);
    EXPECT_EQ(last.share, 1);
    EXPECT_EQ(merged(), plain_results(command));
}

TEST_F(LibraryJobThreads, EndsWhenItsFirstUnitsGiveEnough) {
    const Words command = words_of("nonogram generate --size 3x3 -n 12 --seed 1");
    EXPECT_FALSE(plan(folder, command).exact);
    EXPECT_TRUE(run(folder, {.threads = 2}).exact);
    EXPECT_EQ(merged(), plain_results(command));
}

TEST_F(LibraryJobThreads, ASecondRunInTheSameProcessIsRefusedAndAStopKeepsTheWork) {
    plan_endless();
    std::stop_source stop;
    bool was_refused = false;
    const auto on_progress = [&](const RunProgress& progress) {
        if (progress.done > 0 && stop.request_stop()) {
            EXPECT_THROW(run(folder, {.timeout = Seconds(0)}), Error);
            was_refused = true;
        }
    };
    const JobStatus stopped = run(folder, {}, {.on_progress = on_progress}, stop.get_token());
    EXPECT_TRUE(was_refused);
    EXPECT_FALSE(stopped.complete());
    EXPECT_EQ(status(folder).done, stopped.done);
    EXPECT_FALSE(run(folder, {.timeout = Seconds(0)}).complete());
}

TEST_F(LibraryJobThreads, AStoppedPlanLeavesNothingAndDaskNeedsTheProgram) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(plan(folder, {"sudoku", "generate"}, {}, stop.get_token()), Stopped);
    EXPECT_TRUE(scratch.names().empty());
    plan_endless();
    EXPECT_THROW(run(folder, {.dask = "local"}), commands::UsageError);
}

}  // namespace
}  // namespace gridwright::jobs
