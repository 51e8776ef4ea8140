#include "gridwright/sudoku/solve.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "sudoku/clash.hpp"
#include "sudoku/counted_sets.hpp"
#include "sudoku/twin.hpp"
#include "support/shared_data.hpp"

namespace gridwright::sudoku {
namespace {

std::vector<Grid> random_puzzles(int count) {
    std::vector<Grid> puzzles;
    for (int seed = 0; seed < count; ++seed) {
        core::Rng rng(seed);
        puzzles.push_back(twin::random_puzzle(rng));
    }
    return puzzles;
}

/// Several chunks' worth.
std::vector<Grid> long_batch() {
    const std::vector<Grid> few = random_puzzles(101);
    std::vector<Grid> many;
    while (many.size() < 5000) {
        many.insert(many.end(), few.begin(), few.end());
    }
    return many;
}

bool solves(const Grid& solution, const Grid& puzzle) {
    return solution.is_solved() &&
           std::ranges::equal(puzzle.digits(), solution.digits(),
                              [](int given, int digit) { return given == 0 || given == digit; });
}

bool same(const Result& a, const Result& b) {
    return a.status == b.status && a.solution == b.solution && a.other == b.other &&
           a.error.has_value() == b.error.has_value();
}

Status verdict_for(std::size_t solutions) {
    return std::array{Status::none, Status::unique,
                      Status::multiple}[std::min<std::size_t>(solutions, 2)];
}

void expect_witnesses(const Result& result, const Grid& puzzle) {
    EXPECT_EQ(result.solution && solves(*result.solution, puzzle),
              result.status == Status::unique || result.status == Status::multiple ||
                  result.status == Status::solved);
    EXPECT_EQ(result.other && solves(*result.other, puzzle) && result.other != result.solution,
              result.status == Status::multiple);
    EXPECT_EQ(result.error.has_value(), result.status == Status::invalid);
}

TEST(Solve, BatchGivesTheTwinsVerdicts) {
    const std::vector<Grid> puzzles = random_puzzles(1200);
    const std::vector<Result> results = solve(puzzles);
    std::map<Status, int> seen;
    for (std::size_t seed = 0; seed < puzzles.size(); ++seed) {
        SCOPED_TRACE(seed);
        const Status expected = find_clash(puzzles[seed])
                                    ? Status::invalid
                                    : verdict_for(twin::solutions(puzzles[seed], 2).size());
        ASSERT_EQ(results[seed].status, expected);
        expect_witnesses(results[seed], puzzles[seed]);
        ++seen[expected];
    }
    EXPECT_EQ(seen.size(), 4U);
}

TEST(Solve, OnePuzzleGetsItsResultInABatchOrThrowsItsError) {
    const std::vector<Grid> puzzles = random_puzzles(300);
    const std::vector<Result> results = solve(puzzles);
    for (std::size_t seed = 0; seed < puzzles.size(); ++seed) {
        if (results[seed].status == Status::invalid) {
            EXPECT_THROW(std::ignore = solve(puzzles[seed]), Error) << "seed " << seed;
        } else {
            EXPECT_TRUE(same(solve(puzzles[seed]), results[seed])) << "seed " << seed;
        }
    }
}

TEST(Solve, FirstGivesTheSameSolutionAndClaimsNothingMore) {
    const std::vector<Grid> puzzles = random_puzzles(300);
    const std::vector<Result> proofs = solve(puzzles);
    const std::vector<Result> firsts = solve(puzzles, {.first = true});
    for (std::size_t seed = 0; seed < puzzles.size(); ++seed) {
        SCOPED_TRACE(seed);
        EXPECT_EQ(firsts[seed].status,
                  proofs[seed].solution ? Status::solved : proofs[seed].status);
        EXPECT_EQ(firsts[seed].solution, proofs[seed].solution);
        expect_witnesses(firsts[seed], puzzles[seed]);
    }
}

TEST(Solve, TakesAFullGridTheEmptyGridAndAnEmptyBatch) {
    core::Rng rng(1);
    const Grid full = twin::random_solution(rng);
    EXPECT_EQ(solve(full).status, Status::unique);
    EXPECT_EQ(solve(full).solution, full);
    EXPECT_EQ(solve(Grid()).status, Status::multiple);
    EXPECT_TRUE(solve(std::span<const Grid>()).empty());
}

TEST(Solve, AStopRequestLeavesTheRestUnknown) {
    const std::vector<Grid> puzzles = long_batch();
    std::stop_source stop;
    const std::vector<Result> results =
        solve(puzzles, {.limits = {.stop = stop.get_token()},
                        .progress = [&](std::uint64_t, std::uint64_t) { stop.request_stop(); }});
    EXPECT_NE(results.front().status, Status::unknown);
    EXPECT_EQ(results.back().status, Status::unknown);
    EXPECT_EQ(solve(Grid(), {.limits = {.stop = stop.get_token()}}).status, Status::unknown);
}

TEST(Solve, ATimeOutGivesUnknownAndSparesTheOtherPuzzles) {
    const std::array puzzles = {twin::sparse_unsolvable(), Grid()};
    const std::vector<Result> results =
        solve(puzzles, {.limits = {.timeout = std::chrono::seconds(0)}});
    EXPECT_EQ(results[0].status, Status::unknown);
    EXPECT_EQ(results[1].status, Status::multiple);
    EXPECT_EQ(solve(puzzles[0], {.limits = {.timeout = std::chrono::hours(1)}}).status,
              Status::none);
}

TEST(SolveThreads, GiveOneThreadsResultsAndCountEveryPuzzle) {
    const std::vector<Grid> puzzles = long_batch();
    std::vector<std::uint64_t> reports;
    const auto record = [&](std::uint64_t done, std::uint64_t total) {
        EXPECT_EQ(total, puzzles.size());
        reports.push_back(done);
    };
    EXPECT_TRUE(std::ranges::equal(solve(puzzles, {.threads = 3, .progress = record}),
                                   solve(puzzles), same));
    EXPECT_TRUE(std::ranges::is_sorted(reports));
    ASSERT_FALSE(reports.empty());
    EXPECT_EQ(reports.back(), puzzles.size());
}

TEST(SolvePublicData, VerdictsFollowThePublishedCounts) {
    SKIP_WITHOUT_DATA("sudoku");
    const CountedSets sets;
    const std::vector<Result> results = solve(sets.puzzles);
    for (std::size_t index = 0; index < results.size(); ++index) {
        SCOPED_TRACE(sets.puzzles[index]);
        EXPECT_EQ(results[index].status, verdict_for(sets.counts[index]));
        expect_witnesses(results[index], sets.puzzles[index]);
    }
}

}  // namespace
}  // namespace gridwright::sudoku
