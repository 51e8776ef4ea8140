#include "gridwright/sudoku/solutions.hpp"

#include <gtest/gtest.h>

#include <ranges>
#include <set>
#include <string>

#include "gridwright/sudoku/solve.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/twin.hpp"

namespace gridwright::sudoku {
namespace {

static_assert(std::ranges::input_range<Solutions>);

template <class Grids>
std::multiset<std::string> lines_of(Grids&& grids) {
    std::multiset<std::string> lines;
    for (const Grid& grid : grids) {
        lines.insert(grid.to_string());
    }
    return lines;
}

TEST(Solutions, AreThoseOfTheTwin) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        core::Rng rng(seed);
        const Grid puzzle = twin::random_puzzle(rng);
        if (find_clash(puzzle)) {
            EXPECT_THROW(Solutions{puzzle}, Error);
            continue;
        }
        Solutions solutions(puzzle);
        EXPECT_EQ(lines_of(solutions), lines_of(twin::solutions(puzzle, SIZE_MAX)));
        EXPECT_FALSE(solutions.interrupted());
        EXPECT_TRUE(solutions.begin() == solutions.end());
    }
}

TEST(Solutions, StartWithThoseOfSolve) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        core::Rng rng(seed);
        const Grid puzzle = twin::keep_random_cells(twin::random_solution(rng), 20, rng);
        const Result result = solve(puzzle);
        Solutions solutions(puzzle);
        auto place = solutions.begin();
        EXPECT_EQ(*place, result.solution);
        EXPECT_EQ(*++place, result.other);
    }
}

TEST(Solutions, AreLazyEvenForTheEmptyGrid) {
    std::set<std::string> seen;
    for (const Grid& solution : Solutions(Grid()) | std::views::take(1000)) {
        EXPECT_TRUE(solution.is_solved());
        seen.insert(solution.to_string());
    }
    EXPECT_EQ(seen.size(), 1000U);
}

TEST(Solutions, ResumeAfterAMove) {
    Solutions first{Grid()};
    auto place = first.begin();
    const Grid second = *++place;
    Solutions moved = std::move(first);
    EXPECT_EQ(*moved.begin(), second);
    EXPECT_NE(*++place, second);
}

TEST(Solutions, OfASparseUnsolvablePuzzleAreNone) {
    EXPECT_EQ(std::ranges::distance(Solutions(twin::sparse_unsolvable())), 0);
}

TEST(Solutions, EndAtAStopRequest) {
    std::stop_source stop;
    Solutions solutions(Grid(), {.stop = stop.get_token()});
    auto place = solutions.begin();
    stop.request_stop();
    EXPECT_TRUE(++place == solutions.end());
    EXPECT_TRUE(solutions.interrupted());
}

TEST(Solutions, EndAtATimeOut) {
    Solutions solutions(Grid(), {.timeout = std::chrono::seconds(0)});
    EXPECT_GT(std::ranges::distance(solutions), 0);
    EXPECT_TRUE(solutions.interrupted());
}

}  // namespace
}  // namespace gridwright::sudoku
