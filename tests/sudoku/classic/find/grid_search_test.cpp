#include <gtest/gtest.h>

#include <fstream>

#include "gridwright/combinatorics/subsets.hpp"
#include "gridwright/sudoku/find.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/classic/find/found.hpp"
#include "sudoku/classic/find/unavoidable.hpp"
#include "sudoku/generate/twin.hpp"
#include "support/shared_data.hpp"

namespace gridwright::sudoku {
namespace {

using twin::is_unique;
using twin::without;

bool is_minimal(const Grid& puzzle) {
    return twin::redundant(puzzle).empty();
}

/// Tries each digit in each blank, and fills a blank that takes just one.
bool singles_solve(Grid puzzle) {
    for (int index = 0; index < cell_count; ++index) {
        const Cell cell = Cell::at(index);
        unsigned seen = 1;
        for (int other = 0; other < cell_count; ++other) {
            const Cell peer = Cell::at(other);
            if (peer.row() == cell.row() || peer.column() == cell.column() ||
                peer.box() == cell.box()) {
                seen |= 1U << puzzle.get(peer);
            }
        }
        if (puzzle.get(cell) == 0 && std::popcount(seen) == 9) {
            puzzle.put(cell, std::countr_one(seen));
            index = -1;
        }
    }
    return puzzle.is_solved();
}

/// A minimal puzzle with `extra` more clues, to search for puzzles as large as the minimal one.
GridQuery query_near_minimal(int seed, int extra) {
    core::Rng rng(seed);
    const Grid grid = twin::random_solution(rng);
    std::array<int, cell_count> order{};
    std::iota(order.begin(), order.end(), 0);
    rng.shuffle(order);
    Grid puzzle = grid;
    for (const int index : order) {
        if (solve(without(puzzle, {Cell::at(index)})).status == Status::unique) {
            puzzle = without(puzzle, {Cell::at(index)});
        }
    }
    const int clues = puzzle.given_count();
    while (puzzle.given_count() < clues + extra) {
        const Cell cell = Cell::at(rng.below(cell_count));
        puzzle.put(cell, grid.get(cell));
    }
    return {.grid = grid, .clues = clues, .within = puzzle};
}

/// Every subset of the allowed clues, in the order of their ranks, through the backtracker.
Lines by_backtracking(const GridQuery& query) {
    std::vector<Cell> cells;
    for (int index = 0; index < cell_count; ++index) {
        if (query.within.value_or(query.grid).digits()[index] != 0) {
            cells.push_back(Cell::at(index));
        }
    }
    Lines lines;
    for (const auto& subset : combinatorics::Subsets(static_cast<int>(cells.size()), query.clues)) {
        Grid puzzle;
        for (const int element : subset.ones()) {
            puzzle.put(cells[element], query.grid.get(cells[element]));
        }
        if (is_unique(puzzle)) {
            lines.push_back(puzzle.to_string());
        }
    }
    return lines;
}

Lines those_that(Lines lines, bool (*pass)(const Grid&)) {
    std::erase_if(lines, [&](const std::string& line) { return !pass(twin::grid_of(line)); });
    return lines;
}

TEST(UnavoidableSets, EachLeavesSeveralSolutionsAndNoPartOfItDoes) {
    core::Rng rng(1);
    const Grid grid = twin::random_solution(rng);
    const std::vector<CellSet> sets = unavoidable_sets(grid, all_cells, Effort::quick);
    ASSERT_GT(sets.size(), 500U);
    for (std::size_t index = 0; index < sets.size(); index += 5) {
        ASSERT_FALSE(is_unique(keep_cells(grid, all_cells & ~sets[index])));
        ASSERT_TRUE(is_unique(keep_cells(grid, all_cells & ~(sets[index] & (sets[index] - 1)))));
    }
}

TEST(Walk, FindsWhatTheBacktrackerDoesInTheOrderOfRanks) {
    for (int seed = 0; seed < 3; ++seed) {
        const GridQuery query = query_near_minimal(seed, 2);
        const Lines expected = by_backtracking(query);
        ASSERT_FALSE(expected.empty());
        EXPECT_EQ(found_by(Finder(WalkQuery{query})), expected) << "seed " << seed;

        Lines in_slices = found_by(Finder(WalkQuery{query, 0, 123}));
        std::ranges::copy(found_by(Finder(WalkQuery{query, 123})), std::back_inserter(in_slices));
        EXPECT_EQ(in_slices, expected) << "seed " << seed;
    }
}

TEST(Walk, TakesRanksBeyond64Bits) {
    const Grid grid = query_near_minimal(0, 0).grid;
    const Count middle = combinatorics::binomial(81, 60) * 9 / 10;
    const Finder slice(WalkQuery{{.grid = grid, .clues = 60}, middle, middle + 50});
    Lines expected;
    for (const auto& subset : combinatorics::Subsets(81, 60, middle, middle + 50)) {
        const Grid puzzle = keep_cells(grid, CellSet{subset.words()[1]} << 64 | subset.words()[0]);
        if (is_unique(puzzle)) {
            expected.push_back(puzzle.to_string());
        }
    }
    EXPECT_FALSE(expected.empty());
    EXPECT_EQ(found_by(slice), expected);
    EXPECT_GT(Finder(WalkQuery{{.grid = grid, .clues = 40}}).unit_count(), std::uint64_t{1} << 61);
}

TEST(GridSearch, FindsWhatTheWalkDoes) {
    std::size_t total = 0;
    for (int seed = 0; seed < 6; ++seed) {
        GridQuery query = query_near_minimal(seed, 5);
        query.clues += seed % 3;
        const Lines expected = sorted(found_by(Finder(WalkQuery{query})));
        EXPECT_EQ(sorted(found_by(Finder(query))), expected) << "seed " << seed;
        total += expected.size();
    }
    EXPECT_GT(total, 100U);
}

TEST(GridSearch, FindsWhatTheWalkDoesAmongAllCells) {
    const Grid grid = query_near_minimal(7, 0).grid;
    for (const int clues : {0, 2, 79, 81}) {
        const GridQuery query = {.grid = grid, .clues = clues};
        const Lines found = sorted(found_by(Finder(query)));
        EXPECT_EQ(found, sorted(found_by(Finder(WalkQuery{query})))) << clues;
        EXPECT_EQ(found.size(), clues < 17 ? 0 : combinatorics::binomial(81, clues));
    }
}

/// Compares searches with and without the option, until one keeps some puzzles and drops others.
void expect_filters(bool GridQuery::* option, bool (*keeps)(const Grid&), int extra,
                    int more_clues) {
    for (int seed = 0; seed < 20; ++seed) {
        GridQuery query = query_near_minimal(seed, extra);
        query.clues += more_clues;
        const Lines all = found_by(Finder(query));
        query.*option = true;
        const Lines kept = found_by(Finder(query));
        EXPECT_EQ(kept, those_that(all, keeps)) << seed;
        if (!kept.empty() && kept.size() < all.size()) {
            return;
        }
    }
    ADD_FAILURE() << "no search had puzzles of both kinds";
}

TEST(GridSearch, KeepsOnlyMinimalPuzzlesOrThoseThatSinglesSolve) {
    expect_filters(&GridQuery::minimal, is_minimal, 4, 1);
    expect_filters(
        &GridQuery::singles, [](const Grid& puzzle) { return singles_solve(puzzle); }, 8, 7);
}

TEST(GridSearch, RefusesABadQuery) {
    const GridQuery good = query_near_minimal(0, 0);
    const auto cause = [](const auto& query) -> std::string {
        try {
            const Finder finder(query);
        } catch (const Error& error) {
            return error.what();
        }
        return "";
    };
    EXPECT_EQ(cause(GridQuery{without(good.grid, {Cell::at(5)}), 17}),
              "the grid is not solved: 1 of its cells is blank");
    EXPECT_EQ(cause(GridQuery{twin::grid_of(std::string(81, '1')), 17}),
              "the grid is not solved: it has two 1s in row 1, at r1c1 and r1c2");
    EXPECT_EQ(cause(GridQuery{good.grid, 82}), "the number of clues must be from 0 to 81, not 82");
    EXPECT_EQ(cause(GridQuery{good.grid, -1}), "the number of clues must be from 0 to 81, not -1");
    Grid wrong;
    wrong.put({0, 0}, good.grid.get({0, 1}));
    EXPECT_TRUE(cause(GridQuery{.grid = good.grid, .within = wrong})
                    .starts_with("the puzzle to search within has"));
    EXPECT_EQ(cause(WalkQuery{{good.grid, 2}, 0, 3241}),
              "rank 3241 is past the end: there are 3240 ways to choose 2 of 81 cells");
    EXPECT_EQ(cause(WalkQuery{{good.grid, 2}, 9, 8}), "the first rank, 9, is past the last, 8");
}

TEST(GridSearchPublicData, FindsAKnownSeventeenAndNoSixteenInItsGrid) {
    SKIP_WITHOUT_DATA("sudoku/17_clue.txt");
    std::string line;
    std::ifstream(testing::data_path("sudoku/17_clue.txt")) >> line;
    const Grid grid = *solve(twin::grid_of(line)).solution;
    EXPECT_EQ(std::ranges::count(found_by(Finder(GridQuery{grid, 17}), {.threads = 0}), line), 1);
    EXPECT_EQ(found_by(Finder(GridQuery{grid, 16})), Lines{});
}

}  // namespace
}  // namespace gridwright::sudoku
