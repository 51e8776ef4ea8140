#include "gridwright/nonogram/stream.hpp"

#include <gtest/gtest.h>

#include "nonogram/formats/reading.hpp"

namespace gridwright::nonogram {
namespace {

/// The board, and a `!` for each notice; or the error.
std::string state_of(const std::string& text,
                     Nonogram puzzle = Nonogram::from_picture({"##.#", "....", ".###"})) {
    try {
        const StateFile::Board board = StateFile(io::open_text(text), "s").board_for(puzzle);
        puzzle.set_givens(board.cells);
        return showing_givens(puzzle).to_string() + std::string(board.notices.size(), '!');
    } catch (const Error& error) {
        return error.what();
    }
}

const std::string partly = "?#.#/..../?#?#";

TEST(State, IsReadInEachForm) {
    for (
        const std::string& text : std::vector<std::string>{
            partly,
            "partial " + partly + "\r\n",
            "My try\n?#.#\n....\n\n?#?#\n",
            "? X . X\n. . . .\n? X ? X",
            "?,1,0,1\n0,0,0,0\n?,1,?,1\n",
            "?# | x#\nxx | xx\n---+---\n?# | ?#\n",
            "┌────────┐\n│░░██ ·██│\n│ · · · ·│\n│░░██░░██│\n└────────┘\n",
            "+----+\n|?#.#|\n|....|\n|?#?#|\n+----+\n",
            "width 4\nheight 3\ngoal 110100000111\nsaved\n?101\n0000\n?1?1\n",
            R"(<puzzle><solution type="saved"><image>|?X.X||....||[.X]X?X|</image></solution></puzzle>)",
            R"({"status":"partial","rows":[[2,1],[],[3]],"columns":[[1],[1,1],[1],[1,1]],"solution":["?#.#","....","?#?#"]})",
            R"(["?#.#", "....", "?#?#"])",
            "4x3:1/1.1/1/1.1/2.1//3,BaAaaaaBB",
        }) {
        EXPECT_EQ(state_of(text), partly) << text;
    }
    EXPECT_EQ(state_of("P1 4 3 110100000111"), "##.#/..../.###");
}

TEST(State, SaysHowItReadsBlanks) {
    EXPECT_EQ(state_of(".#x#\nxxxx\n.#.#"), partly + '!');
    EXPECT_EQ(state_of("_#.#\n....\n_#_#"), partly + '!');
    EXPECT_EQ(state_of(",#,x,#\nx,x,x,x\n,#,,#"), partly + '!');
}

TEST(State, TakesThePuzzlesLetters) {
    const Nonogram puzzle = Nonogram::from_picture({"aax", "..x"});
    EXPECT_EQ(state_of("A?x\n.?X\n", puzzle), "a?x/.?x");
    EXPECT_EQ(state_of("unknown ??x/??x", puzzle), "??x/??x");
    EXPECT_EQ(state_of("#??\n???\n", puzzle),
              "s:1: row 1, column 1 holds '#', which is no colour of the puzzle");
}

TEST(State, KeepsThePuzzlesGivens) {
    const Nonogram puzzle = Nonogram::parse("2x1:1//1,A");
    EXPECT_EQ(state_of("?.", puzzle), "#.");
    EXPECT_EQ(state_of("..", puzzle),
              "s:1: row 1, column 1 differs from the cell that the puzzle gives");
}

TEST(State, NamesWhatIsWrong) {
    EXPECT_EQ(state_of("\n##\n.."), "s:2: the board is 2x2, but the puzzle is 4x3");
    EXPECT_EQ(state_of("?#.#\n.z..\n?#?#"), "s:2: unexpected character 'z' among the cells");
    EXPECT_EQ(state_of("4x3:1/1.1/1/1.1/2.1//3"), "s:1: the file has clues, but no board");
    EXPECT_TRUE(state_of("").starts_with("s:1: found no board"));
}

}  // namespace
}  // namespace gridwright::nonogram
