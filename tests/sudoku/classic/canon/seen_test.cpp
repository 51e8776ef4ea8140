#include "gridwright/sudoku/canon.hpp"

#include <gtest/gtest.h>

#include <set>

#include "core/random.hpp"

namespace gridwright::sudoku {
namespace {

// Grids of every density, each one cell away from the one before.
std::vector<Grid> similar_grids(std::size_t count) {
    core::Rng rng(1);
    std::vector<Grid> grids(1);
    while (grids.size() < count) {
        const bool filling = grids.size() / 800 % 2 == 0;
        const Cell cell = Cell::at(rng.below(cell_count));
        Grid next = grids.back();
        next.put(cell, filling ? 1 + rng.below(9) : 0);
        grids.push_back(next);
    }
    return grids;
}

TEST(SeenForms, AnswersAsASetOfStringsDoes) {
    const std::vector<Grid> grids = similar_grids(20'000);
    SeenForms seen;
    std::set<std::string> expected;
    for (const Grid& grid : grids) {
        ASSERT_EQ(seen.insert(grid), expected.insert(grid.to_string()).second) << grid;
    }
    for (const Grid& grid : grids) {
        ASSERT_FALSE(seen.insert(grid)) << grid;
    }
    EXPECT_EQ(seen.size(), expected.size());
}

}  // namespace
}  // namespace gridwright::sudoku
