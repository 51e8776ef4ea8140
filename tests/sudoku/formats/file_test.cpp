#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/random.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/reading.hpp"
#include "support/scratch.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::sudoku {
namespace {

using testing::unique_puzzle;

TEST(GridText, ParsesExactlyOnePuzzle) {
    EXPECT_EQ(Grid::parse("# title\n" + unique_puzzle).to_string(), unique_puzzle);
    EXPECT_THROW((void)Grid::parse(""), Error);
    EXPECT_THROW((void)Grid::parse("1.34341221434321"), Error);
    EXPECT_THROW((void)Grid::parse(unique_puzzle + '1'), Error);
    EXPECT_THROW((void)Grid::parse(unique_puzzle + '\n' + unique_puzzle), Error);
}

TEST(GridText, LeavesClashesToValidate) {
    const Grid grid = Grid::parse("55" + std::string(79, '.'));
    EXPECT_THROW(grid.validate(), Error);
}

TEST(GridText, LoadsWhatItSaves) {
    const testing::Scratch scratch;
    const Grid grid = Grid::parse(unique_puzzle);
    grid.save(scratch.path("grid"));
    EXPECT_EQ(testing::read_file(scratch.path("grid")), unique_puzzle + '\n');
    EXPECT_EQ(Grid::load(scratch.path("grid")), grid);
    EXPECT_THROW((void)Grid::load(scratch.path("absent")), Error);
}

/// A part of a solved grid with its digits shuffled: from none of it, through a few small digits,
/// to all of it.
Puzzle random_puzzle(core::Rng& rng, Shape shape, bool with_marks) {
    const int side = shape.side();
    std::vector<int> digits(side);
    std::iota(digits.begin(), digits.end(), 1);
    for (int index = 1; index < side; ++index) {
        std::swap(digits[index], digits[rng.below(index + 1)]);
    }
    const double share = std::array{0.0, 0.03, 0.1, 0.3, 0.5, 0.95, 1.0}[rng.below(7)];
    const int largest = rng.chance(0.3) ? 1 + rng.below(side) : side;
    const double marked = with_marks ? std::array{0.05, 1.0}[rng.below(2)] : 0;
    Puzzle puzzle(shape);
    for (int index = 0; index < side * side; ++index) {
        const int row = index / side;
        const int shift = row % shape.box_height() * shape.box_width() + row / shape.box_height();
        const int digit = digits[(index + shift) % side];
        if (digit <= largest && rng.chance(share)) {
            puzzle.put(row, index % side, digit);
        } else if (rng.chance(marked)) {
            const unsigned bits = rng.chance(0.1) ? 0
                                                  : rng.below(1 << largest) | 1U << (digit - 1) |
                                                        1U << rng.below(side);
            puzzle.set_candidates(row, index % side,
                                  Digits::from_bits(std::has_single_bit(bits) ? 0 : bits));
        }
    }
    return puzzle;
}

class RoundTrip : public ::testing::TestWithParam<std::size_t> {};

TEST_P(RoundTrip, AFormatReadsBackWhatItWritesOrRefusesIt) {
    const FormatInfo& format = formats()[GetParam()];
    ASSERT_EQ(&info_of(format.format), &format);
    if (!format.is_read) {
        EXPECT_THROW((void)parse_all(unique_puzzle, {format.format}), Error);
        return;
    }
    for (std::uint64_t seed = 0; seed < 363; ++seed) {
        core::Rng rng(seed);
        const int height = 2 + static_cast<int>(seed % 11);
        const int width = 2 + static_cast<int>(seed / 11 % 11);
        if (height * width > max_side || (seed >= 121 && height * width > 10)) {
            continue;
        }
        const Shape shape(height, width);
        if (!format.obstacle(shape).empty()) {
            EXPECT_THROW((void)to_text(std::array{Entry{Puzzle(shape)}}, format.format), Error);
            continue;
        }
        const int side = shape.side();
        std::vector<Entry> entries(side > 9 ? 1 + rng.below(2)
                                            : std::array{1, 2, side, 16}[rng.below(4)]);
        for (Entry& entry : entries) {
            entry.puzzle = random_puzzle(rng, shape, format.holds.marks && rng.chance(0.3));
            entry.alphabet = static_cast<Alphabet>(rng.below(4));
            entry.details.title = format.holds.details && rng.chance(0.5)
                                      ? "No. " + std::to_string(rng.below(2))
                                      : "";
            entry.details.author = format.holds.details && rng.chance(0.5) ? "\"A\" & B" : "";
        }
        const std::string text = to_text(entries, format.format);
        for (const ReadOptions& options : {ReadOptions(), {format.format}}) {
            std::vector<Entry> read;
            ASSERT_NO_THROW(read = parse_all(text, options)) << text << "seed " << seed;
            ASSERT_TRUE(std::ranges::equal(read, entries, {}, &Entry::puzzle, &Entry::puzzle))
                << text << "seed " << seed;
            ASSERT_TRUE(std::ranges::equal(read, entries, {}, &Entry::details, &Entry::details))
                << text << "seed " << seed;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, RoundTrip, ::testing::Range<std::size_t>(0, formats().size()),
                         [](const auto& test) { return std::string(formats()[test.param].name); });

TEST(SudokuFile, SparseAndClashingGridsComeBackToo) {
    core::Rng rng(1);
    std::vector<Entry> entries(51);
    Reading written;
    for (Entry& entry : entries) {
        for (int index = 0; index < cell_count; ++index) {
            const bool is_given = rng.below(50) < std::ssize(written);
            entry.puzzle.put(index / 9, index % 9, is_given ? 1 + rng.below(9) : 0);
        }
        written.push_back(entry.puzzle.to_string());
    }
    for (const FormatInfo& format : formats()) {
        if (goes_both_ways(format)) {
            EXPECT_EQ(read_all(to_text(entries, format.format)), written) << format.name;
        }
    }
}

TEST(SudokuFile, DetailsSurviveWhereTheFormatHoldsThem) {
    const Details details = {"=1+1, \"<é>\"", "A & B", "",     "© 2020 A; all rights",
                             "1.2.2020",      "'-x",   "Easy", "u:/p?a=1"};
    const std::vector<Entry> entries = {{Puzzle(Grid::parse(unique_puzzle)), details}};
    const testing::Scratch scratch;
    for (const FormatInfo& format : formats()) {
        if (!goes_both_ways(format)) {
            continue;
        }
        save_all(scratch.path("file"), entries, format.format);
        const bool holds_some = !format.holds.some_details[0].empty();
        const Details some = holds_some ? Details{details.title, details.author} : Details();
        EXPECT_EQ(load_all(scratch.path("file")).at(0).details,
                  format.holds.details ? details : some)
            << format.name;
    }
    EXPECT_NE(to_text(entries, Format::csv).find(",\"'=1+1, \"\"<é>\"\"\","), std::string::npos);
}

TEST(SudokuFile, ADetailCannotBreakOutOfItsLine) {
    const std::vector<Entry> entries = {{Puzzle(), {"a\r\n123456789\x1B[2J\xE9"}}};
    for (const Format format : {Format::csv, Format::sdk, Format::opensudoku}) {
        EXPECT_EQ(parse_all(to_text(entries, format)),
                  (std::vector<Entry>{{Puzzle(), {"a 123456789 [2J\uFFFD"}}}));
    }
}

TEST(SudokuFile, SaysWhatItCutsOffOrDoesNotApply) {
    const auto said_of = [](const std::string& key, const std::string& text) {
        std::string said;
        const auto hear = [&](std::uint64_t /*line*/, const std::string& words) { said += words; };
        const std::string table = "puzzle," + key + '\n' + unique_puzzle + ',' + text;
        const std::string json =
            R"({"puzzle":")" + unique_puzzle + R"(",")" + key + R"(":")" + text + R"("})";
        for (const std::string& file : {table, json}) {
            EXPECT_EQ(parse_all(file, {.on_assumption = hear}).size(), 1U);
            said += '|';
        }
        return said;
    };
    const std::string cut = "cut off a detail at the limit of 4096 bytes|";
    const std::string prose = "the file also has rules in prose, and prose is not applied|";
    EXPECT_EQ(said_of("title", std::string(4096, 'a')), "||");
    EXPECT_EQ(said_of("title", std::string(4097, 'a')), cut + cut);
    EXPECT_EQ(said_of("unwanted", std::string(4097, 'a')), "||");
    EXPECT_EQ(said_of("rules", "Cells joined by X add up to 10"), prose + prose);
    EXPECT_EQ(said_of("rules", "classic"), "||");
}

TEST(SudokuFile, ANamedVariantIsNotReadAsClassic) {
    for (const std::string start : {"puzzle,rules\n", "puzzle,variant\n"}) {
        for (const char* rule : {",anti-king", ",anti-xv", ",Latin"}) {
            EXPECT_THROW((void)parse_all(start + unique_puzzle + rule), Error) << rule;
        }
    }
    EXPECT_EQ(parse_all("puzzle,type\n" + unique_puzzle + ",minimum").size(), 1U);
    EXPECT_THROW((void)parse_all("https://a.example/?variant=anti+king&s=" + unique_puzzle), Error);
}

TEST(SudokuFile, SaysThatALineHasASecondLink) {
    const std::string link = "https://a.example/?s=" + unique_puzzle;
    std::string said;
    const auto hear = [&](std::uint64_t /*line*/, const std::string& words) { said += words; };
    EXPECT_EQ(parse_all(link + ' ' + link, {.on_assumption = hear}).size(), 1U);
    EXPECT_EQ(said, "took only the first of the puzzles on a line");
}

TEST(SudokuFile, PuzzlesMayFollowXml) {
    const std::string xml = to_text(parse_all(unique_puzzle), Format::opensudoku);
    EXPECT_EQ(parse_all(xml + '\n' + unique_puzzle + '\n' + xml + xml).size(), 4U);
}

TEST(SudokuFile, TheDocsListEveryFormatAsTheTableHasIt) {
    std::string rows;
    for (const FormatInfo& format : formats()) {
        constexpr std::array sizes = {"9x9", "square boxes", "any"};
        const std::string extension(format.extension);
        rows += "| `" + std::string(format.name) + "` | " + std::string(format.summary) + " | ";
        rows += (extension.empty() ? "" : '`' + extension + '`') + " | ";
        rows += sizes[static_cast<std::size_t>(format.sizes)];
        rows += format.holds.marks ? " | yes |" : " | |";
        rows += format.holds.details ? " yes |" : " |";
        rows += !format.holds.rules                  ? " |\n"
                : format.holds.constraint != nullptr ? " some |\n"
                                                     : " yes |\n";
    }
    const std::string docs = testing::read_file(GRIDWRIGHT_SOURCE_DIR "/docs/sudoku-formats.md");
    EXPECT_NE(docs.find("---|\n" + rows + '\n'), std::string::npos) << rows;
}

TEST(SudokuFile, WritesEachFormatAsItsProgramDoes) {
    const std::vector<Entry> entries = {{Puzzle(Grid::parse(".8.71" + std::string(76, '.')))}};
    for (const auto& [format, start] : std::initializer_list<std::pair<Format, const char*>>{
             {Format::ada, "\n 0 8 0 7 1 0 0 0 0\n 0 0"},
             {Format::acs, "3\n1\n-1\t8\t-1\t7"},
             {Format::sdm, "080710000"},
             {Format::ss, ".8.|71.|...\n...|...|...\n...|...|...\n-----------\n"},
             {Format::sheet, ",8,,7,1,,,,\n,,,,,,,,\n"},
             {Format::solo, "3x3:a8a7_1zzx\n"}}) {
        EXPECT_TRUE(to_text(entries, format).starts_with(start)) << to_text(entries, format);
    }
}

}  // namespace
}  // namespace gridwright::sudoku
