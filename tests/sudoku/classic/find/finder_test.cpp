#include <gtest/gtest.h>

#include <stdexcept>

#include "gridwright/sudoku/find.hpp"
#include "sudoku/classic/find/found.hpp"
#include "sudoku/twin.hpp"

namespace gridwright::sudoku {
namespace {

Grid any_grid() {
    core::Rng rng(1);
    return twin::random_solution(rng);
}

/// A few thousand puzzles in many units.
const Finder& small_search() {
    static const Finder finder(GridQuery{.grid = any_grid(), .clues = 79});
    return finder;
}

/// Its units are long and nearly every subset is a puzzle, so later units must wait.
Finder dense_search() {
    return Finder(WalkQuery{{.grid = any_grid(), .clues = 74}});
}

TEST(FinderThreads, KeepOneThreadsOrder) {
    FindSummary summary;
    const Lines expected = found_by(small_search());
    EXPECT_EQ(found_by(small_search(), {.threads = 4}, &summary), expected);
    EXPECT_TRUE(summary.exhaustive);
    EXPECT_EQ(summary.next_unit, small_search().unit_count());
    EXPECT_EQ(found_by(dense_search(), {.limit = 70'000, .threads = 3}),
              found_by(dense_search(), {.limit = 70'000}));
}

TEST(FinderThreads, StopAtTheLimitWithTheFirstPuzzles) {
    Lines expected = found_by(small_search());
    expected.resize(100);
    FindSummary summary;
    EXPECT_EQ(found_by(small_search(), {.limit = 100, .threads = 3}, &summary), expected);
    EXPECT_FALSE(summary.exhaustive);
    EXPECT_EQ(found_by(small_search(), {.limit = 0}), Lines{});
}

TEST(FinderThreads, PassOnAnExceptionAndCallNoMore) {
    int calls = 0;
    const auto fail = [&](const Grid&) {
        if (++calls == 50) {
            throw std::logic_error("from the caller");
        }
    };
    EXPECT_THROW(dense_search().run(fail, {.threads = 3}), std::logic_error);
    EXPECT_EQ(calls, 50);
}

TEST(FinderThreads, AStoppedRunSaysWhereToGoOn) {
    const Lines all = found_by(small_search());
    std::stop_source stop;
    FindSummary summary;
    const auto stop_halfway = [&](std::uint64_t done, std::uint64_t total) {
        if (2 * done >= total) {
            stop.request_stop();
        }
    };
    const Lines first = found_by(
        small_search(),
        {.threads = 2, .limits = {.stop = stop.get_token()}, .progress = stop_halfway}, &summary);
    ASSERT_FALSE(summary.exhaustive);
    const Lines rest = found_by(small_search(), {.first_unit = summary.next_unit});
    ASSERT_GE(first.size() + rest.size(), all.size());
    EXPECT_TRUE(std::equal(first.begin(), first.end(), all.begin()));
    EXPECT_TRUE(std::equal(rest.rbegin(), rest.rend(), all.rbegin()));
}

TEST(Finder, RangesOfUnitsJoinToTheWhole) {
    const std::uint64_t cut = small_search().unit_count() / 3;
    Lines joined = found_by(small_search(), {.last_unit = cut});
    std::ranges::copy(found_by(small_search(), {.first_unit = cut}), std::back_inserter(joined));
    EXPECT_EQ(joined, found_by(small_search()));
    EXPECT_THROW(found_by(small_search(), {.first_unit = small_search().unit_count() + 1}), Error);
}

TEST(Finder, ASearchOfYearsSaysSoAndEndsAtItsTimeOut) {
    const Finder finder(GridQuery{.grid = any_grid(), .clues = 65});
    EXPECT_GT(finder.estimate(), std::chrono::years(10));
    EXPECT_LT(small_search().estimate(), std::chrono::seconds(10));
    FindSummary summary;
    found_by(finder, {.limits = {.timeout = std::chrono::milliseconds(5)}}, &summary);
    EXPECT_FALSE(summary.exhaustive);
}

}  // namespace
}  // namespace gridwright::sudoku
