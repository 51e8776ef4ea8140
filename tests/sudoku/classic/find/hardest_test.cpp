#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <utility>

#include "gridwright/sudoku.hpp"
#include "sudoku/cell_set.hpp"
#include "sudoku/graded/moves.hpp"

namespace gridwright::sudoku {
namespace {

std::vector<Found> hardest(const HardestQuery& query, const FindOptions& options) {
    std::vector<Found> found;
    Finder(query).run_rated([&](const Found& next) { found.push_back(next); }, options);
    return found;
}

void expect_true_and_rising(const std::vector<Found>& found) {
    double best = 0;
    for (const auto& [puzzle, rating] : found) {
        ASSERT_TRUE(rating);
        EXPECT_EQ(describe(*rating), describe(rate(puzzle)));
        EXPECT_GE(rating->rating, std::exchange(best, rating->rating));
    }
}

TEST(FindHardestThreads, ClimbsFromRandomPuzzlesAlikeOnAnyNumber) {
    const std::vector<Found> found = hardest({.seed = 2}, {.limit = 3});
    ASSERT_EQ(found.size(), 3U);
    expect_true_and_rising(found);
    EXPECT_GT(found.back().rating->rating, found.front().rating->rating);
    EXPECT_TRUE(redundant_clues(found.back().puzzle).cells.empty());
    EXPECT_EQ(hardest({.seed = 2}, {.limit = 3, .threads = 2}).back().puzzle, found.back().puzzle);
}

TEST(FindHardest, KeepsToAPatternAndNeverReturnsWhatItStartedNear) {
    const Grid start = generate(1, {.seed = 1, .min_clues = 26}).at(0).puzzle;
    const std::vector<Found> on_pattern = hardest({.pattern = start}, {.limit = 1});
    expect_true_and_rising(on_pattern);
    EXPECT_EQ(givens_of(on_pattern.at(0).puzzle), givens_of(start));
    EXPECT_GE(on_pattern[0].rating->rating, 7);
    for (const Found& found : hardest({.near = {start}}, {.limit = 2})) {
        EXPECT_NE(canonical_form(found.puzzle), canonical_form(start));
    }
    EXPECT_THROW(Finder(HardestQuery{{start}, start}), Error);
    EXPECT_EQ(Finder(HardestQuery{.pattern = Grid()}).unit_count(), 0U);
}

TEST(FindHardest, GeneratingClimbsThatWayToAHighRating) {
    const Grid puzzle = generate(1, {.seed = 2, .rating = Band{9.4}}).at(0).puzzle;
    EXPECT_GE(rate(puzzle).rating, 9.4);
    EXPECT_TRUE(redundant_clues(puzzle).cells.empty());
    EXPECT_TRUE(generate(1, {.rating = Band{15}, .patience = 200}).empty());
}

TEST(FindHardest, RefillingsAreAllTheUniqueChangesOfOneOrTwoDigits) {
    const Grid start = generate(1, {.seed = 4, .min_clues = 26}).at(0).puzzle;
    std::vector<Grid> changed;
    const std::vector<CellSet> clues = each_cell(givens_of(start));
    for (const CellSet first : clues) {
        for (const CellSet second : each_cell(givens_of(start) & (first - 1))) {
            for (int digits = 0; digits < 81; ++digits) {
                Grid& grid = changed.emplace_back(start);
                grid.put(Cell::at(size_of(first - 1)), 1 + digits / 9);
                grid.put(Cell::at(size_of(second - 1)), 1 + digits % 9);
            }
        }
    }
    std::set<std::string> expected;
    for (std::size_t index = 0; const Result& result : solve(changed)) {
        if (const Grid& grid = changed[index++]; result.status == Status::unique && grid != start) {
            expected.insert(grid.to_string());
        }
    }
    std::multiset<std::string> listed;
    for (const Generated& made : graded::refillings_of(start)) {
        listed.insert(made.puzzle.to_string());
    }
    EXPECT_FALSE(expected.empty());
    EXPECT_TRUE(std::ranges::equal(listed, expected));
}

}  // namespace
}  // namespace gridwright::sudoku
