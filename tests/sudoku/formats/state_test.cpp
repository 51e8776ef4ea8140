#include <gtest/gtest.h>

#include "gridwright/sudoku.hpp"
#include "support/errors.hpp"

namespace gridwright::sudoku {
namespace {

State small_state(std::string_view text) {
    return State::parse(text, Shape(2, 2));
}

TEST(SudokuState, ReadsDigitsInEverySpelling) {
    const State expected = {{0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}};
    for (const std::string digits :
         {R"(".2..3...........")", R"("0200 3000 0000 0000")", R"({"r1c2":2,"R2C1":"3"})",
          R"([0,2,null,"",3,".",0,0,0,0,0,0,0,0,0,0])", R"([".2..","3...","....","0000"])",
          "[[0,2,0,0],\n[3,0,0,0],\n[0,0,0,0],\n[0,0,0,0]]"}) {
        EXPECT_EQ(small_state(R"({ "marks":null, "digits":)" + digits + "}\n"), expected) << digits;
    }
    EXPECT_EQ(small_state(".2|..\n3.|..\n..|..\n..|..\n").digits, expected.digits);
    EXPECT_EQ(small_state("{}"), State());
}

TEST(SudokuState, ReadsMarksInEverySpelling) {
    State expected = {.marks = std::vector<Digits>(16)};
    expected.marks[0] = Digits::from_bits(0b0101);
    expected.marks[1] = Digits::from_bits(0b0010);
    for (const std::string& marks : std::vector<std::string>{
             "\"1.3..2.." + std::string(56, '.') + '"', R"({"r1c1":"1, 3","r1c2":2})",
             R"([13,[2],"",[],null,0,0,0,0,0,0,0,0,0,0,0])",
             R"([[[1,3],"2",[],[]],[0,0,0,0],[0,0,0,0],"................"])"}) {
        EXPECT_EQ(small_state(R"({"marks":)" + marks + '}'), expected) << marks;
    }
}

TEST(SudokuState, ALoneCandidateOfAGridIsADigit) {
    std::string marks = "1.3..2..";
    while (marks.size() < 64) {
        marks += "1234";
    }
    const State state = small_state(marks);
    EXPECT_EQ(state.marks[0].size(), 2);
    EXPECT_EQ(state.digits[1], 2);
    EXPECT_TRUE(state.marks[2].empty());
}

TEST(SudokuState, ReadsBackAtAnySideAndInAnyAlphabet) {
    for (const int side : {4, 7, 9, 11, 16}) {
        const Rules rules = Rules::of_side(side);
        Puzzle written(rules);
        written.put(0, 1, side);
        written.put(1, 0, 1);
        for (const Alphabet alphabet : {Alphabet::digits, Alphabet::hex, Alphabet::letters}) {
            EXPECT_EQ(State::parse(spell(written, alphabet), rules, alphabet).digits,
                      State::of(written).digits);
            Puzzle marked = written;
            marked.set_candidates(2, 2, Digits::from_bits(0b1001));
            const State state = State::of(marked);
            EXPECT_EQ(State::parse(spell(marked, alphabet), rules, alphabet), state) << side;
            EXPECT_EQ(State::parse(to_json(state, alphabet), rules, alphabet), state) << side;
        }
    }
    const State large = State::parse(R"({"marks":{"r1c1":12,"r1c2":"1 12"}})", Shape(4, 4));
    EXPECT_EQ(large.marks[0], Digits::from_bits(0x800));
    EXPECT_EQ(large.marks[1], Digits::from_bits(0x801));
}

TEST(SudokuState, SaysWhatIsWrong) {
    const std::vector<std::pair<std::string, std::string>> mistakes = {
        {R"({"digits":[1,2]})", "expected a list of 16 cells, not 2"},
        {R"({"marks":"12"})", "a string of 64 characters, not 2"},
        {R"({"digits":{"r1c5":1}})", "such as r1c2, not 'r1c5'"},
        {R"({"digits":{"c1":1}})", "such as r1c2, not 'c1'"},
        {R"({"digits":{"r1c1":5}})", "'5' is not a digit"},
        {R"({"digits":{"r1c1":[1]}})", "not a list or an object"},
        {R"({"marks":{"r1c1":"1z"}})", "'z' is not a digit"},
        {R"({"marks":)", "malformed JSON"},
        {"{}\n{}", "must stand alone"},
        {std::string(81, '.'), "the state is 9x9, but the puzzle is 4x4"}};
    for (const auto& mistake : mistakes) {
        const std::string error = testing::error_of([&] { return small_state(mistake.first); });
        EXPECT_NE(error.find(mistake.second), std::string::npos) << error;
    }
}

}  // namespace
}  // namespace gridwright::sudoku
