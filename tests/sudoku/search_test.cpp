#include "gridwright/sudoku/search.hpp"

#include <gtest/gtest.h>

#include <ranges>
#include <vector>

#include "sudoku/twin.hpp"

namespace gridwright::sudoku {
namespace {

static_assert(std::ranges::forward_range<Digits>);

bool fits(Grid grid, Cell cell, int digit) {
    if (grid.get(cell) != 0) {
        return grid.get(cell) == digit;
    }
    for (int i = 0; i < 9; ++i) {
        const Cell in_box(cell.row() / 3 * 3 + i / 3, cell.column() / 3 * 3 + i % 3);
        for (const Cell other : {Cell(cell.row(), i), Cell(i, cell.column()), in_box}) {
            if (grid.get(other) == digit) {
                return false;
            }
        }
    }
    return true;
}

TEST(Digits, ListsItsMembersInOrder) {
    const Digits digits = Digits::from_bits(1U << 25 | 0b1'0100'0001);
    EXPECT_EQ(std::vector(digits.begin(), digits.end()), (std::vector{1, 7, 9}));
    EXPECT_EQ(digits.size(), 3);
    EXPECT_FALSE(digits.contains(0));
    EXPECT_FALSE(digits.contains(10));
    EXPECT_TRUE(Digits().empty());
}

TEST(Search, CandidatesAreTheDigitsThatNoPeerHolds) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        core::Rng rng(seed);
        const Grid solution = twin::random_solution(rng);
        const Grid puzzle = twin::keep_random_cells(solution, rng.below(82), rng);
        const Search search(puzzle);
        ASSERT_EQ(search.grid(), puzzle);
        for (int index = 0; index < cell_count; ++index) {
            const Cell cell = Cell::at(index);
            int count = 0;
            for (int digit = 1; digit <= 9; ++digit) {
                ASSERT_EQ(search.candidates(cell).contains(digit), fits(puzzle, cell, digit))
                    << "seed " << seed;
                count += fits(puzzle, cell, digit) ? 1 : 0;
            }
            ASSERT_EQ(search.candidate_count(cell), count) << "seed " << seed;
        }
    }
}

TEST(Search, RefusesADigitThatIsNoCandidateAndStaysAsItWas) {
    Search search;
    search.put({0, 0}, 4);
    const Search before = search;
    EXPECT_THROW(search.put({0, 5}, 4), Error);
    EXPECT_THROW(search.put({0, 0}, 3), Error);
    EXPECT_THROW(search.put({5, 5}, 0), Error);
    EXPECT_EQ(search, before);
    EXPECT_EQ(search.get({0, 0}), 4);
}

TEST(Search, RefusesACellOfAnotherSizeOfGrid) {
    const Cell foreign(15, 15, 16);
    EXPECT_THROW((void)Search().get(foreign), Error);
    EXPECT_THROW((void)Search().candidates(foreign), Error);
    EXPECT_THROW(Search().put(foreign, 1), Error);
}

TEST(Search, RefusesAGridWithAClash) {
    EXPECT_THROW(Search(twin::grid_of("11" + std::string(79, '.'))), Error);
}

}  // namespace
}  // namespace gridwright::sudoku
