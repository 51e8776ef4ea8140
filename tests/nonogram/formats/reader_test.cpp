#include "nonogram/formats/reader.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "core/utf8.hpp"
#include "nonogram/formats/text.hpp"
#include "nonogram/support.hpp"

namespace gridwright::nonogram {
namespace {

// In these texts `/` is a line break. All are forms of one puzzle.
constexpr const char* picture = "##.#/..../.###";
constexpr const char* meier = "4 3/1/1 1/1/1 1/2 1//3/";
constexpr const char* non = "width 4/height 3/rows/2,1/0/3/columns/1/1,1/1/1,1/";

std::vector<Entry> read(const std::string& text, const std::string& name = "f",
                        std::optional<Format> format = {}) {
    return read_all({io::open_text(lines_of(text)), name}, {format});
}

/// Each entry's solution or error, with ` | ` between them.
std::string outcome(const std::string& text, const std::string& name = "f",
                    std::optional<Format> format = {}) {
    std::string summary;
    for (const Entry& entry : read(text, name, format)) {
        summary += summary.empty() ? "" : " | ";
        summary += entry.error ? entry.error->what() : solve(*entry.puzzle).solution->to_string();
    }
    return summary;
}

std::string joined(std::initializer_list<std::string_view> parts) {
    std::string text;
    for (const std::string_view part : parts) {
        text += part;
    }
    return text;
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

TEST(Reader, ReadsBareListsAsPeopleTypeThem) {
    for (const char* text : {
             meier,
             "4 3/1 /1 1 /1 /1 1 /2 1 //3",
             "//4\t3\r/1\r/1\t1\r/1\r/1, 1\r/2  1\r/0\r/3\r////",
             "\xEF\xBB\xBFMy 4x3 puzzle/# a note/4 3 # size/1/1 1/# more/1/1\xC2\xA0 1/2 1//3/End",
             "4 3//1/1 1/1/1 1//2 1/0/3",
             "4 3/2 1/0/3/1/1 1/1/1 1",
         }) {
        EXPECT_EQ(outcome(text), picture) << text;
    }
    EXPECT_EQ(outcome("2 3/1/1/2"), "##/../..");
    EXPECT_EQ(outcome("2 2/1/1//2/0"), "##/..");
}

TEST(Reader, ReadsNonAsPeopleTypeIt) {
    for (const char* text : {
             non,
             "HEIGHT 3/Width:\t4/Columns:/1/1 1/1/1, 1/ROWS/2 1/0/3",
             "width 4/height 3//rows/2,1//3//columns/1/1,1/1/1,1///",
             "width 4/height 3/rows//2,1/0//3/columns//1/1,1/1/1,1",
             "rows 3/columns 4/rows/2,1/0/3/columns/1/1,1/1/1,1",
             "rows 3/2,1/0/3/columns 4/1/1,1/1/1,1",
             "Rows of corn/# 1 2/maxrule 4/width 4/height 3/rows/2,1/# x/0/3/columns/1/1,1/1/1,1",
             "width 4/height 3/rows/2,1/0/3/rank 5/columns/1/1,1/1/1,1/saved/11?1/0000/0111/====/",
             "width 4/height 3/goal/1101/0000/0111",
         }) {
        EXPECT_EQ(outcome(text), picture) << text;
    }
    EXPECT_EQ(outcome("width 2/height 1/rows/1/columns/1"), "#.");
}

TEST(Reader, ReadsTournamentFiles) {
    EXPECT_EQ(outcome("$1/1\t1/1//2//1/$2/2/1/2/1///"), "##./.../#.. | ##/#.");
    EXPECT_EQ(outcome("$1/1/1/2//$2/1/1"), "##/.. | #");
}

TEST(Reader, OrdersASquareListByOptionThenExtension) {
    const std::string square = "2 2/1/1/2/0";
    EXPECT_EQ(outcome(square), "##/..");
    EXPECT_EQ(outcome(square, "F.NIN"), "#./#.");
    EXPECT_EQ(outcome(square, "f", Format::nin), "#./#.");
    EXPECT_EQ(outcome(square, "f.nin", Format::meier), "##/..");
    EXPECT_TRUE(read(meier, "f.nin")[0].error);
}

TEST(Reader, GivesANoticeOnlyForAnAssumption) {
    const std::vector<Entry> squares = read("2 2/1/1/2/0/2 2/1/1/2/0");
    EXPECT_EQ(squares[0].notices.size(), 1);
    EXPECT_EQ(squares[1].notices.size(), 0);
    EXPECT_EQ(read("4 3/2 1/0/3/1/1 1/1/1 1")[0].notices.size(), 1);
    EXPECT_EQ(read("2 2/2/1/2/1")[0].notices.size(), 0);
    EXPECT_EQ(read("2 2/1/1/2/0", "f.nin")[0].notices.size(), 0);
    EXPECT_TRUE(contains(read(meier)[0].notices.at(0), "--from mk"));
    EXPECT_EQ(read(meier, "f", Format::meier)[0].notices.size(), 0);
    EXPECT_EQ(read("2 2/1/1/#/2/0")[0].notices.size(), 0);
    EXPECT_EQ(read("#.#/.#.//##./.#.")[1].notices.size(), 1);
    EXPECT_EQ(read("rows/1/columns/1")[0].notices.size(), 1);
    EXPECT_EQ(read("[[1]]/[[1]]")[0].notices.size(), 1);
}

TEST(Reader, KeepsAGoalOnlyIfItFits) {
    EXPECT_EQ(read(joined({non, "goal \"110100000111\""}))[0].puzzle->to_string(), picture);
    for (const char* goal : {"goal 110100001110", "goal 1"}) {
        const Entry entry = read(joined({non, goal}))[0];
        EXPECT_EQ(entry.puzzle, entry.puzzle->emptied());
        EXPECT_EQ(entry.notices.size(), 1);
    }
}

TEST(Reader, DecodesCreditsAndGivesThemToTheRightPuzzle) {
    const std::vector<Entry> entries =
        read(joined({"title \"A &amp; B\x1B&#27;\"/", non,
                     "by Ren\xC3\xA9/copyright &copy; &#x41;&x;/", non, "license MIT"}));
    ASSERT_EQ(entries.size(), 2);
    EXPECT_EQ(entries[0].puzzle->details(), Details{.title = "A & B  "});
    EXPECT_EQ(entries[1].puzzle->details(),
              (Details{.author = "Ren\xC3\xA9", .copyright = "\xC2\xA9 A&x;", .licence = "MIT"}));
    EXPECT_EQ(entries[1].line, 13);
}

TEST(Reader, NamesThePlaceAndCauseOfEachFault) {
    const std::vector<std::pair<const char*, const char*>> cases = {
        {"", "f:1: the input is empty"},
        {"/hello/", "f:1: found no nonogram"},
        {"2 1/1/1/1 1", "f:4: the clue of row 1 needs 3 cells, but the row has 2"},
        {"/2 2/1/1/1/2", "f:2: the row clues add up to 3 but the column clues to 2"},
        {"2 1/1/-1/2", "f:3: unexpected character '-' among the numbers"},
        {"2 1/1/1 \x1B[2J/2", "f:3: unexpected character U+001B among the numbers"},
        {"2 1/1/1 \x9B/2",
         "f:3: the text is not UTF-8; name its encoding, as with --encoding windows-1252"},
        {"2 1/1/4294967297/2", "f:3: a number is far over the limit of 1000 cells"},
        {"4 3/1/1 1/1", "f:4: the puzzle ends after 3 of its 7 clues"},
        {"4 3", "f:1: the puzzle ends after 0 of its 7 clues"},
        {"1001 5/1/1 1/1/1", "f:1: the size 1001x5 is over the limit of 1000x1000"},
        {"0 5", "f:1: a nonogram needs at least one row and one column"},
        {"width 99999999999", "f:1: the width must be one number from 1 to the limit of 1000"},
        {"width 2/width 3", "f:2: the width was already given as 2"},
        {"width 1/columns/1", "f:1: the puzzle has no row clues"},
        {"width 1/height 1/rows/1", "f:1: the puzzle has no 'columns' section"},
        {"width 1/height 1/1", "f:3: a clue outside the 'rows' and 'columns' sections"},
        {"width 1/height 1/rows/1/1/columns/1", "f:5: expected 1 row clues, but found 2"},
        {"width 2/height 1/rows/2/columns/1", "f:6: expected 2 column clues, but found 1"},
        {"width 1/height 2/rows/1/x/columns/2", "f:5: unexpected character 'x' among the numbers"},
        {"$1/2/2/1",
         "f:4: the puzzle ends after 3 clues, which make no square puzzle (25x25 has 50)"},
        {"$1", "f:1: the puzzle has no clues"},
        {"3 3/3/3/3/3/3/3/1 1",
         "###/###/### | f:8: expected a size; the puzzle above may have a clue too many"},
    };
    for (const auto& [text, message] : cases) {
        EXPECT_EQ(outcome(text), message);
    }
}

TEST(Reader, CarriesOnAfterABadPuzzle) {
    const auto between_good = [](const char* good, const char* bad, const char* separator) {
        return outcome(joined({good, separator, bad, separator, good}));
    };
    const auto around = [](const char* error) {
        return joined({picture, " | ", error, " | ", picture});
    };
    EXPECT_EQ(between_good(meier, "2 1/1/?/2/", ""),
              around("f:11: unexpected character '?' among the numbers"));
    EXPECT_EQ(between_good(meier, "3 3/3/3/", ""),
              around("f:11: the puzzle ends after 2 of its 6 clues"));
    EXPECT_EQ(between_good(meier, "5000 1/1 1/1/1/", ""),
              around("f:9: the size 5000x1 is over the limit of 1000x1000"));
    EXPECT_EQ(between_good(non, "width 1/", "====/"),
              around("f:13: the puzzle has no 'height' line"));
    EXPECT_EQ(between_good(non, "width 1/height 1/rows/1/", ""),
              around("f:12: the puzzle has no 'columns' section"));
}

TEST(Reader, ALineTooFewOrTooManySpoilsOnlyItsOwnPuzzle) {
    const std::vector<std::pair<const char*, const char*>> cases = {
        {"4 3?/1/1 1/1/1 1/2 1//3/", "f:1: unexpected character '?' among the numbers"},
        {"4/1 1/1 1/1/1 1/2 1//3/",
         "f:1: expected a line with the width and the height of a puzzle, or two lists of "
         "clues with a line between them"},
        {"4 3/1/1 1/1/1 1/2 1//3/3/", "f:9: expected 7 clues, but found more"},
        {"4 3/1/1/1 1/1/1 1/2 1//1 1/", "f:9: expected 7 clues, but found more"},
        {"5 2/1/1/1/1/2/1/", "f:7: the puzzle ends after 6 of its 7 clues"},
    };
    for (const auto& [bad, message] : cases) {
        EXPECT_EQ(outcome(joined({bad, "2 2/2/1/2/1/", meier})),
                  joined({message, " | ##/#. | ", picture}));
    }
    EXPECT_EQ(outcome(joined({"height 1/rows/1/columns/1/", non, non})),
              joined({"# | ", picture, " | ", picture}));
    EXPECT_EQ(outcome("$1/1/1/2/$2/1/1"),
              "f:4: the puzzle ends after 3 clues, which make no square puzzle (25x25 has 50) | #");
}

TEST(Reader, GivesUpOnAFileOfNothingButFaults) {
    EXPECT_EQ(outcome(repeated("x/", 300'000)).substr(10),
              "gave up after 200000 lines with no nonogram");
    const std::vector<Entry> entries = read(repeated("$1/1/2/", 30'000));
    EXPECT_EQ(entries.size(), 20'001);
    EXPECT_EQ(entries.back().error->cause(), "gave up after 20000 bad puzzles in a row");
    EXPECT_EQ(outcome(std::string(300'000, '/') + meier), picture);
}

TEST(Reader, CountsSkippedLines) {
    io::LineReader lines(io::open_text(lines_of(joined({"One/", meier, "/Two/", meier}))), "f");
    Reader reader(lines);
    EXPECT_EQ(reader.next()->line, 2);
    EXPECT_EQ(reader.next()->line, 12);
    EXPECT_FALSE(reader.next());
    EXPECT_EQ(reader.skipped_lines(), 2);
}

TEST(Reader, ReadsNumbersAsSpreadsheetsWriteThem) {
    EXPECT_EQ(outcome("4E+00,3E+00/1E+00/1.00E+00,1e+00/1/1 1/2.000000e+00 1/0E+00/3"), picture);
    EXPECT_EQ(read("rows/1.2E+01/columns" + repeated("/1", 12))[0].puzzle->width(), 12);
    EXPECT_EQ(outcome("1E+00,1E+00,0E+00,1E+00/0,0,0,0/0,1,1,1"), picture);
    EXPECT_EQ(outcome("1 1/1.5E+00/1"), "f:2: unexpected character '.' among the numbers");
}

TEST(Reader, TellsBlankLinesFromEmptyClues) {
    EXPECT_EQ(outcome("rows/2 1//3/columns/1/1 1/1/1 1"), picture);
    EXPECT_EQ(outcome("rows/2 1//0/3/columns/1/1 1//1/1 1"), picture);
    EXPECT_EQ(outcome("rows/3//1/1/columns/3/1//1"), "###/#../#..");
    EXPECT_TRUE(contains(outcome("rows/1//1/columns/1/1"), "may be empty clues or spacing"));
    EXPECT_EQ(outcome("height 3/rows/2//1/columns/1 1/1"), "##/../#.");
}

TEST(Reader, ReadsTwoListsWithNoSize) {
    for (const char* text : {
             "2 1/0/3/---/1/1 1/1/1 1",
             "Dog/2 1/0/3//1/1 1/1/1 1/",
             "2 1//3/and/1/1 1/1/1 1",
             "# columns/1/1 1/1/1 1/# rows/2 1/0/3",
         }) {
        EXPECT_EQ(outcome(text), picture) << text;
    }
    // Its first lines are also a whole puzzle of one cell.
    EXPECT_EQ(outcome("1 1/1/1/---/3/0/1"), "#.#/#../#..");
    EXPECT_EQ(outcome("2/1//1/2//2/1//2/2//1//1"),
              "##/.# | f:7: the row clues add up to 3 but the column clues to 4 | #");
    EXPECT_EQ(outcome("1/1 1/1/1 1/---/2 1/0/3", "f", Format::meier), picture);
}

TEST(Reader, SkipsNoPuzzleOfAnotherFormat) {
    const std::vector<std::string> texts = {
        lines_of(meier),
        lines_of(non) + "====\n",
        lines_of(":/2 1//3/:/1/1 1/1/1 1/:/"),
        "4x3:1/1.1/1/1.1/2.1//3\n",
        "https://puzz.link/p?nonogram/4/3/1g111g1112h3g\n",
        "P1 4 3 110100000111\n",
        "<puzzle><solution><image>|XX.X||....||.XXX|</image></solution></puzzle>\n",
        "{\"rows\":[[2,1],[],[3]],\"cols\":[[1],[1,1],[1],[1,1]]}\n"};
    for (const std::string& first : texts) {
        for (const std::string& second : texts) {
            const std::vector<Entry> entries = read_all({io::open_text(first + second), "f"});
            ASSERT_EQ(entries.size(), 2) << first << second;
            EXPECT_TRUE(entries[0].puzzle && entries[1].puzzle) << first << second;
        }
    }
}

TEST(Reader, SaysOnceThatADetailIsNotUtf8) {
    const std::string file = joined({"title Bob\x92s/", non, "====/by \xE9/", non});
    const std::vector<Entry> entries = read(file);
    EXPECT_EQ(entries.at(0).notices, std::vector{std::string(core::not_utf8)});
    EXPECT_TRUE(entries.at(1).puzzle && entries[1].notices.empty());
    EXPECT_EQ(parse_all(lines_of(file), {.encoding = "windows-1252"})[0].details().title,
              "Bob\u2019s");
    EXPECT_EQ(read("{\"title\":\"\x92\",\"rows\":[[1]],\"cols\":[[1]]}")[0].notices.size(), 1);
    EXPECT_TRUE(read(joined({"Bob\x92s puzzle/", non}))[0].notices.empty());
    EXPECT_TRUE(contains(outcome("#\xB7#/\xB7#\xB7"), "--encoding"));
}

TEST(Reader, GivesPrintableVerdictsOnDamagedText) {
    const std::string sound = joined({meier, meier, non, "goal 110100000111/====/$1/1/1/2//"});
    const std::string_view noise = "//  0123459#$=,x\x1B\x7F\xC2";
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        core::Rng rng(seed);
        std::string text = sound.substr(rng.below(static_cast<int>(sound.size()) - 8));
        for (int edit = rng.below(4); edit > 0; --edit) {
            text[rng.below(static_cast<int>(text.size()))] =
                noise[rng.below(static_cast<int>(noise.size()))];
        }
        const std::vector<Entry> entries = read(text);
        ASSERT_FALSE(entries.empty()) << "seed " << seed;
        for (const Entry& entry : entries) {
            ASSERT_NE(entry.puzzle.has_value(), entry.error.has_value()) << "seed " << seed;
            const std::string cause = entry.error ? entry.error->cause() : "";
            ASSERT_TRUE(std::ranges::all_of(cause, [](char c) { return c >= ' ' && c <= '~'; }));
        }
    }
}

}  // namespace
}  // namespace gridwright::nonogram
