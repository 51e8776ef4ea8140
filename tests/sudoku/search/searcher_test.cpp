#include "sudoku/search/searcher.hpp"

#include <gtest/gtest.h>

#include <array>
#include <stdexcept>

#include "sudoku/search/matchings.hpp"
#include "sudoku/search/random_solution.hpp"
#include "twin.hpp"

namespace gridwright::sudoku::search {
namespace {

using any_twin::Houses;
using any_twin::Marks;

/// The usual effort, then ones that go straight to matchings, and straight to clause learning.
constexpr std::array<Effort, 4> efforts = {
    {{}, {.plain = 0}, {.plain = 0, .informed = 0}, {.plain = 0, .informed = 0, .turn = 20}}};

std::multiset<Marks> search_all(const Rules& rules, const Marks& puzzle, const Effort& effort,
                                std::size_t limit) {
    const Limits limits;
    const core::Deadline deadline(limits);
    Searcher searcher(rules, deadline, effort);
    searcher.start(any_twin::cells_of(puzzle));
    std::multiset<Marks> found;
    std::vector<Digits> solution(puzzle.size());
    Step step = Step::found;
    while (found.size() < limit && (step = searcher.next(solution)) == Step::found) {
        found.insert(any_twin::marks_of(solution));
    }
    EXPECT_NE(step, Step::interrupted);
    return found;
}

/// Compares with the twin on loosened copies of a solution, which must give every kind of verdict.
void expect_twins_solutions(const Rules& rules, const Houses& houses, const Marks& solution,
                            double extra, int seeds) {
    constexpr std::size_t limit = 30;
    std::set<std::size_t> verdicts;
    for (int seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(::testing::Message() << "side " << rules.side() << ", seed " << seed);
        core::Rng rng(seed);
        const Marks puzzle =
            any_twin::loosened(solution, rules.side(), extra * (0.6 + 0.1 * (seed % 5)), rng);
        const std::set<Marks> expected = any_twin::solutions(houses, puzzle, limit);
        verdicts.insert(std::min<std::size_t>(expected.size(), 2));
        for (const Effort& effort : efforts) {
            const std::multiset<Marks> found = search_all(rules, puzzle, effort, limit);
            ASSERT_EQ(std::set(found.begin(), found.end()).size(), expected.size());
            ASSERT_TRUE(expected.size() == limit || std::ranges::equal(found, expected));
        }
    }
    EXPECT_EQ(verdicts.size(), 3U);
}

void expect_twins_solutions(Shape shape, double extra, int seeds) {
    const Limits limits;
    core::Rng rng(1);
    const auto solution = random_solution(shape, rng, core::Deadline(limits));
    expect_twins_solutions(shape, any_twin::houses_of(shape), any_twin::marks_of(solution.value()),
                           extra, seeds);
}

void expect_twins_solutions(const Rules& rules, const Houses& houses, double extra) {
    const int side = rules.side();
    const auto some =
        any_twin::solutions(houses, Marks(houses[0].size() * side, (1U << side) - 1), 1);
    ASSERT_FALSE(some.empty());
    expect_twins_solutions(rules, houses, *some.begin(), extra, 60);
}

Houses with_diagonals(Shape shape) {
    Houses houses = any_twin::houses_of(shape);
    const int side = shape.side();
    houses.resize(houses.size() + 2);
    for (int row = 0; row < side; ++row) {
        houses.end()[-2].push_back(row * side + row);
        houses.end()[-1].push_back(row * side + side - 1 - row);
    }
    return houses;
}

/// The rows, the columns, and a region for each letter.
Houses jigsaw(int side, std::string_view regions) {
    Houses houses(std::size_t{3} * side);
    for (int cell = 0; cell < side * side; ++cell) {
        houses[cell / side].push_back(cell);
        houses[side + cell % side].push_back(cell);
        houses[2 * side + regions[cell] - 'a'].push_back(cell);
    }
    return houses;
}

TEST(SudokuSearcher, FindsTheTwinsSolutionsInSmallGrids) {
    expect_twins_solutions(Shape(2, 2), 2.5, 60);
    expect_twins_solutions(Shape(2, 3), 3.6, 60);
    expect_twins_solutions(Shape(3, 2), 3.6, 40);
}

TEST(SudokuSearcher, FindsTheTwinsSolutionsInMiddlingGrids) {
    expect_twins_solutions(Shape(2, 4), 3.8, 30);
    expect_twins_solutions(Shape(3, 3), 3.8, 30);
}

TEST(SudokuSearcher, FindsTheTwinsSolutionsInLargeGrids) {
    expect_twins_solutions(Shape(3, 4), 3.2, 20);
    expect_twins_solutions(Shape(5, 5), 2, 15);
}

TEST(SudokuSearcher, TakesDiagonalsAsTwoMoreHouses) {
    const Rules small = Rules(Shape(2, 2)).with("diagonal");
    EXPECT_EQ(search_all(small, Marks(16, 0xF), {}, 1000).size(), 48U);
    expect_twins_solutions(Rules(Shape(2, 3)).with("diagonal"), with_diagonals(Shape(2, 3)), 4.4);
}

TEST(SudokuSearcher, TakesJigsawRegionsForBoxes) {
    const std::string_view regions = "aaabbaacbbdcccbddceeddeee";
    const std::vector<int> labels(regions.begin(), regions.end());
    expect_twins_solutions(Rules::of_side(5).with_regions(labels), jigsaw(5, regions), 3.5);
}

TEST(SudokuSearcher, CountsLatinSquares) {
    const Rules latin = Rules::of_side(4).with_regions({});
    for (const Effort& effort : efforts) {
        EXPECT_EQ(search_all(latin, Marks(16, 0xF), effort, 1000).size(), 576U);
    }
}

TEST(SudokuSearcher, GivesUpWhenItsBudgetIsSpent) {
    const Limits limits;
    const core::Deadline deadline(limits);
    const Puzzle empty(Shape(4, 4));
    std::vector<Digits> solution(256);
    for (Effort effort : efforts) {
        effort.budget = 10;
        Searcher searcher(empty.rules(), deadline, effort);
        searcher.start(empty.cells());
        EXPECT_EQ(searcher.next(solution), Step::interrupted);
    }
}

TEST(SudokuRules, CheckRefusesAWrongGrid) {
    const Shape shape(2, 3);
    core::Rng rng(1);
    const auto solution = any_twin::cells_of(any_twin::shifted_solution(shape, rng));
    const Puzzle empty(shape);
    EXPECT_NO_THROW(Geometry::of(shape).check(solution, empty.cells()));
    auto swapped = solution;
    std::swap(swapped[0], swapped[1]);
    EXPECT_THROW(Geometry::of(shape).check(swapped, empty.cells()), std::logic_error);
    EXPECT_THROW(Geometry::of(shape).check(solution, swapped), std::logic_error);
    EXPECT_THROW(Geometry::of(shape).check(empty.cells(), empty.cells()), std::logic_error);
}

TEST(SudokuMatchings, KeepJustTheLinksOfSomePermutation) {
    for (int seed = 0; seed < 300; ++seed) {
        core::Rng rng(seed);
        std::array<std::uint32_t, 5> links{};
        for (std::uint32_t& partners : links) {
            partners = rng.below(32);
        }
        std::array<std::uint32_t, 5> expected{};
        std::array<std::uint32_t, 5> order = {1, 2, 4, 8, 16};
        do {
            if (std::ranges::equal(order, links, std::bit_and())) {
                std::ranges::transform(order, expected, expected.begin(), std::bit_or());
            }
        } while (std::ranges::next_permutation(order).found);
        ASSERT_EQ(keep_matchable(links), expected[0] != 0) << seed;
        ASSERT_TRUE(expected[0] == 0 || links == expected) << seed;
    }
}

TEST(SudokuRandomSolution, ReachesEverySmallGrid) {
    const Limits limits;
    core::Rng rng(1);
    std::set<Marks> seen;
    for (int draw = 0; draw < 5000 && seen.size() < 288; ++draw) {
        seen.insert(any_twin::marks_of(*random_solution(Shape(2, 2), rng, core::Deadline(limits))));
    }
    EXPECT_EQ(seen, any_twin::solutions(Puzzle(Shape(2, 2)), 1000));
}

}  // namespace
}  // namespace gridwright::sudoku::search
