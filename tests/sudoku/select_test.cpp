#include "gridwright/sudoku/select.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "gridwright/sudoku.hpp"

namespace gridwright::sudoku {
namespace {

using Indices = std::vector<std::size_t>;

/// The twin rates every puzzle in full.
class SudokuSelect : public ::testing::Test {
protected:
    SudokuSelect() {
        for (const Generated& made : generate(80, {.seed = 1})) {
            puzzles.emplace_back(made.puzzle);
        }
        ratings = rate(puzzles);
    }

    [[nodiscard]] Indices where(const std::function<bool(const Rating&)>& is_kept) const {
        Indices kept;
        for (std::size_t index = 0; index < ratings.size(); ++index) {
            kept.insert(kept.end(), is_kept(ratings[index]) ? 1 : 0, index);
        }
        EXPECT_FALSE(kept.empty());
        return kept;
    }

    std::vector<Puzzle> puzzles;
    std::vector<Rating> ratings;
};

TEST_F(SudokuSelect, BoundsThatEndARatingEarlyKeepWhatAWholeRatingWould) {
    for (const Band band : {Band{0, 4.4}, {7.1, 20}, {2, 2}, {2.6, 7.1}, {1.5, 20}}) {
        EXPECT_EQ(select(puzzles, {.rating = band}), where([&](const Rating& it) {
                      return it.rating >= band.low && it.rating <= band.high;
                  }));
    }
    for (int number = 0; number < level_count; ++number) {
        const auto level = static_cast<Level>(number);
        EXPECT_EQ(select(puzzles, {.level = level}),
                  where([&](const Rating& it) { return it.level == level; }));
    }
    for (const Rating& model : std::span(ratings).first(10)) {
        EXPECT_EQ(select(puzzles, {.technique = model.technique}),
                  where([&](const Rating& it) { return it.technique == model.technique; }));
    }
}

TEST_F(SudokuSelect, SortsStablyAndLimitsAfterThat) {
    Indices expected = where([](const Rating&) { return true; });
    std::ranges::stable_sort(expected, std::greater(),
                             [&](std::size_t index) { return ratings[index].rating; });
    expected.resize(50);
    const ListCriteria list = {.sort = SortKey::rating, .reverse = true, .limit = 50};
    EXPECT_EQ(select(puzzles, {.list = list}, {}, {.threads = 2}), expected);
    EXPECT_THROW(std::ignore = select(puzzles, {.list = {.reverse = true}}), Error);
}

TEST_F(SudokuSelect, ComparesPlainPuzzlesUpToEquivalenceAndOthersAsTheyAre) {
    const Puzzle disguised(shuffle(puzzles[0].to_grid().value(), 1));
    const std::vector<GeneratedPuzzle> small = generate(Shape(2, 3), 2);
    const std::vector list = {puzzles[0],      puzzles[1],      disguised,
                              small[0].puzzle, small[1].puzzle, small[0].puzzle};
    EXPECT_EQ(select(list, {.list = {.unique = true}}), Indices({0, 1, 3, 4}));
    EXPECT_EQ(select(list, {}, std::array{disguised, small[0].puzzle}), Indices({1, 4}));
    EXPECT_EQ(select(list, {.list = {.max_clues = 16, .limit = 2}}), Indices({3, 4}));
    EXPECT_THROW(std::ignore = select(list, {.rating = Band()}), Error);
    EXPECT_EQ(select(std::array{Puzzle(Grid())}, {.level = Level::easy}), Indices());
}

}  // namespace
}  // namespace gridwright::sudoku
