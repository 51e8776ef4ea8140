#include "gridwright/nonogram/nonogram.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <sstream>

#include "nonogram/support.hpp"

namespace gridwright::nonogram {
namespace {

Nonogram example() {
    return Nonogram::from_picture({"##.#", "....", ".###"});
}

double share_filled(const Nonogram& board) {
    return static_cast<double>(std::ranges::count(board.cells(), Cell::filled)) /
           static_cast<double>(board.cells().size());
}

TEST(Nonogram, TakesItsCluesFromAPicture) {
    const Nonogram puzzle = example();
    EXPECT_EQ(puzzle.width(), 4);
    EXPECT_EQ(puzzle.height(), 3);
    EXPECT_EQ(puzzle.clues(Axis::row), (std::vector<Clue>{{2, 1}, {}, {3}}));
    EXPECT_EQ(puzzle.clues(Axis::column), (std::vector<Clue>{{1}, {1, 1}, {1}, {1, 1}}));
}

TEST(Nonogram, GetsAndSetsCellsAndLines) {
    Nonogram board = example().emptied();
    board.set(3, 1, Cell::filled);
    board.set_line(Axis::column, 0, std::vector{Cell::empty, Cell::filled, Cell::empty});
    board.set_line(Axis::row, 2, board.line(Axis::row, 1));
    EXPECT_EQ(board.get(3, 2), Cell::filled);
    EXPECT_EQ(board.line(Axis::column, 3),
              (std::vector{Cell::unknown, Cell::filled, Cell::filled}));
    EXPECT_EQ(board.rows(), (std::vector<std::string>{".???", "#??#", "#??#"}));
}

TEST(Nonogram, IsSolvedOnlyWithEveryCellRight) {
    Nonogram board = example();
    EXPECT_TRUE(board.is_solved());
    for (const Cell cell : {Cell::unknown, Cell::filled}) {
        board.set(2, 1, cell);
        EXPECT_FALSE(board.is_solved());
    }
}

TEST(Nonogram, ComparesBoardsAlone) {
    EXPECT_NE(example(), example().emptied());
    EXPECT_EQ(Nonogram::from_picture({"#."}).emptied(), Nonogram::from_picture({".#"}).emptied());
    EXPECT_NE(Nonogram::from_picture({"##"}), Nonogram::from_picture({"#", "#"}));
}

TEST(Nonogram, PrintsWithAndWithoutClues) {
    std::ostringstream out;
    example().print(out);
    example().print_with_clues(out);
    out << example();
    EXPECT_EQ(out.str(),
              "##.#\n....\n.###\n"
              "      1   1\n"
              "    1 1 1 1\n"
              "2 1 # # . #\n"
              "  0 . . . .\n"
              "  3 . # # #\n"
              "##.#/..../.###");
}

TEST(Nonogram, RefusesBadClues) {
    const auto refusal = [](const std::vector<Clue>& rows, const std::vector<Clue>& columns) {
        return error_of([&] { return Nonogram(rows, columns); });
    };
    EXPECT_EQ(refusal({}, {{}}), "a nonogram needs at least one row and one column");
    EXPECT_EQ(refusal({{}}, std::vector<Clue>(1001)),
              "the size 1001x1 is over the limit of 1000x1000");
    EXPECT_EQ(refusal({{1, 1}}, {{1}, {1}}), "the clue of row 1 needs 3 cells, but the row has 2");
    EXPECT_EQ(refusal({{}}, {{0}}), "the clue of column 1 has a run that is not positive");
    EXPECT_EQ(refusal({{2}}, {{1}, {}}), "the row clues add up to 2 but the column clues to 1");
}

TEST(Nonogram, RefusesBadArguments) {
    Nonogram board = example();
    EXPECT_EQ(error_of([&] { return board.get(4, 0); }), "a column must be from 0 to 3, not 4");
    EXPECT_THROW(board.set(0, -1, Cell::empty), Error);
    EXPECT_THROW(board.set(0, 0, static_cast<Cell>(7)), Error);
    EXPECT_THROW(board.set_line(Axis::row, 0, board.line(Axis::column, 0)), Error);
    EXPECT_THROW(board = Nonogram::from_picture({"#.", "#"}), Error);
    EXPECT_THROW(board = Nonogram::from_picture({"#?"}), Error);
    EXPECT_THROW(board = Nonogram::random(2'000'000'000, 2'000'000'000), Error);
    EXPECT_THROW(board = Nonogram::random(5, 5, {.fill = std::nan("")}), Error);
}

TEST(RandomNonogram, IsPinnedBySeedAndIndex) {
    EXPECT_EQ(Nonogram::random(8, 3, {.seed = 7}).to_string(), "#######./########/##.####.");
    EXPECT_EQ(Nonogram::random(8, 3, {.seed = 7, .cluster = false}).to_string(),
              "#.#.####/##.#.##./###.##..");
    EXPECT_EQ(Nonogram::random(8, 3, {.seed = 7, .index = 1}).to_string(),
              "#.##.#.#/#####.#./###.##..");
}

TEST(RandomNonogram, FillsTheShareAskedFor) {
    const Nonogram plain = Nonogram::random(100, 100, {.cluster = false});
    EXPECT_TRUE(plain.is_solved());
    EXPECT_NEAR(share_filled(plain), 0.66, 0.02);
    EXPECT_NEAR(share_filled(Nonogram::random(100, 100)), 0.86, 0.02);
    EXPECT_EQ(share_filled(Nonogram::random(9, 9, {.fill = 0})), 0);
    EXPECT_EQ(share_filled(Nonogram::random(9, 9, {.fill = 1})), 1);
}

}  // namespace
}  // namespace gridwright::nonogram
