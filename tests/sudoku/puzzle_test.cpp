#include "gridwright/sudoku/puzzle.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <tuple>

#include "gridwright/sudoku.hpp"

namespace gridwright::sudoku {
namespace {

TEST(SudokuShape, UsualBoxesAreNearestToSquareAndNoHigherThanWide) {
    for (const Shape shape : {Shape(2, 2), Shape(2, 3), Shape(2, 4), Shape(3, 3), Shape(2, 5),
                              Shape(3, 4), Shape(3, 6), Shape(4, 5), Shape(4, 6), Shape(5, 5)}) {
        EXPECT_EQ(Shape::of_side(shape.side()), shape);
    }
    EXPECT_EQ(Shape(2, 3).box(2, 3), 3);
    EXPECT_EQ(Shape(3, 2).box(3, 2), 4);
}

TEST(SudokuShape, RefusesWhatHasNoBoxes) {
    for (const int side : {INT_MIN, 0, 1, 3, 5, 7, 23, 26, 36, INT_MAX}) {
        EXPECT_FALSE(Shape::has_side(side));
        EXPECT_THROW(std::ignore = Shape::of_side(side), Error);
    }
    EXPECT_THROW(Shape(1, 9), Error);
    EXPECT_THROW(Shape(2, 13), Error);
    EXPECT_THROW(Shape(65536, 65536), Error);
}

TEST(SudokuPuzzle, HoldsGivensBlanksAndPencilMarks) {
    Puzzle puzzle(Shape(2, 2));
    puzzle.put(0, 1, 4);
    EXPECT_EQ(puzzle.to_string(), ".4..............");
    EXPECT_EQ(puzzle.get(0, 1), 4);
    EXPECT_FALSE(puzzle.has_pencil_marks());
    puzzle.set_candidates(0, 0, Digits::from_bits(0b101));
    EXPECT_TRUE(puzzle.has_pencil_marks());
    EXPECT_EQ(puzzle.get(0, 0), 0);
    EXPECT_EQ(puzzle.given_count(), 1);
    EXPECT_TRUE(puzzle.to_string().starts_with("1.3....41234"));
    EXPECT_EQ(Puzzle::from_string(puzzle.shape(), puzzle.to_string()), puzzle);

    EXPECT_THROW(puzzle.put(0, 4, 1), Error);
    EXPECT_THROW(puzzle.put(0, 0, 5), Error);
    EXPECT_THROW(puzzle.set_candidates(0, 0, Digits::from_bits(0b10000)), Error);
    EXPECT_THROW(Puzzle(Shape(2, 2), std::vector<Digits>(15)), Error);
}

TEST(SudokuPuzzle, ReadsOnlyItsOwnText) {
    const Puzzle puzzle = Puzzle::from_string(Shape(5, 5), "pA0" + std::string(622, '.'));
    EXPECT_EQ(puzzle.get(0, 0), 25);
    EXPECT_EQ(puzzle.to_string(), "PA" + std::string(623, '.'));
    const Puzzle marked = Puzzle::from_string(Shape(3, 4), "0200.....a0C" + std::string(1716, '.'));
    EXPECT_EQ(marked.candidates(0, 0), Digits::from_bits(0b1010'0000'0010));
    for (const std::string& text : {std::string(15, '.'), std::string("5").append(15, '.'),
                                    std::string("2").append(63, '.')}) {
        EXPECT_THROW(std::ignore = Puzzle::from_string(Shape(2, 2), text), Error) << text;
    }
}

TEST(SudokuPuzzle, NamesAClash) {
    Puzzle puzzle(Shape(3, 4));
    puzzle.put(9, 8, 11);
    puzzle.put(8, 9, 11);
    EXPECT_FALSE(puzzle.clash());
    puzzle.put(11, 11, 11);
    EXPECT_EQ(puzzle.clash()->cause(), "two 11s in box 12, at r10c9 and r12c12");
    EXPECT_THROW(puzzle.validate(), Error);
    EXPECT_THROW(std::ignore = candidates(puzzle), Error);
}

TEST(SudokuPuzzle, AgreesWithGridAndSearch) {
    const Generated made = generate(1).front();
    const Puzzle puzzle(made.puzzle);
    EXPECT_EQ(puzzle.to_grid(), made.puzzle);
    EXPECT_EQ(puzzle.to_string(), made.puzzle.to_string());
    EXPECT_FALSE(puzzle.is_solved());
    EXPECT_TRUE(Puzzle(made.solution).is_solved());

    const Puzzle marked = candidates(puzzle);
    const Search search(made.puzzle);
    for (int index = 0; index < cell_count; ++index) {
        EXPECT_EQ(marked.cells()[index], search.candidates(Cell::at(index)));
    }
    EXPECT_FALSE(marked.to_grid());
    EXPECT_FALSE(Puzzle(Shape(2, 2)).to_grid());
    EXPECT_EQ(solve(marked).solution, Puzzle(made.solution));
}

TEST(SudokuPuzzle, HasTheOperationsOfAGrid) {
    EXPECT_EQ(count(Puzzle(Shape(2, 2))).count, 288U);
    const GeneratedPuzzle made = generate(Shape(2, 3), 1).front();
    EXPECT_EQ(solve(made.puzzle).status, Status::unique);
    EXPECT_EQ(*PuzzleSolutions(made.puzzle).begin(), made.solution);
    EXPECT_EQ(minimize(made.puzzle).minimal, made.puzzle);
}

}  // namespace
}  // namespace gridwright::sudoku
