#include <gtest/gtest.h>

#include <set>

#include "sudoku/clash.hpp"
#include "sudoku/classic/count/kernel.hpp"
#include "sudoku/classic/count/plan.hpp"
#include "sudoku/classic/count/stages.hpp"
#include "sudoku/twin.hpp"

namespace gridwright::sudoku::counting {
namespace {

void expect_twins_count(const Grid& puzzle) {
    SCOPED_TRACE(puzzle);
    const std::size_t expected = twin::solutions(puzzle, SIZE_MAX).size();
    for (const simd::Isa isa : simd::supported_isas()) {
        EXPECT_EQ(count_by_layouts(puzzle, {}, isa).count, expected) << simd::name(isa);
    }
}

/// A solved grid less some whole digits, rows and columns, which is what gives symmetries.
Grid symmetric_puzzle(core::Rng& rng) {
    const int digits = rng.below(5);
    const int rows = rng.below(5 - digits);
    const int columns = rng.below(5 - digits - rows / 2);
    const int first_row = rng.below(7);
    const int first_column = rng.below(7);
    Grid puzzle = twin::random_solution(rng);
    for (int index = 0; index < cell_count; ++index) {
        const Cell cell = Cell::at(index);
        if (puzzle.get(cell) <= digits ||
            (cell.row() >= first_row && cell.row() < first_row + rows) ||
            (cell.column() >= first_column && cell.column() < first_column + columns)) {
            puzzle.put(cell, 0);
        }
    }
    return puzzle;
}

TEST(Splits, EachHasSixDealsAndCrossesThirtySix) {
    std::array<std::set<Deal>, split_count> deals;
    for (const Deal deal : all_deals()) {
        deals.at(split_of(deal)).insert(deal);
    }
    for (Split split = 0; split < split_count; ++split) {
        EXPECT_EQ(deals[split].size(), 6U);
        EXPECT_EQ(splits_crossing(split).size(), 36U);
    }
}

TEST(Chute, AnEmptyOneHasTwoOrbits) {
    const Chute chute(Grid(), 0);
    EXPECT_EQ(chute.layouts().size() * chute.symmetry(), 1680U * 56);
    const std::vector<Orbit> orbits = chute.orbits(0x1FF);
    ASSERT_EQ(orbits.size(), 2U);
    // Either the three digits of each line stay together, or none do.
    EXPECT_EQ((std::set{orbits[0].size, orbits[1].size}), (std::set{280U * 2, 280U * 54}));
}

TEST(LayoutSum, AgreesWithTheTwinOnRandomPuzzles) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        core::Rng rng(seed);
        if (const Grid puzzle = twin::random_puzzle(rng); !find_clash(puzzle)) {
            expect_twins_count(puzzle);
        }
    }
}

TEST(LayoutSum, AgreesWithTheTwinOnSymmetricPuzzles) {
    std::set<unsigned> symmetries;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        core::Rng rng(seed);
        const Grid puzzle = symmetric_puzzle(rng);
        expect_twins_count(puzzle);
        symmetries.insert(make_plan(puzzle).symmetry);
    }
    EXPECT_GE(symmetries.size(), 4U);
}

TEST(LayoutSum, FindsNothingInASparseUnsolvablePuzzle) {
    EXPECT_EQ(count_by_layouts(twin::sparse_unsolvable(), {}).count, 0);
}

TEST(SumKernel, ProductsAreExactUpToTheGreatestCount) {
    const std::vector<Pick> picks(5, Pick{});
    for (const int most : {1, 181, 182, 288}) {
        std::array<Lanes, 1> cell;
        cell[0].counts.fill(static_cast<std::int16_t>(most));
        const Row row = {cell, most};
        for (const simd::Isa isa : simd::supported_isas()) {
            EXPECT_EQ(sum_kernel_for(isa).sum_products({row, row, row}, picks),
                      std::uint64_t{5} * unit_size * most * most * most);
        }
    }
}

}  // namespace
}  // namespace gridwright::sudoku::counting
