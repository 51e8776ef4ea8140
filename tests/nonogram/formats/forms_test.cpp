// Every format as it is really saved, and as it goes wrong.

#include <gtest/gtest.h>

#include "nonogram/formats/reading.hpp"
#include "support/gzip.hpp"
#include "support/scripted_source.hpp"

namespace gridwright::nonogram {
namespace {

std::string with_line_ends(const std::string& text, std::string_view end) {
    std::string changed;
    for (const char byte : text) {
        changed += byte == '\n' ? end : byte == '\r' ? "" : std::string_view(&byte, 1);
    }
    return changed;
}

std::string in_utf16(const std::string& ascii) {
    std::string wide = "\xFF\xFE";
    for (const char byte : ascii) {
        wide += {byte, '\0'};
    }
    return wide;
}

TEST(Forms, EachSampleIsReadDetectedOrNamed) {
    for (const Sample& sample : typed_samples()) {
        EXPECT_EQ(reading_of(sample.text), sample.clues) << sample.text;
        EXPECT_EQ(reading_of(sample.text, "f", sample.format), sample.clues) << sample.text;
        EXPECT_EQ(reading_of(testing::gzipped(sample.text)), sample.clues) << sample.text;
    }
}

TEST(Forms, TextMayBeSavedInAnyWay) {
    for (const auto& [format, text, clues] : typed_samples()) {
        if (text.starts_with("P4")) {
            continue;
        }
        std::vector forms = {with_line_ends(text, "\r\n"),
                             with_line_ends(text, "\r"),
                             "\xEF\xBB\xBF" + text,
                             "Puzzle 12 of 2024 (4 x 3)\n\n" + text,
                             "\n\n" + text,
                             with_line_ends(text, "  \n")};
        if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
            forms.push_back(in_utf16(text));
        }
        for (const std::string& form : forms) {
            EXPECT_EQ(reading_of(form), clues) << form;
        }
    }
}

TEST(Forms, EachFaultHasItsPlaceAndCause) {
    const std::string over = " is over the limit of 1000x1000";
    const std::string side = "the puzzle is over the limit of 1000 cells a side";
    const std::string rows = "<clues type='rows'><line><count>1</count></line></clues>";
    std::string many_colours = "width 1\nheight 1\n";
    std::string row;
    std::string nested = "<puzzle>";
    for (int index = 0; index < 27; ++index) {
        many_colours += "color c" + std::to_string(index) + " 000000\n";
        row += " c" + std::to_string(index) + " 1";
        nested += "<a><a><a>";
    }
    for (int index = 0; index < 27; ++index) {
        nested += "</a></a></a>";
    }
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"width 1\nheight 1\nrows\n1o\ncolumns\n1", "f:4: the colour 'o' is in no column clue"},
        {"color a #ff00\nwidth 1\nheight 1", "f:1: expected a colour such as #ff0000, not '#ff00'"},
        {"width 2\nheight 1\nrows\n1a 1a\ncolumns\n1a\n1a",
         "f:4: the clue of row 1 needs 3 cells, but the row has 2"},
        {"width 2\nheight 2\nrows\n2a\n1b\ncolumns\n1a\n2b",
         "f:1: in the colour 'a', the row clues add up to 2 but the column clues to 1"},
        {many_colours + "rows\n" + row + "\ncolumns\n1",
         "f:1: the puzzle has 28 colours, over the limit of 26"},
        {"width 1\nheight 1\ngivens 11\nrows\n1\ncolumns\n1",
         "f:1: the given cells do not fit the puzzle's size and colours"},
        {"#t\n:\n1\n:\n1\n:", "f:1: triddlers are not supported"},
        {"#d\n t:/  black/orange\n:\n1t\n:\n1t\n:",
         "f:2: triangles, such as 'black/orange', are not supported"},
        {"https://puzz.link/p?coral/1/1/11",
         "f:1: the link is to a puzzle of the kind 'coral', which has other rules"},
        {"https://puzz.link/p?nonogram/v:/1/1/11",
         "f:1: the link is to a variant ('v:'), which has other rules"},
        {"https://example.org/js/mosaic.html#2x2:1a2a",
         "f:1: the link is to a puzzle of the kind 'mosaic', which has other rules"},
        {"https://example.org/#v=2&nonogram=1:1/1",
         "f:1: the link is not of version 1, the only one that is known"},
        {"https://example.org/#v=1&box=2x2&sudoku=1034341221434320", "f:1: found no nonogram"},
        {R"({"row_hints":[[1]],"row_runs":[[1]],"cols":[[1]]})",
         "f:1: 'row_hints' and 'row_runs' may both be the rows"},
        {R"({"rows":[[1]],"cols":[[1]],"rowColors":[[2]]})",
         "f:1: 'row_colours' and 'column_colours' need a letter for each run"},
        {R"({"rows":[[1]],"cols":[[1]],"givens":"1"})",
         "f:1: expected the givens as a list of rows"},
        {R"({"rows":[[null]],"cols":[[1]]})", "f:1: expected a whole number"},
        {":\n1\n:\n1r\n:", "f:4: unexpected character 'r' among the numbers"},
        {":\n1\n", "f:1: the puzzle has no line ':' before its columns"},
        {":\n" + std::string(1001, '\n') + ":\n:", "f:1002: " + side},
        {"2\n2\n1\n1\n1\n\n1\n", "f:5: expected a blank line after 2 row clues"},
        {"5000\n2\n1\n1\n", "f:1: the size 2x5000" + over},
        {"$1\n" + std::string(2000, '\n') + "1", "f:1: " + side},
        {"$1\n1 0\n0 1 1\n", "f:1: the picture's rows are not all of one length"},
        {"4x3:1/1.1/1", "f:1: expected 7 clues, but found 3"},
        {"99999999999x3:1/1", "f:1: the size 1000000000x3" + over},
        {"15x15#1234",
         "f:1: this is a random seed, not a puzzle; use the game ID, which has a ':'"},
        {"1x1:1/1,c", "f:1: after the ',', expected letters for given cells within the board"},
        {"SAVEFILE:1:x\nGAME    :4:Solo", "f:2: this is a saved game of 'Solo', not of Pattern"},
        {"p?nonogram/1/1/1.", "f:1: the address has a hidden number, which is not supported"},
        {"p?nonogram/1/1/111", "f:1: the address has more numbers than its size has room for"},
        {"p?nonogram/2000/2000/1", "f:1: the size 2000x2000" + over},
        {"P1\n2 2\n10\n1", "f:4: the image ends after 3 of its 4 pixels"},
        {"P1\n2 1\n1 2", "f:3: unexpected character '2' among the pixels"},
        {"P1\n2 1\n101", "f:3: the image has more than its 2 pixels"},
        {"P2\n2 1\n9\n1 2", "f:1: of the Netpbm formats, only the bitmaps P1 and P4 are read"},
        {"P4\n9 2\n\xFF\xFF\xFF", "f:1: the image ends after 17 of its 18 pixels"},
        {"P4\n900000 900000\n\xFF", "f:1: the size 900000x900000" + over},
        {"<puzzle type='triddler'/>", "f:1: puzzles of the type 'triddler' are not supported"},
        {"<puzzle>\n" + rows + "</puzzle>", "f:1: the puzzle has no clues of the type 'columns'"},
        {"<puzzle>\n<clues type='rows'><line>\n<count>x</count></line></clues></puzzle>",
         "f:3: expected a <count> that holds a whole number"},
        {"<puzzle>\n<clues type='rows'><line>1</line></clues></puzzle>",
         "f:2: expected each number of a <line> in a <count>"},
        {"<puzzle>\n<solution><image>|X||XX|</image></solution></puzzle>",
         "f:2: expected rows of one length between bars, in the characters of declared colours"},
        {"<puzzleset>\n<puzzle>\n<title>",
         "f:3: malformed XML: a tag is not closed, or closed by another name"},
        {nested + "</puzzle>", "f:1: the XML is nested deeper than the limit of 64"},
        {"<?xml version='1.0'?><svg/>", "f:1: found no nonogram"},
        {R"({"rows":[[1]]})", "f:1: found no list of column clues"},
        {"rows = [[1],\n[-1]]\ncols = [[1]]", "f:2: expected a whole number, not '-1'"},
        {"rows = [[1], 1]", "f:1: expected each clue in brackets of its own"},
        {R"({"width":2,"rows":[[1]],"columns":[[1]]})",
         "f:1: the lists make the size 1x1, which is not the stated one"},
        {"[[1],\n[1", "f:1: a bracket is not closed"},
        {std::string(100, '['), "f:1: the lists are nested deeper than the limit of 64"},
        {"#.#\n.#.\n##\n", "f:3: the row has 2 cells, but the first has 3"},
        {"#.#\n.#.\n#\x1B#\n...", "f:3: unexpected character U+001B among the cells"},
        {"NaN,1,0\n0,1,1\n1,0,0", "f:1: unexpected character 'N' among the cells"},
        {"#o#\n.#.\n#..", "f:1: unexpected character 'o' among the cells"},
        {"1 1\n1.5\n1", "f:2: unexpected character '.' among the numbers"},
        {"#?\n.#", "f:1: a partly filled board with no clues is no puzzle"},
    };
    for (const auto& [text, message] : cases) {
        EXPECT_EQ(reading_of(text), message) << text.substr(0, 200);
    }
}

TEST(Forms, ABadPuzzleSpoilsNoOther) {
    const std::string element = "<puzzle><solution><image>|X|</image></solution></puzzle>\n";
    const std::vector<std::pair<std::string, std::string>> cases = {
        {element, "<puzzle><title></puzzle>\n"},
        {element, "<puzzle><title>\n"},
        {"{\"rows\":[[1]],\"columns\":[[1]]}\n", "{\"rows\":[[1]],\"colum\n"},
        {"{\"rows\":[[1]],\"columns\":[[1]]}\n", "{\"rows\":[[1]\n"},
        {"{\"rows\":[[1]],\"columns\":[[1]]}\n", "{\"status\":\"invalid\"}\n"},
        {":\n1\n:\n1\n:\n", ":\n2\n:\n1\n:\n"},
        {"P1 1 1 1\n", "P1 2 2 1\n"},
        {"1:1/1\n", "1:1/2\n"},
        {"1\n1\n1\n\n1\n", "1\n1\n1\n\n2\n"},
    };
    for (const auto& [good, bad] : cases) {
        const std::vector<Entry> entries = entries_of(std::string(good).append(bad).append(good));
        ASSERT_EQ(entries.size(), 3) << bad;
        EXPECT_TRUE(entries[0].puzzle && entries[1].error && entries[2].puzzle) << bad;
    }
}

TEST(Forms, APipeIsAnsweredWhereThePuzzlesEndIsCertain) {
    Nonogram puzzle = Nonogram::from_picture({"##.#", "....", ".###", "#..#"});
    puzzle.set_details({.title = "T"});
    for (const FormatInfo& format : formats()) {
        if (format.write != nullptr && format.is_read && !format.is_numbered) {
            io::LineReader lines(testing::open_pipe_with(write_puzzle(format, puzzle)), "pipe");
            const std::optional<Entry> entry = Reader(lines).next();
            ASSERT_TRUE(entry->puzzle) << format.name;
            EXPECT_EQ(entry->puzzle->is_solved(), format.holds.picture) << format.name;
        }
    }
}

TEST(Forms, ALineTooManyGivesNoPuzzleThoughTheTotalsAgree) {
    const std::vector<Entry> entries = read_all({io::open_text("3 3\n3\n0\n0\n3\n0\n0\n1\n"), "f"});
    ASSERT_EQ(entries.size(), 1U);
    EXPECT_STREQ(entries[0].error.value().what(), "f:8: expected 6 clues, but found more");
}

/// Gives its text in pieces of random sizes, and often has none ready.
class StutteringPipe final : public io::ByteSource {
public:
    StutteringPipe(std::string text, std::uint64_t seed) : text_(std::move(text)), rng_(seed) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t most = 1 + rng_.below(1 + rng_.below(40));
        const std::size_t count = text_.copy(buffer.data(), std::min(buffer.size(), most));
        text_.erase(0, count);
        return count;
    }
    bool ready() override { return rng_.below(2) == 0; }

private:
    std::string text_;
    core::Rng rng_;
};

std::string all_of_reading(std::unique_ptr<io::ByteSource> bytes) {
    std::string text;
    for (const Entry& entry : read_all({std::move(bytes), "f"})) {
        text += std::to_string(entry.line) + core::listed(entry.notices);
        text += entry.error ? entry.error->what() : write_puzzle(info(Format::json), *entry.puzzle);
    }
    return text;
}

TEST(Forms, AReadingDependsOnTheBytesAlone) {
    std::vector<std::string> texts = {
        "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\ngivens \"1???\"\n"};
    std::ranges::transform(typed_samples(), std::back_inserter(texts), &Sample::text);
    for (const FormatInfo& format : formats()) {
        for (std::uint64_t seed = 0; seed < 4 && format.write != nullptr && format.is_read;
             ++seed) {
            texts.push_back(to_text(sample_puzzles(format, seed, 3, 6), format.format));
        }
    }
    for (std::uint64_t seed = 0; seed < 12 * texts.size(); ++seed) {
        core::Rng rng(seed);
        const auto any_text = [&] { return texts[rng.below(static_cast<int>(texts.size()))]; };
        std::string text = texts[seed % texts.size()] + (seed % 3 == 1 ? any_text() : "");
        if (seed % 4 == 3) {
            text.erase(rng.below(static_cast<int>(text.size())), 3);
        }
        text = seed % 5 == 4 ? with_line_ends(text, "\r\n") : text;
        ASSERT_EQ(all_of_reading(std::make_unique<StutteringPipe>(text, seed)),
                  all_of_reading(io::open_text(text)))
            << "seed " << seed << '\n'
            << text;
    }
}

TEST(Forms, OurPagesLinkHoldsAPuzzleInAnyFormat) {
    const Nonogram corner =
        Nonogram::parse("https://example.org/a/#v=1&title=A+%26+B&nonogram=2x2:2/1/2/1");
    EXPECT_EQ(clues_text(corner) + corner.details().title, "2/1|2/1A & B");
    EXPECT_EQ(
        Nonogram::parse("#v=1&nonogram=color+a+%23ff0000%0Arows%0A1a%0Acolumns%0A1a").shades().ink,
        0xFF0000);
}

TEST(Forms, ANonAfterAnotherFormatKeepsTheKeysAboveItsClues) {
    for (const std::string first :
         {"2x1:1//1\n", "{\"rows\":[[1]],\"columns\":[[1]]}\n", "3 3\n3\n1\n1\n3\n1\n1\n",
          "[Dimensions]\n1\n1\n[Row clues]\n1\n[Column clues]\n1\n[Locked]\nfalse\n"}) {
        const std::vector<Entry> entries = entries_of(
            first + "title T\nwidth 2\nheight 2\n\ngivens 1???\nrows\n1\n1\ncolumns\n1\n1\n");
        ASSERT_EQ(entries.size(), 2U) << first;
        ASSERT_TRUE(entries[1].puzzle) << first;
        EXPECT_EQ(entries[1].puzzle->details().title, "T") << first;
        EXPECT_FALSE(entries[1].puzzle->givens().empty()) << first;
    }
}

TEST(Forms, AListOfNumbersAfterTheLastSectionOfGnonogramsIsAPuzzle) {
    const std::vector<Entry> entries = entries_of(
        "[Dimensions]\n1\n1\n[Row clues]\n1\n[Column clues]\n1\n[Locked]\nfalse\n"
        "3 3\n3\n1\n1\n3\n1\n1\n");
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[1].puzzle.value().width(), 3);
}

TEST(Forms, AnOlsakFileAfterAnotherFormatKeepsItsColours) {
    const std::vector<Entry> entries =
        entries_of("2x1:1//1\n#d\n r:r red\n b:b blue\n: rows\n1r 1b\n: columns\n1r\n1b\n: end\n");
    ASSERT_EQ(entries.size(), 2U);
    ASSERT_TRUE(entries[1].puzzle);
    EXPECT_EQ(entries[1].puzzle->palette().size(), 2U);
}

TEST(Forms, JsonSaysHowItReadCrosses) {
    const std::vector<Entry> entries =
        entries_of(R"({"rows":[[1],[1]],"columns":[[1],[1]],"saved":["#x",".."]})");
    EXPECT_EQ(entries.at(0).notices.size(), 1U);
}

TEST(Forms, JsonsNullIsNoValue) {
    const Nonogram puzzle = Nonogram::parse(
        R"({"title":null,"author":false,"solution":null,"rows":[[1]],"cols":[[1]]})");
    EXPECT_EQ(puzzle.details(), Details());
    EXPECT_EQ(Nonogram::parse("title = None\nrows = [[1]]\ncols = [[1]]\nauthor = 'A'").details(),
              Details{.author = "A"});
}

TEST(Forms, NoPuzzleOfALineOrAProgramIsLeftOut) {
    const std::string both = reading_of("2x1:1/1/2\n1x1:1/1\n");
    for (const char* text :
         {"2x1:1/1/2 1x1:1/1",
          R"(["https://puzz.link/p?nonogram/2/1/112","https://puzz.link/p?nonogram/1/1/11"])",
          "rows1 = [[2]]\ncols1 = [[1],[1]]\nrows2 = [[1]]\ncols2 = [[1]]\n",
          "a = {rowClues:[[2]], /* top */ cols:[[1],[1]], rowSums:[2]}\nb = [[[1]],[[1]]]",
          R"({"rows":[[2]],"columns":[[1],[1]],"more":[{"rows":[[1]],"columns":[[1]]}]})"}) {
        EXPECT_EQ(reading_of(text), both) << text;
    }
}

TEST(Forms, AnExtensionBreaksATie) {
    const std::string olsak = "rows\n:\n1\n:\n1\n:\n";
    EXPECT_EQ(reading_of(olsak, "F.G.gz"), "1|1");
    EXPECT_NE(reading_of(olsak), "1|1");
    EXPECT_EQ(reading_of("1 2\n2\n1\n1\n", "f.mk"), "2|1/1");
    EXPECT_EQ(reading_of("1\n2\n2\n1\n1\n", "f.cwd"), "2|1/1");
    EXPECT_EQ(reading_of("1x1:1/1", "f.non"), "1|1");
}

TEST(Forms, JsonMayWrapItsPuzzles) {
    const std::string one = R"({"rows":[[1]],"columns":[[1]]})";
    const std::string two = R"({"columns":[[]],"rows":[[]]})";
    EXPECT_EQ(reading_of("[\n" + one + ",\n" + two + "]"), "1|1; 0|0");
    EXPECT_EQ(reading_of(R"({"set":[)" + one + ',' + two + "]}"), "1|1; 0|0");
    EXPECT_EQ(reading_of(R"({"a":)" + one + R"(,"b":)" + two + '}'), "1|1; 0|0");
}

TEST(Forms, PackedImagesMayFollowEachOther) {
    EXPECT_EQ(reading_of("P4 1 1\n\x80P4 2 1\n\x40\nP1 1 1 0"), "1|1; 1|0/1; 0|0");
}

TEST(Forms, ASetLendsItsCreditsAndNoEntityIsExpanded) {
    const std::string goal = "<solution><image>|X|</image></solution></puzzle>";
    const std::vector<Entry> entries = entries_of(
        "<!DOCTYPE p [<!ENTITY e SYSTEM "
        "'secret.txt'>]><puzzleset><author>Ren&eacute;</author><source>S</source>"
        "<puzzle><title>&e; &amp;copy; &#27;\xC3\xA9</title><id>#1</id>" +
        goal + "<puzzle><author>B</author>" + goal + "</puzzleset><puzzleset><puzzle>" + goal);
    ASSERT_EQ(entries.size(), 3);
    EXPECT_EQ(
        entries[0].puzzle->details(),
        (Details{.title = "&e; &copy;  \xC3\xA9", .author = "Ren\xC3\xA9", .catalogue = "S #1"}));
    EXPECT_EQ(entries[1].puzzle->details().author, "B");
    EXPECT_EQ(entries[2].puzzle->details(), Details{});
}

TEST(Forms, ColoursKeepTheirValuesAndUnusedOnesAreDropped) {
    const std::string table = "#d\n a:a #102030\n b:b red\n c:c blue\n";
    EXPECT_EQ(Nonogram::parse(table + ":\n1a 1b\n:\n1a\n1b\n:").palette(),
              (std::vector<Colour>{{'a', 0x102030}, {'b', 0xFF0000, "red"}}));
    EXPECT_EQ(entries_of(table + " d:d puce\n:\n1a 1d\n:\n1a\n1d\n:")[0].notices,
              std::vector<std::string>{"took one of our colours for 'puce'"});
    const Nonogram one = Nonogram::parse(table + " 0:. blue\n:\n1a\n:\n1a\n:");
    EXPECT_TRUE(one.palette().empty());
    EXPECT_EQ(one.shades(), (Shades{0x102030, 0x0000FF}));
    EXPECT_EQ(Nonogram::parse("rows\n1q\ncolumns\n1q").shades(), Shades());
    EXPECT_EQ(
        Nonogram::parse(
            "<puzzle backgroundcolor='black'><solution><image>|X.|</image></solution></puzzle>")
            .shades(),
        (Shades{0xFFFFFF, 0}));
}

TEST(Forms, ALinkMayHoldRunsThatItsSiteCannotRead) {
    const Nonogram bar = Nonogram::parse("p?nonogram/256/1/" + std::string(256, '1') + "+100");
    EXPECT_EQ(bar.clues(Axis::row), std::vector<Clue>{{256}});
}

TEST(Forms, PatternGivesCells) {
    EXPECT_EQ(showing_givens(Nonogram::parse("4x3:1/1.1/1/1.1/2.1//3,BafB")).to_string(),
              "?#.?/???\?/.?#?");
    EXPECT_EQ(Nonogram::parse("30x1:" + std::string(30, '/') + ",zcc").givens()[27], Cell::empty);
}

TEST(Forms, AMissingMarkDoesNotMergeTournamentPuzzles) {
    // Both have the same total, so their clues also add up as one puzzle of twice the side.
    const std::string first = "1\n1\n2\n\n";
    const std::string second = "2\n\n1\n1\n";
    const std::string both = "2/0|1/1; 1/1|2/0";
    EXPECT_EQ(reading_of("$1\n" + first + second + "$3\n" + first), both + "; 2/0|1/1");
    EXPECT_EQ(reading_of("$1\n" + second + "$2\n" + first + second), "1/1|2/0; " + both);
    EXPECT_EQ(reading_of(first + "$2\n" + second, "f", Format::tournament), both);
    EXPECT_EQ(reading_of("$1\n1 1\n0 0\n1 0\n1 0\n$3\n1"), both + "; 1|1");
    EXPECT_EQ(entries_of("$1\n" + first + second + "$3\n" + first)[1].notices.size(), 1);
    EXPECT_EQ(entries_of("$1\n" + first + second + "$2\n" + first)[0].puzzle->width(), 4);

    EXPECT_EQ(to_text(parse_all("$7\n" + first + second + "$9\n" + first), Format::tournament),
              "$7\n" + first + "$8\n" + second + "$9\n" + first);

    const std::string usual = info(Format::tournament).write(Nonogram::random(25, 25));
    EXPECT_EQ(entries_of("$1\n" + usual + usual).size(), 2);
    EXPECT_EQ(entries_of(usual + "$2\n" + usual).size(), 2);
}

}  // namespace
}  // namespace gridwright::nonogram
