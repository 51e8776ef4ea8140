#include "gridwright/sudoku/grids.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "gridwright/sudoku/canon.hpp"
#include "gridwright/sudoku/solutions.hpp"
#include "sudoku/classic/find/found.hpp"
#include "sudoku/classic/grids/chutes.hpp"
#include "sudoku/twin.hpp"

namespace gridwright::sudoku {
namespace {

Grid first_cells(const Grid& grid, int count) {
    Grid kept;
    for (int cell = 0; cell < count; ++cell) {
        kept.put(Cell::at(cell), grid.digits()[cell]);
    }
    return kept;
}

TEST(Grids, ABandsClassIsThatOfItsCanonicalForm) {
    const auto& classes = grids::ChuteClasses::get();
    EXPECT_EQ(std::ranges::max(classes.classes), Grids::band_count - 1);
    for (int seed = 0; seed < 200; ++seed) {
        core::Rng rng(seed);
        const Grid grid = twin::random_solution(rng);
        grids::Cells cells;
        std::ranges::copy(grid.digits(), cells.begin());
        int lowest = Grids::band_count;
        for (int chute = 0; chute < 6; ++chute) {
            lowest =
                std::min<int>(lowest, classes.classes[classes.code(cells, {chute < 3, chute % 3})]);
        }
        EXPECT_TRUE(std::ranges::equal(classes.smallest_band(lowest),
                                       first_cells(canonical_form(grid), 27).digits()))
            << grid;
    }
}

/// The twin completes the first five rows in every way, and keeps what is its own canonical form.
TEST(Grids, AUnitHasExactlyTheCanonicalFormsInOrder) {
    std::size_t total = 0;
    for (const auto& [band, from] :
         {std::pair(1, 0U), {2, 3U}, {3, 40U}, {29, 700U}, {120, 5U}, {260, 1500U}, {330, 100U}}) {
        SCOPED_TRACE(band);
        const Grids grids(band, band);
        const std::uint64_t unit =
            grids.finder().run([](const Grid&) {}, {.limit = 1, .first_unit = from}).next_unit;
        const FindOptions units = {.first_unit = unit, .last_unit = unit + 1};
        const Lines listed = found_by(grids.finder(), units);
        ASSERT_EQ(grids.count(units), listed.size());
        ASSERT_FALSE(listed.empty());
        EXPECT_EQ(listed, sorted(listed));
        const std::string start = listed[listed.size() / 2].substr(0, 46);
        Lines expected;
        for (const Grid& grid : sudoku::Solutions(twin::grid_of(start + std::string(35, '.')))) {
            if (canonical_form(grid) == grid) {
                expected.push_back(grid.to_string());
            }
        }
        Lines own;
        std::ranges::copy_if(listed, std::back_inserter(own),
                             [&](const std::string& line) { return line.starts_with(start); });
        EXPECT_EQ(own, sorted(expected));
        total += own.size();
    }
    EXPECT_GT(total, 100U);
}

TEST(GridsThreads, TheLastBandIsOneCanonicalGridWhichCanBeSearched) {
    const Grids last(416, 416);
    const Lines listed = found_by(last.finder(), {.threads = 2});
    ASSERT_EQ(listed.size(), 1U);
    EXPECT_EQ(canonical_form(twin::grid_of(listed[0])).to_string(), listed[0]);
    EXPECT_EQ(last.count({.threads = 2}), 1U);
    const GridsQuery query = {.each = {.puzzles = {.grid = {}, .clues = 80}}};
    EXPECT_EQ(found_by(query.in(last)), found_by(query.in(twin::grid_of(listed[0]))));
}

TEST(Grids, RefusesBadBandsAndGivesNoCountWhenCutShort) {
    EXPECT_THROW(Grids(0, 1), Error);
    EXPECT_THROW(Grids(1, 417), Error);
    EXPECT_THROW(Grids(3, 2), Error);
    EXPECT_EQ(Grids(1, 1).count({.limits = {.timeout = std::chrono::seconds(0)}}), std::nullopt);
}

/// The figure is GPenet's, from sk_minlexsol.
TEST(GridsPublicData, TheFirstBandHasThePublishedCount) {
    EXPECT_EQ(Grids(1, 1).count(), 1'007'170U);
}

}  // namespace
}  // namespace gridwright::sudoku
