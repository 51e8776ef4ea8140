#include "jobs/units.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <set>

#include "core/random.hpp"

namespace gridwright::jobs {
namespace {

Range random_range(core::Rng& rng) {
    const auto first = static_cast<std::uint64_t>(rng.below(60));
    return {first, first + rng.below(rng.chance(0.2) ? 40 : 5)};
}

std::vector<Range> plain_gaps(const std::set<std::uint64_t>& units, Range within) {
    std::vector<Range> gaps;
    for (std::uint64_t unit = within.first; unit < within.last; ++unit) {
        if (units.contains(unit)) {
            continue;
        }
        if (gaps.empty() || gaps.back().last != unit) {
            gaps.push_back({unit, unit});
        }
        ++gaps.back().last;
    }
    return gaps;
}

TEST(RangeSet, AgreesWithASetOfUnits) {
    core::Rng rng(1);
    for (int round = 0; round < 200; ++round) {
        RangeSet ranges;
        std::set<std::uint64_t> units;
        for (int step = 0; step < 20; ++step) {
            const Range added = random_range(rng);
            ranges.add(added);
            for (std::uint64_t unit = added.first; unit < added.last; ++unit) {
                units.insert(unit);
            }
            const Range within = random_range(rng);
            ASSERT_EQ(ranges.gaps(within), plain_gaps(units, within));
            ASSERT_EQ(ranges.count(within), std::distance(units.lower_bound(within.first),
                                                          units.lower_bound(within.last)));
        }
    }
}

TEST(RangeSet, ReachesTheLastUnitNumber) {
    constexpr std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
    RangeSet ranges;
    ranges.add({5, most});
    EXPECT_EQ(ranges.count({0, most}), most - 5);
    EXPECT_EQ(ranges.gaps({0, most}), (std::vector<Range>{{0, 5}}));
}

}  // namespace
}  // namespace gridwright::jobs
