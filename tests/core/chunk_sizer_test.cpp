#include "core/chunk_sizer.hpp"

#include <gtest/gtest.h>

namespace gridwright::core {
namespace {

TEST(ChunkSizer, StartsSmallAndFollowsThePaceWithinItsBounds) {
    using std::chrono::milliseconds;
    ChunkSizer sizer(1000);
    EXPECT_EQ(sizer.size(), 128U);
    sizer.record(128, milliseconds(0));
    EXPECT_EQ(sizer.size(), 1000U);
    sizer.record(0, milliseconds(50));
    EXPECT_EQ(sizer.size(), 1000U);
    sizer.record(1000, milliseconds(20));
    EXPECT_NEAR(static_cast<double>(sizer.size()), 400, 1);
    sizer.record(400, milliseconds(5000));
    EXPECT_EQ(sizer.size(), 128U);
    EXPECT_EQ(ChunkSizer(10).size(), 10U);
}

}  // namespace
}  // namespace gridwright::core
