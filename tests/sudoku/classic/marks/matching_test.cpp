#include "sudoku/classic/marks/node_stack.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "core/random.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {
namespace {

/// Hall's theorem: a house is unfillable exactly when some k cells have fewer than k digits.
bool some_cells_lack_digits(const Candidates& node, const auto& house) {
    for (unsigned cells = 1; cells < 512; ++cells) {
        unsigned digits = 0;
        for (int i = 0; i < 9; ++i) {
            digits |= (cells >> i & 1U) != 0 ? node.words[house[i]] : 0U;
        }
        if (std::popcount(digits) < std::popcount(cells)) {
            return true;
        }
    }
    return false;
}

TEST(Matching, AgreesWithHallsTheorem) {
    int unfillable = 0;
    constexpr int trials = 1000;
    for (int seed = 0; seed < trials; ++seed) {
        core::Rng rng(seed);
        Candidates node;
        node.words.fill(all_digits);
        const auto& house = houses[rng.below(27)];
        for (const int cell : house) {
            const std::uint64_t bits = rng.next();
            node.words[cell] = (bits & bits >> 9 & all_digits) | digit_bit(1 + rng.below(9));
        }
        const bool expected = std::ranges::any_of(
            houses, [&](const auto& any) { return some_cells_lack_digits(node, any); });
        ASSERT_EQ(has_unfillable_house(node), expected) << "seed " << seed;
        unfillable += expected ? 1 : 0;
    }
    EXPECT_GT(unfillable, trials / 10);
    EXPECT_LT(unfillable, trials * 9 / 10);
}

}  // namespace
}  // namespace gridwright::sudoku
