#include "nonogram/count/meeting.hpp"

#include <gtest/gtest.h>

#include "nonogram/network/walk.hpp"
#include "nonogram/puzzles.hpp"
#include "nonogram/solve/deducer.hpp"

namespace gridwright::nonogram {
namespace {

TEST(Meeting, CountsWhatAWalkLists) {
    const Limits limits;
    const core::Deadline deadline(limits);
    core::Pacer pacer(deadline);
    int ambiguous = 0;
    int given_up = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        core::Rng rng(seed);
        const Nonogram board =
            noise(4 + rng.below(6), 4 + rng.below(6), seed, 0.35, 1 + rng.below(3));
        const Nonogram puzzle = seed % 4 == 0 ? disturbed(board, rng) : board;
        Deducer deducer(puzzle, deadline);
        if (deducer.apply_line_logic() != Outcome::consistent) {
            continue;
        }
        const Remainder rest = deducer.remainder().value();
        for (const Network& region : rest.regions) {
            std::uint64_t listed = 0;
            for (Walk walk(region, deadline); walk.next(UINT64_MAX) == Outcome::consistent;) {
                ++listed;
            }
            ASSERT_TRUE(Meeting::can_take(region));
            Meeting meeting(region);
            given_up += meeting.count(3, pacer) ? 0 : 1;
            ASSERT_EQ(meeting.count(SIZE_MAX, pacer), listed) << "seed " << seed;
            ambiguous += listed > 2 ? 1 : 0;
        }
    }
    EXPECT_GT(ambiguous, 50);
    EXPECT_GT(given_up, 20);
}

TEST(Meeting, GivesUpRatherThanOverflow) {
    const Limits limits;
    const core::Deadline deadline(limits);
    core::Pacer pacer(deadline);
    const Nonogram puzzle(std::vector<Clue>(60, {1}), std::vector<Clue>(4, Clue(15, 1)));
    const Network region = deduce_fully(puzzle, deadline).rest->regions.at(0);
    ASSERT_TRUE(Meeting::can_take(region));
    EXPECT_FALSE(Meeting(region).count(SIZE_MAX, pacer));
}

}  // namespace
}  // namespace gridwright::nonogram
