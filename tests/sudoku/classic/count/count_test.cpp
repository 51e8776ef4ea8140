#include "gridwright/sudoku/count.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "sudoku/clash.hpp"
#include "sudoku/classic/count/stages.hpp"
#include "sudoku/counted_sets.hpp"
#include "sudoku/twin.hpp"
#include "support/shared_data.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::sudoku {
namespace {

/// The cells after `start` are blank.
Grid starting_with(std::string start) {
    start.resize(cell_count, '.');
    return twin::grid_of(start);
}

Grid sparse_puzzle(std::uint64_t seed, int givens) {
    core::Rng rng(seed);
    return twin::keep_random_cells(twin::random_solution(rng), givens, rng);
}

bool same(const CountResult& a, const CountResult& b) {
    return a.status == b.status && a.count == b.count && a.limit_reached == b.limit_reached &&
           a.error.has_value() == b.error.has_value();
}

TEST(SudokuCount, AgreesWithTheTwinAloneAndInABatch) {
    std::vector<Grid> puzzles;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        core::Rng rng(seed);
        puzzles.push_back(twin::random_puzzle(rng));
    }
    const std::vector<CountResult> results = count(puzzles);
    for (std::size_t seed = 0; seed < puzzles.size(); ++seed) {
        SCOPED_TRACE(seed);
        if (find_clash(puzzles[seed])) {
            EXPECT_EQ(results[seed].status, Status::invalid);
            EXPECT_EQ(results[seed].error->cause(), describe(*find_clash(puzzles[seed])));
            EXPECT_THROW((void)count(puzzles[seed]), Error);
        } else {
            EXPECT_EQ(results[seed].count, twin::solutions(puzzles[seed], SIZE_MAX).size());
            EXPECT_TRUE(same(results[seed], count(puzzles[seed])));
        }
    }
}

TEST(SudokuCount, GivesTheStatusOfTheCount) {
    EXPECT_EQ(count(twin::grid_of(testing::puzzle_with_no_solution)).status, Status::none);
    EXPECT_EQ(count(twin::grid_of(testing::unique_puzzle)).status, Status::unique);
    EXPECT_EQ(count(twin::grid_of(testing::unique_solution)).status, Status::unique);
    EXPECT_EQ(count(twin::grid_of(testing::puzzle_with_two_solutions)).status, Status::multiple);
    EXPECT_EQ(count(Grid(), {.limit = 1}).status, Status::solved);
}

TEST(SudokuCount, ComputesTheNumberOfAllGrids) {
    // Felgenhauer and Jarvis, 2005.
    EXPECT_EQ(count(Grid()).count, Count::parse("6670903752021072936960"));
}

TEST(SudokuCount, TheDigitsOfACellShareOutTheCount) {
    const std::array puzzles = {starting_with("25.367.98.761.942.189.4.6.3"), sparse_puzzle(1, 16),
                                sparse_puzzle(2, 17), sparse_puzzle(3, 23)};
    for (const Grid& puzzle : puzzles) {
        SCOPED_TRACE(puzzle);
        const auto blank = std::ranges::find(puzzle.digits(), 0) - puzzle.digits().begin();
        std::vector<Grid> parts(9, puzzle);
        for (int digit = 1; digit <= 9; ++digit) {
            parts[digit - 1].put(Cell::at(static_cast<int>(blank)), digit);
        }
        Count total;
        for (const CountResult& part : count(parts)) {
            total += part.count.value_or(0);
        }
        EXPECT_GT(total, counting::most_visits);
        EXPECT_EQ(count(puzzle).count, total);
    }
}

TEST(SudokuCount, StopsAtTheLimitInEitherStage) {
    const Grid puzzle = sparse_puzzle(4, 20);
    const std::uint64_t all = count(puzzle).count->to_uint64();
    constexpr std::uint64_t visits = counting::most_visits;
    ASSERT_GT(all, 2 * visits);
    for (const std::uint64_t limit : {std::uint64_t{2}, visits, visits + 1, all, all + 1}) {
        const CountResult result = count(puzzle, {.limit = limit});
        EXPECT_EQ(result.count, std::min(limit, all));
        EXPECT_EQ(result.limit_reached, limit <= all);
    }
    EXPECT_THROW((void)count(puzzle, {.limit = 0}), Error);
}

TEST(SudokuCount, ATimeOutGivesNoCountAndSparesTheOtherPuzzles) {
    const std::array puzzles = {Grid(), twin::grid_of(testing::unique_puzzle)};
    const Limits no_time = {.timeout = std::chrono::seconds(0)};
    const std::vector<CountResult> results = count(puzzles, {.limits = no_time});
    EXPECT_TRUE(same(results[0], {}));
    EXPECT_EQ(results[1].count, 1);
    EXPECT_TRUE(same(counting::count_by_layouts(sparse_puzzle(5, 18), {.limits = no_time}), {}));
}

TEST(SudokuCountThreads, AStopHalfwayGivesNoCount) {
    std::stop_source stop;
    const CountResult result =
        count(Grid(), {.threads = 2,
                       .limits = {.stop = stop.get_token()},
                       .progress = [&](std::uint64_t, std::uint64_t) { stop.request_stop(); }});
    EXPECT_TRUE(stop.stop_requested());
    EXPECT_TRUE(same(result, {}));
}

/// Checks that reports rise to their total.
class ProgressLog {
public:
    Progress callback() {
        return [this](std::uint64_t done, std::uint64_t total) {
            EXPECT_GE(done, done_);
            done_ = done;
            total_ = total;
        };
    }
    [[nodiscard]] std::uint64_t finished_total() const { return done_ == total_ ? total_ : 0; }

private:
    std::uint64_t done_ = 0;
    std::uint64_t total_ = 0;
};

TEST(SudokuCountThreads, ShareOnePuzzle) {
    const Grid puzzle = sparse_puzzle(6, 14);
    ProgressLog log;
    EXPECT_TRUE(same(count(puzzle, {.threads = 3, .progress = log.callback()}), count(puzzle)));
    EXPECT_GT(log.finished_total(), 1U);
}

TEST(SudokuCountThreads, ShareABatch) {
    std::vector<Grid> puzzles(2100, twin::grid_of(testing::puzzle_with_two_solutions));
    for (std::size_t index = 0; index < puzzles.size(); index += 190) {
        puzzles[index] = sparse_puzzle(index, 20);
    }
    ProgressLog log;
    const auto results = count(puzzles, {.threads = 2, .progress = log.callback()});
    EXPECT_TRUE(std::ranges::equal(results, count(puzzles), same));
    EXPECT_TRUE(same(results[2090], count(puzzles[2090])));
    EXPECT_EQ(log.finished_total(), puzzles.size());
}

TEST(SudokuCountPublicData, EveryPublishedCountIsReproducedByBothStages) {
    SKIP_WITHOUT_DATA("sudoku");
    const CountedSets sets;
    const std::vector<CountResult> results = count(sets.puzzles);
    for (std::size_t index = 0; index < results.size(); ++index) {
        SCOPED_TRACE(sets.puzzles[index]);
        EXPECT_EQ(results[index].count, sets.counts[index]);
        if (index < 500) {
            EXPECT_EQ(counting::count_by_layouts(sets.puzzles[index], {}).count,
                      sets.counts[index]);
        }
    }
}

}  // namespace
}  // namespace gridwright::sudoku
