#include "gridwright/sudoku/transformation.hpp"

#include <gtest/gtest.h>

#include <map>

#include "sudoku/twin.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::sudoku {
namespace {

TEST(Transformation, TransposesThenReordersThenRenames) {
    const Transformation change(true, {2, 0, 1, 3, 4, 5, 6, 7, 8}, {8, 7, 6, 5, 4, 3, 2, 1, 0},
                                {2, 3, 1, 4, 5, 6, 7, 8, 9});
    Grid grid;
    grid.put({7, 0}, 1);
    Grid expected;
    expected.put({1, 1}, 2);
    EXPECT_EQ(change.apply(grid), expected);
    EXPECT_EQ(change.to_string(), "T:r312456789:c987654321:d231456789");
    EXPECT_EQ(Transformation().apply(grid), grid);
}

TEST(Transformation, InvertsComposesAndReadsItsOwnText) {
    const Grid solution = twin::grid_of(testing::unique_solution);
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Transformation first = Transformation::random(seed, 0);
        const Transformation second = Transformation::random(seed, 1);
        const Grid changed = first.apply(solution);
        ASSERT_TRUE(changed.is_solved()) << first;
        ASSERT_EQ(first.inverse().apply(changed), solution) << first;
        ASSERT_EQ(first.then(second).apply(solution), second.apply(changed)) << first;
        ASSERT_EQ(first.then(first.inverse()), Transformation());
        ASSERT_EQ(Transformation::parse(first.to_string()), first);
    }
}

TEST(Transformation, RandomOnesAreEvenlySpread) {
    constexpr int draws = 40'000;
    std::map<Transformation::Order, int> rows;
    std::map<Transformation::Order, int> columns;
    std::map<std::pair<bool, int>, int> others;
    for (int index = 0; index < draws; ++index) {
        const Transformation drawn = Transformation::random(7, index);
        ++rows[drawn.rows()];
        ++columns[drawn.columns()];
        ++others[{drawn.transposes(), drawn.digits()[0]}];
    }
    EXPECT_EQ(rows.size(), 1296U);
    EXPECT_EQ(columns.size(), 1296U);
    ASSERT_EQ(others.size(), 18U);
    for (const auto& [choice, count] : others) {
        EXPECT_NEAR(count, draws / 18.0, 200);
    }
}

TEST(Transformation, ASeedGivesTheSameOneEverywhere) {
    EXPECT_EQ(Transformation::random(1, 2).to_string(), "T:r456231987:c231546987:d361548792");
}

TEST(Transformation, RefusesWhatWouldBreakTheRules) {
    const Transformation::Order lines = Transformation().rows();
    const Transformation::Order digits = Transformation().digits();
    EXPECT_THROW(Transformation(false, {3, 1, 2, 0, 4, 5, 6, 7, 8}, lines, digits), Error);
    EXPECT_THROW(Transformation(false, lines, {0, 0, 2, 3, 4, 5, 6, 7, 8}, digits), Error);
    EXPECT_THROW(Transformation(false, lines, {-1, 1, 2, 3, 4, 5, 6, 7, 8}, digits), Error);
    EXPECT_THROW(Transformation(false, lines, lines, lines), Error);
    for (const char* text :
         {"", "X:r123456789:c123456789:d123456789", "N:c123456789:r123456789:d123456789",
          "N:r123456789:c123456789:d123456789 ", "N:r123456789:c123456789:d12345678x",
          "N:r423156789:c123456789:d123456789"}) {
        EXPECT_THROW((void)Transformation::parse(text), Error) << text;
    }
}

}  // namespace
}  // namespace gridwright::sudoku
