#include "gridwright/sudoku/canon.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <functional>

#include "sudoku/classic/canon/brute_force.hpp"
#include "sudoku/classic/canon/views.hpp"
#include "sudoku/twin.hpp"
#include "support/shared_data.hpp"

namespace gridwright::sudoku {
namespace {

constexpr int all_arrangements = 2 * 1296 * 1296;

Grid grid_by(const std::function<int(int row, int column)>& digit) {
    Grid grid;
    for (int index = 0; index < cell_count; ++index) {
        grid.put(Cell::at(index), digit(index / 9, index % 9));
    }
    return grid;
}

// The solved grid with the most automorphisms.
int shifted(int row, int column) {
    return 1 + (column + row / 3) % 3 + 3 * ((column / 3 + row) % 3);
}

// Some rows and columns of a solved grid, thinned out: empty lines and ties are common.
Grid random_fragment(core::Rng& rng) {
    const Grid solution = rng.chance(0.5) ? twin::random_solution(rng) : grid_by(shifted);
    const int rows = rng.below(512);
    const int columns = rng.below(512) | rng.below(512);
    const double kept = rng.chance(0.5) ? 1 : 0.4;
    return grid_by([&](int row, int column) {
        const bool inside = (rows >> row & columns >> column & 1) != 0;
        return inside && rng.chance(kept) ? solution.get({row, column}) : 0;
    });
}

void expect_as_brute_force(const Grid& grid) {
    SCOPED_TRACE(grid.to_string());
    const twin::BruteForceCanon expected(grid);
    const Canonical actual = canonicalize(grid);
    EXPECT_EQ(actual.form, expected.form());
    EXPECT_EQ(actual.automorphisms, expected.ties());
}

void expect_same_for_an_equivalent(const Grid& grid, std::uint64_t seed) {
    SCOPED_TRACE(grid.to_string());
    const Grid other = shuffle(grid, seed);
    const Canonical actual = canonicalize(other);
    const Canonical expected = canonicalize(grid);
    EXPECT_EQ(actual.form, expected.form);
    EXPECT_EQ(actual.automorphisms, expected.automorphisms);
    EXPECT_EQ(actual.transformation.apply(other), actual.form);
    EXPECT_EQ(canonical_form(actual.form), actual.form);
}

TEST(Canon, EqualsBruteForceOnPuzzlesAndASolvedGrid) {
    core::Rng rng(1);
    for (const int givens : {12, 17, 24, 36, 70, 81}) {
        expect_as_brute_force(twin::keep_random_cells(twin::random_solution(rng), givens, rng));
    }
}

TEST(Canon, EqualsBruteForceWhereLinesAreEmptyOrAlike) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        core::Rng rng(seed);
        expect_as_brute_force(random_fragment(rng));
    }
}

TEST(Canon, IsTheSameForEquivalentGrids) {
    for (std::uint64_t seed = 0; seed < 410 && !HasFailure(); ++seed) {
        core::Rng rng(seed);
        const int givens = static_cast<int>(seed % 82);
        expect_same_for_an_equivalent(random_fragment(rng), seed);
        expect_same_for_an_equivalent(
            twin::keep_random_cells(twin::random_solution(rng), givens, rng), seed);
    }
}

TEST(Canon, EveryKernelFindsTheSame) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        core::Rng rng(seed);
        const Grid grid =
            seed % 2 == 0 ? random_fragment(rng)
                          : twin::keep_random_cells(twin::random_solution(rng), rng.below(50), rng);
        const canon::Views views(grid);
        const canon::Smallest expected = canon::search_by_rows(views, simd::Isa::portable);
        for (const simd::Isa isa : simd::supported_isas()) {
            const canon::Smallest actual = canon::search_by_rows(views, isa);
            ASSERT_EQ(actual.form, expected.form) << grid;
            ASSERT_EQ(actual.arrangement, expected.arrangement) << grid;
            ASSERT_EQ(actual.arrangement_count, expected.arrangement_count) << grid;
        }
    }
}

TEST(Canon, BothSearchesAgreeOnSolvedGrids) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        core::Rng rng(seed);
        const Grid grid = seed == 0 ? grid_by(shifted) : twin::random_solution(rng);
        const canon::Smallest expected = canon::search_by_rows(canon::Views(grid));
        const Canonical actual = canonicalize(grid);
        ASSERT_EQ(actual.form, expected.form) << grid;
        ASSERT_EQ(actual.automorphisms, expected.arrangement_count) << grid;
        ASSERT_EQ(actual.transformation.apply(grid), actual.form) << grid;
    }
}

TEST(Canon, CountsTheAutomorphismsOfVerySymmetricGrids) {
    const auto count_where = [](const std::function<bool(int, int)>& kept) {
        const auto digit = [&](int row, int column) {
            return kept(row, column) ? shifted(row, column) : 0;
        };
        return canonicalize(grid_by(digit)).automorphisms;
    };
    // Where no digit repeats, it is all the arrangements over the places that the shape can take.
    EXPECT_EQ(count_where([](int, int) { return false; }), all_arrangements);
    EXPECT_EQ(count_where([](int row, int column) { return row + column == 0; }),
              all_arrangements / 81);
    EXPECT_EQ(count_where([](int row, int) { return row == 4; }), all_arrangements / 18);
    EXPECT_EQ(count_where([](int row, int column) { return row < 3 && column < 3; }),
              all_arrangements / 9);
    EXPECT_EQ(count_where([](int, int) { return true; }), 648);
}

TEST(Canon, GivesAbsentDigitsTheLastNames) {
    Grid grid;
    grid.put({0, 0}, 5);
    const Canonical canonical = canonicalize(grid);
    EXPECT_EQ(canonical.form.to_string(), std::string(80, '.').append("1"));
    EXPECT_EQ(canonical.transformation.digits(), (std::array{2, 3, 4, 5, 1, 6, 7, 8, 9}));
}

TEST(Canon, RefusesExactlyTheGridsWithAClash) {
    for (int index = 0; index < cell_count; ++index) {
        const Cell cell = Cell::at(index);
        const int digit = 1 + index % 9;
        Grid grid;
        grid.put({4, 7}, digit);
        grid.put(cell, digit);
        if (cell != Cell(4, 7) && (cell.row() == 4 || cell.column() == 7 || cell.box() == 5)) {
            EXPECT_THROW((void)canonical_form(grid), Error) << grid;
        } else {
            EXPECT_EQ(canonical_form(grid).given_count(), grid.given_count());
        }
    }
    EXPECT_THROW((void)canonicalize(grid_by([](int, int) { return 9; })), Error);
}

TEST(CanonPublicData, RandomEquivalentsOfThe17CluePuzzlesGiveOneFormEach) {
    SKIP_WITHOUT_DATA("sudoku/17_clue.txt");
    std::ifstream lines(testing::data_path("sudoku/17_clue.txt"));
    SeenForms seen;
    std::uint64_t index = 0;
    for (std::string line; lines >> line; ++index) {
        const Grid puzzle = twin::grid_of(line);
        ASSERT_TRUE(seen.insert(canonical_form(shuffle(puzzle, 1, index)))) << line;
        ASSERT_FALSE(seen.insert(canonical_form(shuffle(puzzle, 2, index)))) << line;
    }
    EXPECT_EQ(seen.size(), 49'158U);
}

}  // namespace
}  // namespace gridwright::sudoku
