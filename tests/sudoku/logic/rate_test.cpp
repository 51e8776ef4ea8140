#include "gridwright/sudoku/rate.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "samples.hpp"
#include "sudoku/logic/techniques.hpp"
#include "support/shared_data.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::sudoku {
namespace {

TEST(SudokuRate, GivesEachSampleItsRatingAndTechnique) {
    for (const samples::Rated& sample : samples::rated) {
        const Rating rating = rate(Grid::parse(sample.puzzle));
        EXPECT_EQ(rating.status, Status::unique);
        EXPECT_EQ(rating.rating, sample.rating) << sample.puzzle;
        EXPECT_EQ(rating.technique, sample.technique) << sample.puzzle;
        EXPECT_EQ(rating.diamond, 1.2);
    }
}

TEST(SudokuRate, RatesOnlyPuzzlesWithOneSolution) {
    EXPECT_EQ(rate(Grid::parse(testing::puzzle_with_two_solutions)).status, Status::multiple);
    EXPECT_EQ(rate(Grid::parse(testing::puzzle_with_no_solution)).status, Status::none);
    EXPECT_EQ(rate(Grid()).rating, 0);
    Grid clash;
    clash.put({0, 0}, 5);
    clash.put({0, 8}, 5);
    EXPECT_THROW((void)rate(clash), Error);
    EXPECT_EQ(rate({&clash, 1})[0].status, Status::invalid);
}

TEST(SudokuRate, AFullGridNeedsNoStepAndALastCellTheLightest) {
    Grid grid = Grid::parse(testing::unique_solution);
    EXPECT_EQ(rate(grid).status, Status::unique);
    EXPECT_EQ(rate(grid).technique, std::nullopt);
    grid.put({4, 4}, 0);
    EXPECT_EQ(rate(grid).rating, 1.0);
    EXPECT_EQ(rate(grid).technique, Technique::full_house);
}

TEST(SudokuRate, EffortIsThePriceSquaredOverTheSinglesOnTheBoard) {
    // The last cell is a single four times over: by itself, and in each of its houses.
    Grid grid = Grid::parse(testing::unique_solution);
    grid.put({4, 4}, 0);
    EXPECT_EQ(rate(grid).effort, 0.3);
    grid.put({0, 0}, 0);
    EXPECT_EQ(rate(grid).effort, 0.4);
    // With no single on the board, a chain counts in full.
    const auto chain =
        std::ranges::find(samples::rated, Technique::x_chain, &samples::Rated::technique);
    EXPECT_GT(rate(Grid::parse(chain->puzzle)).effort, 6.6 * 6.6);
}

TEST(SudokuRate, OnlyClassicPuzzlesAreOnTheScale) {
    const Puzzle classic = Puzzle::parse(samples::rated[1].puzzle);
    const std::vector<Rating> ratings =
        rate(std::vector{classic, candidates(classic), Puzzle(Shape(2, 2))});
    EXPECT_EQ(describe(ratings[0]), describe(rate(*classic.to_grid())));
    EXPECT_TRUE(ratings[0].is_on_scale && !ratings[1].is_on_scale);
    EXPECT_EQ(ratings[1].rating, 0);
    EXPECT_GT(ratings[1].effort, 0);
    EXPECT_EQ(ratings[2].status, Status::multiple);
}

TEST(SudokuRate, AStopLeavesTheRatingUnknown) {
    const std::stop_source stop;
    stop.request_stop();
    const Rating rating =
        rate(Grid::parse(samples::rated[0].puzzle), {.limits = {.stop = stop.get_token()}});
    EXPECT_EQ(rating.status, Status::unknown);
    EXPECT_EQ(rating.rating, 0);
}

TEST(SudokuRate, LevelsCoverTheScale) {
    EXPECT_EQ(level_of(0), Level::easy);
    for (int tenths = 10; tenths <= 120; ++tenths) {
        const Band band = band_of(level_of(tenths / 10.0));
        EXPECT_TRUE(band.low <= tenths / 10.0 && tenths / 10.0 <= band.high) << tenths;
    }
}

TEST(SudokuRate, AChainCostsATenthMoreAtEachLimitOfLength) {
    for (int tenths = 0; const int limit : {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128}) {
        EXPECT_EQ(logic::length_surcharge(limit + 2), tenths);
        EXPECT_EQ(logic::length_surcharge(limit + 3), ++tenths);
    }
}

TEST(SudokuRateThreads, ABatchKeepsItsOrder) {
    std::vector<Grid> puzzles;
    puzzles.reserve(samples::rated.size());
    for (const samples::Rated& sample : samples::rated) {
        puzzles.push_back(Grid::parse(sample.puzzle));
    }
    const std::vector<Rating> ratings = rate(puzzles, {.threads = 3});
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        EXPECT_EQ(ratings[index].rating, samples::rated[index].rating);
    }
}

/// Checks each `stride`th puzzle of the file that is rated below `limit`, and its EP and ED if the
/// file has them.
void expect_published_ratings(const char* file, double limit, int stride) {
    std::ifstream lines(testing::data_path(file));
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream fields(line);
        std::string puzzle;
        Rating published;
        fields >> puzzle >> published.rating;
        if (published.rating < limit && number++ % stride == 0) {
            const Rating rating = rate(Grid::parse(puzzle));
            EXPECT_EQ(rating.rating, published.rating) << puzzle;
            if (fields >> published.pearl >> published.diamond) {
                EXPECT_EQ(std::pair(rating.pearl, rating.diamond),
                          std::pair(published.pearl, published.diamond))
                    << puzzle;
            }
        }
    }
    EXPECT_GT(number, 100);
}

TEST(SudokuRatePublicData, AgreesOnEveryTechnique) {
    SKIP_WITHOUT_DATA("sudoku-rated/se_by_technique.tsv");
    expect_published_ratings("sudoku-rated/se_by_technique.tsv", 11.1, 1);
}

TEST(SudokuRatePublicData, AgreesBelowNine) {
    SKIP_WITHOUT_DATA("sudoku-rated/se_rated.tsv");
    expect_published_ratings("sudoku-rated/se_rated.tsv", 9.0, 5);
}

}  // namespace
}  // namespace gridwright::sudoku
