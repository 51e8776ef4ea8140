#include "sudoku/classic/find/hitting_sets.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "sudoku/classic/find/last_band_needs.hpp"

namespace gridwright::sudoku {
namespace {

/// Twelve cells, six on each side of the line between the bands.
constexpr int lowest_cell = 21;

struct Problem {
    std::vector<BandCells> sets;
    Caps caps;
    Choice family;
};

Problem random_problem(core::Rng& rng) {
    const auto cells = [&] { return (rng.next() & 0xFFF) << lowest_cell; };
    Problem problem = {{}, {1 + rng.below(6), rng.below(7)}, {0, cells(), rng.below(8)}};
    problem.family.free |= cells();
    for (int count = rng.below(12); count > 0; --count) {
        const BandCells set = cells();
        problem.sets.push_back(rng.chance(0.3) ? set & cells() : set);
    }
    // More sets than have a bit each.
    for (int count = rng.chance(0.2) ? 90 : 0; count > 0; --count) {
        const BandCells set = cells();
        problem.sets.push_back(set | cells());
    }
    return problem;
}

std::vector<BandCells> by_trying_all(const Problem& problem) {
    std::vector<BandCells> found;
    for (BandCells bits = 0; bits < 0x1000; ++bits) {
        const BandCells cells = bits << lowest_cell;
        if ((cells & ~problem.family.free) == 0 && std::popcount(cells) == problem.family.left &&
            std::popcount(bits & 0x3F) <= problem.caps[0] &&
            std::popcount(bits >> 6) <= problem.caps[1] &&
            std::ranges::all_of(problem.sets, [&](BandCells set) { return (set & cells) != 0; })) {
            found.push_back(cells);
        }
    }
    return found;
}

TEST(HittingSets, AreThoseThatTryingAllFindsWholeOrInParts) {
    std::size_t total = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        core::Rng rng(seed);
        const Problem problem = random_problem(rng);
        HittingSets search(problem.caps, [] { return true; });
        search.sets() = problem.sets;
        std::vector<Choice> parts = {problem.family};
        for (int depth = seed % 4; depth > 0; --depth) {
            for (const Choice& family : std::exchange(parts, {})) {
                search.split(family, parts);
            }
        }
        std::vector<BandCells> found;
        for (const Choice& family : parts) {
            search.enumerate(family, [&](BandCells cells) {
                found.push_back(cells);
                return true;
            });
        }
        std::ranges::sort(found);
        ASSERT_EQ(found, by_trying_all(problem)) << "seed " << seed;
        total += found.size();
    }
    EXPECT_GT(total, 5000U);
}

TEST(HittingSets, TheQuickTestOfTheLastBandIsExactWhileItsSetsAreFew) {
    std::array<int, 2> answers = {};
    for (int seed = 0; seed < 600; ++seed) {
        core::Rng rng(seed);
        const bool are_few = seed % 10 != 0;
        const BandCells pair_clues = rng.next() >> 10;
        std::vector<SplitSet> sets(are_few ? 200 : 2000);
        Problem rest = {{}, {6, 6}, {0, BandCells{0xFFF} << lowest_cell, 1 + rng.below(5)}};
        for (SplitSet& set : sets) {
            for (int cells = 0; cells < (are_few ? 4 : 7); ++cells) {
                set.in_pair |= BandCells{1} << rng.below(54);
                set.in_last |= BandCells{1} << rng.below(12);
            }
            if ((set.in_pair & pair_clues) == 0) {
                rest.sets.push_back(set.in_last << lowest_cell);
            }
        }
        std::ranges::sort(sets, {}, [](const SplitSet& set) {
            return std::pair(std::popcount(set.in_last), set.in_last);
        });
        const bool may_be_met = LastBandNeeds(sets).may_be_met(pair_clues, rest.family.left);
        const bool is_met = !by_trying_all(rest).empty();
        ASSERT_TRUE(are_few ? may_be_met == is_met : may_be_met || !is_met) << "seed " << seed;
        ++answers[is_met ? 1 : 0];
    }
    EXPECT_GT(std::ranges::min(answers), 100);
}

TEST(HittingSets, SamplesAverageToTheirNumber) {
    constexpr int paths = 2000;
    for (int seed = 0; seed < 20; ++seed) {
        core::Rng rng(seed);
        const Problem problem = random_problem(rng);
        HittingSets search(problem.caps, [] { return true; });
        search.sets() = problem.sets;
        double sum = 0;
        for (int path = 0; path < paths; ++path) {
            sum += search.sample(problem.family, rng).hitting_sets;
        }
        const auto count = static_cast<double>(by_trying_all(problem).size());
        EXPECT_NEAR(sum / paths, count, 0.2 * count) << "seed " << seed;
    }
}

}  // namespace
}  // namespace gridwright::sudoku
