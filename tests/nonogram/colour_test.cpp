#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {
namespace {

constexpr Cell red{1};
constexpr Cell blue{2};

std::vector<Colour> red_and_blue() {
    return {{'r', 0xFF0000, "red"}, {'b', 0x0000FF}};
}

TEST(NonogramColour, APictureGivesRunsThatTouch) {
    Nonogram puzzle = Nonogram::from_picture({"rrb", "b.b"}, red_and_blue());
    EXPECT_EQ(puzzle.clues(Axis::row), (std::vector<Clue>{{2, 1}, {1, 1}}));
    EXPECT_EQ(puzzle.colours(Axis::column), (std::vector<ClueColours>{{red, blue}, {red}, {blue}}));
    EXPECT_TRUE(puzzle.is_solved());
    std::ostringstream text;
    puzzle.print_with_clues(text);
    EXPECT_EQ(text.str(), "      1r\n      1b 1r 2b\n2r 1b  r  r  b\n1b 1b  b  .  b\n");
    puzzle.set(0, 1, red);
    EXPECT_EQ(puzzle.to_string(), "rrb/r.b");
    EXPECT_FALSE(puzzle.is_solved());
    EXPECT_THROW(puzzle.set(0, 0, Cell{3}), Error);
    EXPECT_THROW((void)Nonogram::from_picture({"rg"}, red_and_blue()), Error);
    EXPECT_THROW((void)Nonogram::from_picture({"a#"}), Error);
}

TEST(NonogramColour, OneColourIsBlackAndWhite) {
    const Nonogram puzzle = Nonogram::from_picture({"q.", "qq"});
    EXPECT_EQ(puzzle.to_string(), "#./##");
    EXPECT_TRUE(puzzle.palette().empty());
    EXPECT_TRUE(puzzle.colours(Axis::row).empty());
}

TEST(NonogramColour, TheConstructorChecksGapsTotalsAndThePalette) {
    const auto make = [](ClueColours row, std::vector<Colour> palette = red_and_blue()) {
        return Nonogram({{1, 1}}, {{1}, {1}},
                        {std::move(palette), {std::move(row)}, {{red}, {blue}}});
    };
    EXPECT_NO_THROW(make({red, blue}));
    EXPECT_THROW(make({red, red}), Error);
    EXPECT_THROW(make({red}), Error);
    EXPECT_THROW(make({red, Cell::empty}), Error);
    EXPECT_THROW(make({red, Cell{3}}), Error);
    EXPECT_THROW(make({red, blue}, {{'r'}, {'r'}}), Error);
    EXPECT_THROW(make({red, blue}, {{'r'}, {'B'}}), Error);
    EXPECT_THROW(Nonogram({{1}}, {{1}}, {red_and_blue(), {{red}}, {{blue}}}), Error);
}

TEST(NonogramColour, ARandomPictureHasTheColoursAskedFor) {
    const Nonogram painted = Nonogram::random(20, 9, {.seed = 5, .colours = 4});
    EXPECT_TRUE(painted.is_solved());
    EXPECT_EQ(std::ranges::max(painted.cells()), Cell{4});
    EXPECT_THROW((void)Nonogram::random(2, 2, {.colours = 27}), Error);
}

TEST(NonogramGivens, BindASolutionButNotTheBoard) {
    Nonogram puzzle = Nonogram::from_picture({"#.", ".#"});
    std::vector<Cell> givens(4, Cell::unknown);
    puzzle.set_givens(givens);
    EXPECT_TRUE(puzzle.givens().empty());
    givens[0] = Cell::filled;
    puzzle.set_givens(givens);
    EXPECT_TRUE(puzzle.is_solved());
    givens[0] = Cell::empty;
    puzzle.set_givens(givens);
    EXPECT_FALSE(puzzle.is_solved());
    EXPECT_EQ(puzzle.to_string(), "#./.#");
    EXPECT_TRUE(std::ranges::equal(puzzle.emptied().givens(), givens));
    givens.pop_back();
    EXPECT_THROW(puzzle.set_givens(givens), Error);
}

}  // namespace
}  // namespace gridwright::nonogram
