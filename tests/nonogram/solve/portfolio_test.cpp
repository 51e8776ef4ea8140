#include "nonogram/solve/portfolio.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "nonogram/network/walk.hpp"
#include "nonogram/puzzles.hpp"
#include "nonogram/solve/corner_swap.hpp"
#include "nonogram/solve/deducer.hpp"

namespace gridwright::nonogram {
namespace {

/// Small regions never reach a Portfolio through `solve`, so these tests give them to it directly.
class SmallRegions : public ::testing::Test {
protected:
    template <class Check>
    void for_each_region(Check check) {
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            SCOPED_TRACE(seed);
            const Nonogram puzzle = small_puzzle(seed);
            Deducer deducer(puzzle, deadline);
            if (deducer.apply_line_logic() != Outcome::consistent) {
                continue;
            }
            const std::optional<Remainder> rest = deducer.remainder();
            for (const Network& region : rest->regions) {
                std::set<Filling> solutions;
                for (Walk walk(region, deadline); walk.next(UINT64_MAX) == Outcome::consistent;) {
                    solutions.insert(walk.solution());
                }
                check(region, solutions);
            }
        }
    }

    Limits limits;
    core::Deadline deadline{limits};
    Statistics statistics;
};

TEST_F(SmallRegions, GetTheirFirstAndSecondSolutionsFromAFinder) {
    std::array<int, 3> seen{};
    for_each_region([&](const Network& region, const std::set<Filling>& solutions) {
        ++seen[std::min<std::size_t>(solutions.size(), 2)];
        Portfolio portfolio(region, {&deadline, &statistics});
        ASSERT_EQ(portfolio.find() == Outcome::consistent, !solutions.empty());
        if (!solutions.empty()) {
            const Filling first = portfolio.solution();
            ASSERT_TRUE(solutions.contains(first));
            ASSERT_EQ(portfolio.find_other(first) == Outcome::consistent, solutions.size() > 1);
            EXPECT_TRUE(solutions.contains(portfolio.solution()));
            EXPECT_EQ(portfolio.solution() != first, solutions.size() > 1);
        }
    });
    EXPECT_GT(seen[0] + seen[1], 5);
    EXPECT_GT(std::ranges::min(seen), 0);
}

TEST_F(SmallRegions, GiveACellAValueExactlyIfSomeSolutionDoes) {
    for_each_region([&](const Network& region, const std::set<Filling>& solutions) {
        Portfolio portfolio(region, {&deadline, &statistics});
        for (const CellId cell : region.open_cells()) {
            const Value value = highest_value(region.values[cell]);
            const Restriction wanted{cell, only(value)};
            const bool exists = std::ranges::any_of(
                solutions, [&](auto& filling) { return filling[cell] == value; });
            ASSERT_EQ(portfolio.find({&wanted, 1}) == Outcome::consistent, exists);
            ASSERT_TRUE(!exists || (portfolio.solution()[cell] == value &&
                                    (portfolio.possible_values()[cell] & only(value)) != 0));
        }
    });
}

TEST_F(SmallRegions, MostlyHaveASecondSolutionOneRectangleAway) {
    int ambiguous = 0;
    int swapped = 0;
    for_each_region([&](const Network& region, const std::set<Filling>& solutions) {
        for (const Filling& first : solutions) {
            const std::optional<Filling> other = swap_corners(region, first, deadline);
            ASSERT_TRUE(!other || (solutions.contains(*other) && *other != first));
            ambiguous += solutions.size() > 1 ? 1 : 0;
            swapped += other ? 1 : 0;
        }
    });
    EXPECT_GT(swapped, ambiguous * 3 / 4);
}

}  // namespace
}  // namespace gridwright::nonogram
