#include <gtest/gtest.h>

#include <map>

#include "sudoku/formats/format.hpp"
#include "sudoku/formats/reading.hpp"
#include "support/scripted_source.hpp"

namespace gridwright::sudoku {
namespace {

const std::string four = "1.34..122.4.4..1";
const std::string six = "1.3..6.5.1.32..5.4..4.3.3.5..2..2..5";

/// Three cells in seven of a solved grid, with every digit among them.
std::string patterned(Shape shape) {
    const int side = shape.side();
    Puzzle made(shape);
    for (int index = 0; index < side * side; ++index) {
        const int row = index / side;
        const int shift = row % shape.box_height() * shape.box_width() + row / shape.box_height();
        if ((index * 3 + row * row) % 7 < 3) {
            made.put(row, index % side, (index + shift + 3) % side + 1);
        }
    }
    return made.to_string();
}

const std::string sixteen = patterned({4, 4});

struct Rows {
    std::string between = {};
    std::string blank = ".";
    std::string before = {};
    std::string after = {};
    bool as_numbers = true;
};

/// A `#` before a row becomes its number.
std::string in_rows(const std::string& line, int side, const Rows& form) {
    std::string text;
    for (int index = 0; const char symbol : line) {
        const int digit = symbol <= '9' ? symbol - '0' : symbol - 'A' + 10;
        std::string gap = index % side == 0 ? form.before : form.between;
        if (const std::size_t label = gap.find('#'); label != std::string::npos) {
            gap.replace(label, 1, std::to_string(index / side + 1));
        }
        text += gap;
        text += symbol == '.'     ? form.blank
                : form.as_numbers ? std::to_string(digit)
                                  : std::string{symbol};
        text += ++index % side == 0 ? form.after + '\n' : "";
    }
    return text;
}

std::vector<std::string> assumptions_about(const std::string& text, ReadOptions options = {}) {
    std::vector<std::string> assumptions;
    options.on_assumption = [&](std::uint64_t line, const std::string& assumption) {
        assumptions.push_back(std::to_string(line) + ": " + assumption);
    };
    (void)parse_all(text, options);
    return assumptions;
}

class EverySide : public ::testing::TestWithParam<int> {};

TEST_P(EverySide, IsReadAsItIsSavedOrPasted) {
    const int side = GetParam();
    const std::string line = patterned(Shape::of_side(side));
    std::string counting;
    for (int column = 1; column <= side; ++column) {
        counting += ',' + std::to_string(column);
    }
    const std::vector<std::string> texts = {
        "17 " + line + " 7.2 # note\n",
        in_rows(line, side, {.as_numbers = false}),
        in_rows(line, side, {" ", "x", "> ", "", false}),
        in_rows(line, side, {"", "-", "[code]\"", "\",[/code]", false}),
        in_rows(line, side, {" ", "*", "Row #: "}),
        in_rows(line, side, {"\t", "-1"}),
        in_rows(line, side, {";", ""}),
        in_rows(line, side, {",", "", "", ",,"}),
        in_rows(line, side, {".0,", "0", ",", ".0"}),
        in_rows(line, side, {" | ", " ", "| ", " |"}),
        in_rows(line, side, {" & ", "", "", " \\\\ \\hline"}),
        "board = [" + in_rows(line, side, {", ", "None", "[", "],"}) + "]\n",
        "grid = " + in_rows(line, side * side, {", ", "0", "[", "]"}),
        counting + '\n' + in_rows(line, side, {",", "0", "#,"}),
    };
    for (const std::string& text : texts) {
        EXPECT_EQ(read_all(text), Reading{line}) << text;
        EXPECT_EQ(read_all(("Sudoku 16x16 no. 12\n" + text).append("\n2024-01-15\n").append(text)),
                  (Reading{line, line}))
            << text;
    }
    EXPECT_EQ(read_all(in_rows(line, 1, {"", "0"})), Reading{line});
}

INSTANTIATE_TEST_SUITE_P(Sizes, EverySide, ::testing::Values(4, 6, 8, 9, 10, 16));

TEST(Sizes, AFileMayMixThem) {
    const Reading all = {four, six, testing::unique_puzzle, sixteen, patterned({5, 5}), four};
    std::string lines;
    std::string grids;
    for (const std::string& line : all) {
        lines += line + '\n';
        grids += to_text(parse_all(line), Format::grid) + '\n';
    }
    EXPECT_EQ(read_all(lines), all);
    EXPECT_EQ(read_all(grids), all);
    EXPECT_EQ(read_all(testing::in_pieces(grids, 1)), all);
}

TEST(Sizes, APuzzleOnAPipeIsReturnedOnceItsEndIsCertain) {
    for (const std::string& text : {four + '\n', six + '\n', in_rows(four, 4, {" "}) + '\n',
                                    in_rows(sixteen, 16, {","}) + '\n'}) {
        io::LineReader lines(testing::open_pipe_with(text), "f");
        Batch batch;
        EXPECT_NO_THROW(Reader(lines).read(batch, 1000)) << text;
        EXPECT_EQ(batch.puzzles.size(), 1U) << text;
    }
}

TEST(Sizes, SixteenSmallPuzzlesAreNotOneLargeOne) {
    std::string text;
    for (int line = 0; line < 16; ++line) {
        text += four + '\n';
    }
    EXPECT_EQ(read_all(text), Reading(16, four));
    EXPECT_EQ(
        read_all(laid_out("cccccccccccccccc\n", ".", std::string(256, '.').replace(0, 1, "1")),
                 {Format::line})
            .size(),
        16U);
    const std::string sparse = "1..2" + std::string(252, '.');
    EXPECT_EQ(read_all(in_rows(sparse, 16, {})), Reading{sparse});
    EXPECT_EQ(read_all(std::string(16, '.')), Reading{std::string(16, '.')});
}

TEST(Sizes, RowsAndWholeGridsMayBeEmpty) {
    for (const Shape shape : {Shape(2, 2), Shape(2, 3), Shape(3, 3), Shape(4, 4)}) {
        const auto side = static_cast<std::size_t>(shape.side());
        const Reading all = {patterned(shape).replace(0, side, side, '.'),
                             std::string(side * side, '.'), patterned(shape)};
        for (const char* blank : {".", "0", "_", "-", "*"}) {
            for (const char* between : {" ", "\t", ","}) {
                std::string text;
                for (const std::string& line : all) {
                    text += in_rows(line, shape.side(), {between, blank}) + '\n';
                }
                EXPECT_EQ(read_all(text), all) << text;
            }
        }
    }
    EXPECT_EQ(assumptions_about(in_rows(std::string(256, '.'), 16, {})),
              Reading{"1: assumed sixteen empty 4x4 puzzles; --box 4x4 makes them one grid"});
}

TEST(Sizes, LongStacksOfGridsAreCutInTheRightPlaces) {
    std::string text;
    for (int copy = 0; copy < 250; ++copy) {
        text += in_rows(six, 6, {});
    }
    EXPECT_EQ(read_all(text), Reading(250, six));
}

TEST(Sizes, ABadPuzzleSpoilsOnlyItself) {
    const std::string drawn = in_rows(sixteen, 16, {.as_numbers = false});
    const std::map<std::string, std::string> causes = {
        {drawn.substr(17), "1: the grid has 15 rows, not 16"},
        {std::string(drawn).erase(20, 1), "2: the row has 15 cells, not 16"},
        {drawn.substr(1), "1: the row has 15 cells, not 16"},
        {std::string(drawn).replace(20, 1, "K"),
         "2: stray character 'K' at column 4, in a 16x16 puzzle of 1-9A-G"},
        {in_rows("H" + sixteen.substr(1), 16, {" "}),
         "1: the cell at column 1 is not a number from 0 to 16"},
        {'2' + std::string(4095, '.') + '\n',
         "1: the pencil mark at column 1 is not in its digit's place"},
        {sixteen.substr(1) + '\n', "1: the puzzle has 255 cells, not 256"},
        {'2' + std::string(728, '.') + '\n',
         "1: the pencil mark at column 1 is not in its digit's place"},
    };
    for (const auto& [text, cause] : causes) {
        EXPECT_EQ(read_all((text + '\n').append(drawn)), (Reading{cause, sixteen})) << text;
    }
    EXPECT_EQ(read_all(four + '\n' + four.substr(1) + '\n' + four),
              (Reading{four, "2: the puzzle has 15 cells, not 16", four}));
}

TEST(Sizes, AnEmptyRowIsNotTakenForASpacer) {
    EXPECT_EQ(read_all("2,3,,\n4,1,2,\n,,,\n,,,\n,2,,\n"),
              Reading{"3: cannot tell empty rows from spacers; remove the spacers"});
    EXPECT_EQ(read_all("1,,3,4\n,,1,2\n,,,\n2,,4,\n4,,,1\n"), Reading{four});
    EXPECT_EQ(read_all("1,,3,4\n,,1,2\n,,,\n2,,4,\n,,,\n"),
              Reading{"3: cannot tell empty rows from spacers; remove the spacers"});
}

TEST(Sizes, ASparseSheetShowsItsSideInOneRow) {
    const std::string line = std::string(99, '.') + 'A';
    EXPECT_EQ(read_all(in_rows(line, 10, {",", "", "", "", false})), Reading{line});
}

TEST(Sizes, EmptyRowsBelowASheetAreNoPuzzle) {
    for (const auto& [line, side] : {std::pair{four, 4}, {six, 6}, {testing::unique_puzzle, 9}}) {
        std::string text = in_rows(line, side, {",", ""});
        for (int rows = 1; rows <= 20; ++rows) {
            text += std::string(side - 1, ',') + '\n';
            EXPECT_EQ(read_all(text), Reading{line}) << text;
        }
    }
}

TEST(Alphabets, FollowTheRuleAndSayWhenItIsAGuess) {
    struct Case {
        std::string start;
        Alphabet alphabet;
        int first_digit;
        bool is_assumed;
    };
    for (const auto& [start, alphabet, first_digit, is_assumed] : {
             Case{"A1g0", Alphabet::digits, 10, false},
             Case{"A10", Alphabet::hex, 11, false},
             Case{"apG", Alphabet::letters, 1, false},
             Case{"AB", Alphabet::letters, 1, true},
             Case{"A1", Alphabet::digits, 10, true},
         }) {
        const std::string line = start + std::string(256 - start.size(), '.');
        const Entry entry = parse_all(line).at(0);
        EXPECT_EQ(entry.alphabet, alphabet) << start;
        EXPECT_EQ(entry.puzzle.get(0, 0), first_digit) << start;
        EXPECT_EQ(assumptions_about(line).size(), is_assumed ? 1U : 0U) << start;
    }
    const std::string sparse = "A1" + std::string(254, '.');
    EXPECT_EQ(parse_all(sparse, {.alphabet = Alphabet::hex}).at(0).puzzle.get(0, 0), 11);
    EXPECT_EQ(parse_all("XY" + std::string(623, '.')).at(0).puzzle.get(0, 0), 24);
    EXPECT_EQ(parse_all("XP1" + std::string(622, '.')).at(0).puzzle.get(0, 0), 0);
}

TEST(Boxes, ComeFromTheOptionsOrTheFrameOrAreAssumed) {
    const std::string tall = laid_out("cc|cc|cc\n", ".", six);
    EXPECT_EQ(parse_all(six).at(0).puzzle.shape(), Shape(2, 3));
    EXPECT_EQ(parse_all(tall).at(0).puzzle.shape(), Shape(3, 2));
    EXPECT_EQ(parse_all(tall, {.shape = Shape(2, 3)}).at(0).puzzle.shape(), Shape(2, 3));
    EXPECT_EQ(assumptions_about(six + '\n' + six), Reading{"1: assumed boxes 2 high and 3 wide"});
    EXPECT_EQ(assumptions_about(tall), Reading{});
    EXPECT_EQ(assumptions_about(six, {.shape = Shape(3, 2)}), Reading{});
}

TEST(PencilMarks, SixtyFourCharactersAreMarksIfTheyClashAsAGrid) {
    EXPECT_EQ(read_all(Puzzle::from_string({2, 2}, four).to_pencil_marks()), Reading{four});
    const std::string either = "1234" + std::string(60, '.');
    EXPECT_EQ(parse_all(either).at(0).puzzle.shape().side(), 8);
    EXPECT_EQ(parse_all(either, {Format::marks}).at(0).puzzle.shape().side(), 4);
}

TEST(PencilMarks, AGridOfCandidatesMayStartWithSolvedRows) {
    const Puzzle marked = candidates(
        Puzzle::from_string({}, testing::unique_solution.substr(0, 27) + std::string(54, '.')));
    EXPECT_EQ(read_all(to_text(std::array{Entry{marked}}, Format::candidates)),
              Reading{marked.to_string()});
}

TEST(PencilMarks, SimpleSudokusClipboardIsOnePuzzle) {
    const std::string frame = " *-----------*\n";
    const std::string row = " |ccc|ccc|ccc|\n";
    const Puzzle marked = candidates(Puzzle::from_string({}, testing::unique_puzzle));
    const std::string text = frame + laid_out(row) + frame + "\n\n" + frame +
                             laid_out(row, ".", '2' + testing::unique_puzzle.substr(1)) + frame +
                             "\n" + frame + to_text(std::array{Entry{marked}}, Format::candidates) +
                             frame;
    EXPECT_EQ(read_all(text), Reading{testing::unique_puzzle});
    EXPECT_EQ(assumptions_about(text).size(), 1U);
    EXPECT_EQ(read_all(text, {Format::grid}).size(), 3U);
}

}  // namespace
}  // namespace gridwright::sudoku
