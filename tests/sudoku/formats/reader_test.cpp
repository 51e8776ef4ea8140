#include "sudoku/formats/reader.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <map>

#include "core/random.hpp"
#include "core/utf8.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/json.hpp"
#include "sudoku/formats/reading.hpp"
#include "support/scripted_source.hpp"
#include "support/shared_data.hpp"
#include "support/sudoku_samples.hpp"
#include "support/variant_samples.hpp"

namespace gridwright::sudoku {
namespace {

using testing::unique_puzzle;
using testing::unique_solution;

std::string rows(int first, int count) {
    return laid_out("ccccccccc\n", ".",
                    unique_puzzle.substr(std::size_t{9} * first, std::size_t{9} * count));
}

std::string banded(const std::string& row, const std::string& rule, std::string_view blank = ".") {
    return rule + laid_out(row + row + row + rule, blank);
}

const std::string grid = rows(0, 9);
const std::string sheet_row = "c,c,c,c,c,c,c,c,c\n";

std::vector<std::string> layouts() {
    std::vector<std::string> texts = {
        unique_puzzle + "   ED=7.2/1.2/1.2\n",
        unique_puzzle + "#1.5\n",
        "0123456789ab " + unique_puzzle + " 1.2\n",
        "No. 17: \"" + unique_puzzle + "\",\"" + unique_solution + "\"\n",
        std::string(32, '7') + std::string(32, 'a') + ' ' + unique_puzzle + '\n',
        laid_out("c ", "0") + '\n',
        laid_out("c,", "") + '\n',
        laid_out("ccccccccc/") + '\n',
        laid_out("c\n", "0"),
        laid_out("c c c c c c c c c c\n", "0"),
        laid_out("ccccccccc\n\n"),
        laid_out("ccccccccc # 1 of 9\n"),
        laid_out("c\tc\tc\tc\tc\tc\tc\tc\tc\n", ""),
        laid_out("\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\"\n", ""),
        laid_out("c,c,c,c,c,c,c,c,c,,\n", ""),
        laid_out("  [c, c, c, c, c, c, c, c, c],\n", "0"),
        laid_out("| c | c | c | c | c | c | c | c | c |\n", " "),
        laid_out("c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0\n", "0"),
        laid_out("cE+00,cE+00,cE+00,cE+00,cE+00,cE+00,cE+00,cE+00,cE+00\n", "0"),
        laid_out("c,00;c,00;c,00;c,00;c,00;c,00;c,00;c,00;c,00\n", "0"),
        banded("| c c c | c c c | c c c |\n", "+-------+-------+-------+\n", " "),
        banded("ccc|ccc|ccc\n", "---+---+---\n", " "),
        laid_out("A | ccc ccc ccc\n"),
        banded("ccc ccc ccc\n", "\n"),
        banded("ccc|ccc|ccc\n", "---|---|---\n"),
        banded("ccc|ccc|ccc\n", "---+---+---\n", "-"),
        banded("|ccc|ccc|ccc|\n", "*-----------*\n", "*"),
        banded("| c c c | c c c | c c c |\n", ".-------.-------.-------.\n"),
        banded("│[c] c  c │ c  c  c │ c (c) c │\n", "├─────────┼─────────┼─────────┤\n", "·"),
    };
    for (const std::string_view blank : {".", "0", "_", "*", "x", "X", "-", "·", "?"}) {
        texts.push_back(laid_out("c", blank) + '\n');
        texts.push_back(laid_out("ccccccccc\n", blank));
        texts.push_back(laid_out("c c c c c c c c c\n", blank));
        texts.push_back(laid_out(sheet_row, blank));
    }
    return texts;
}

TEST(Reader, ReadsEveryLayout) {
    for (const std::string& text : layouts()) {
        EXPECT_EQ(read_all(text), Reading{unique_puzzle}) << text;
        EXPECT_EQ(read_all((text + '\n').append(text)), (Reading{unique_puzzle, unique_puzzle}))
            << text;
    }
}

TEST(Reader, PassesOverTitlesWithDigits) {
    for (const std::string title :
         {"Grid 01", "# 123456789", "Version 4.2n", "2024-01-15", "12.3.2024", "49158", "7",
          "Sudoku 2024.01.15", "---- 1 ----", "1 2 3 4 5 6 7 8 9", "Puzzle 1,,,,,,,,",
          "A,B,C,D,E,F,G,H,I",
          "--------------------------- Puzzle 1 ---------------------------"}) {
        for (const std::string& text : {unique_puzzle + '\n', grid, laid_out(sheet_row, ""),
                                        banded("c c c c c c c c c\n", "\n", "0")}) {
            const std::string titled = (title + '\n').append(text);
            EXPECT_EQ(read_all(titled + titled), (Reading{unique_puzzle, unique_puzzle})) << titled;
        }
    }
}

TEST(Reader, CountsSkippedLinesAndKnowsTheLineOfEachRow) {
    io::LineReader lines(
        io::open_text("Title\n\n# note\n" + banded("ccc|ccc|ccc\n", "-----------\n")), "f");
    Reader reader(lines);
    Batch batch;
    EXPECT_FALSE(reader.read(batch, 10));
    EXPECT_EQ(reader.skipped_lines(), 2U);
    EXPECT_EQ(batch.places.at(0).line, 5U);
    EXPECT_EQ(batch.places.at(0).line_of({8, 0}), 15U);
}

TEST(Reader, IgnoresTheProgressSavedAfterAPuzzle) {
    EXPECT_EQ(read_all("#B01-02-2020\n[Puzzle]\n" + grid + "[State]\n" + unique_solution + '\n'),
              Reading{unique_puzzle});
}

TEST(Reader, GoesOnAfterTheSavedProgress) {
    const auto read_with = [](const std::string& state) {
        return read_all("[Puzzle]\n" + grid + "[State]\n" + state + grid + unique_puzzle);
    };
    EXPECT_EQ(read_with(grid), Reading(3, unique_puzzle));
    EXPECT_EQ(read_with(unique_solution + '\n'), Reading(3, unique_puzzle));
}

TEST(Reader, TellsEmptyRowsFromSpacers) {
    const std::string empty_row = ",,,,,,,,\n";
    const std::string last_eight = laid_out(sheet_row, "", unique_puzzle.substr(9));
    EXPECT_EQ(read_all(banded(sheet_row, empty_row, "")), Reading{unique_puzzle});
    EXPECT_EQ(read_all(empty_row + last_eight),
              Reading{std::string(9, '.') + unique_puzzle.substr(9)});
    EXPECT_EQ(read_all(empty_row + last_eight + empty_row),
              Reading{"1: cannot tell empty rows from spacers; remove the spacers"});
}

TEST(Reader, ABadLineGetsItsCauseAndTheRestGoOn) {
    const auto with = [](std::string_view stray) {
        return std::string(unique_puzzle).replace(40, 1, stray);
    };
    const std::map<std::string, std::string> causes = {
        {unique_puzzle.substr(1), "the puzzle has 80 cells, not 81"},
        {unique_puzzle + '.', "the puzzle has 82 cells, not 81"},
        {unique_puzzle.substr(0, 12) + " ED=1.2/1.2/1.2", "the puzzle has 12 cells, not 81"},
        {unique_puzzle.substr(40), "the puzzle has 41 cells, not 81"},
        {unique_puzzle.substr(1) + " 5", "the puzzle has 80 cells, not 81"},
        {unique_puzzle.substr(1) + ',' + unique_solution, "the puzzle has 80 cells, not 81"},
        {laid_out("c ", "0") + '0', "the puzzle has 82 cells, not 81"},
        {with("a"), "stray character 'a' at column 41"},
        {with(","), "the puzzle has 40 cells, not 81"},
        {with("#"), "the puzzle has 40 cells, not 81"},
        {with("\x1B"), "stray character U+001B at column 41"},
        {with("é"), "stray character U+00E9 at column 41"},
        {std::string(728, '.'), "the puzzle has 728 pencil marks, not 729"},
        {laid_out("cA..", ".", unique_puzzle.substr(17)) + '.',
         "the puzzle has 257 cells, not 256"},
        {unique_puzzle.substr(0, 64), "the puzzle has 64 cells, not 81"},
        {unique_puzzle + std::string(19, '.'), "the puzzle has 100 cells, not 81"},
        {"3x3:a2e9a5b6a2b3_7a1", "the game ID has 21 cells, not 81"},
    };
    for (const auto& [line, cause] : causes) {
        EXPECT_EQ(read_all((unique_puzzle + '\n').append(line).append("\n").append(unique_puzzle)),
                  (Reading{unique_puzzle, "2: " + cause, unique_puzzle}));
    }
}

TEST(Reader, ABadRowSpoilsOnlyItsOwnGrid) {
    const std::map<std::string, std::string> causes = {
        {"1.3.5.7.\n", "the row has 8 cells, not 9"},
        {"1.3.5.7.9.\n", "the row has 10 cells, not 9"},
        {"1 0 3 0 5 0 7 0\n", "the row has 8 cells, not 9"},
        {"12,,3,4,5,6,7,8,9\n", "a field holds more than one digit"},
        {"1.3%5.7.9\n", "stray character '%' at column 4"},
    };
    for (const auto& [row, cause] : causes) {
        for (int before = 0; before < 9; ++before) {
            const std::string bad = rows(0, before) + row + rows(before + 1, 8 - before);
            const Reading expected = {std::to_string(before + 1) + ": " + cause, unique_puzzle};
            EXPECT_EQ(read_all(bad + grid), expected);
            EXPECT_EQ(read_all((bad + '\n').append(grid)), expected);
        }
    }
}

TEST(Reader, AGridCutShortDoesNotBorrowRows) {
    for (int count = 2; count < 9; ++count) {
        const std::string fault = "1: the grid has " + std::to_string(count) + " rows, not 9";
        EXPECT_EQ(read_all(rows(0, count)), Reading{fault});
        for (const std::string& next : {'\n' + grid, "Grid 02\n" + grid, unique_puzzle}) {
            EXPECT_EQ(read_all(rows(0, count) + next), (Reading{fault, unique_puzzle})) << next;
        }
    }
    EXPECT_EQ(read_all(rows(0, 3) + '\n' + rows(3, 3) + "Grid 02" + banded("ccccccccc\n", "\n")),
              (Reading{"1: the grid has 6 rows, not 9", unique_puzzle}));
}

TEST(Reader, ACommentedOutRowSpoilsOnlyItsOwnGrid) {
    EXPECT_EQ(read_all(rows(0, 4) + '#' + rows(4, 5) + '\n' + grid),
              (Reading{"1: the grid has 8 rows, not 9", unique_puzzle}));
}

TEST(Reader, ARowTooManySpoilsOnlyItsOwnGrid) {
    const Reading expected = {"1: the grid has 10 rows, not 9", unique_puzzle};
    for (int row = 0; row < 9; ++row) {
        EXPECT_EQ(read_all(rows(0, row + 1) + rows(row, 9 - row) + '\n' + grid), expected);
    }
    for (int long_band = 0; long_band < 3; ++long_band) {
        std::string text;
        for (int band = 0; band < 6; ++band) {
            text += rows(band % 3 * 3, 3) + (band == long_band ? rows(0, 1) : "") + '\n';
        }
        EXPECT_EQ(read_all(text), expected) << text;
    }
}

TEST(Reader, AShortGridInAStackShiftsNoneUnnoticed) {
    const std::string full = laid_out("ccccccccc\n", ".", unique_solution);
    const std::string bands = banded("ccccccccc\n", "\n");
    const std::map<std::string, std::size_t> counts = {{grid + full.substr(10) + grid + grid, 4},
                                                       {full.substr(30, 30) + bands + bands, 3}};
    for (const auto& [text, count] : counts) {
        const Reading reading = read_all(text);
        EXPECT_EQ(reading.size(), count);
        for (const std::string& result : reading) {
            EXPECT_TRUE(contains(result, "or one near it does not have 9 rows")) << result;
        }
    }
}

TEST(Reader, AnyPieceOfALineKeepsItsPlace) {
    for (const std::string& cells : {unique_puzzle, laid_out("c", "0")}) {
        for (std::size_t length = 6; length < cell_count; ++length) {
            const Reading reading = read_all(
                (unique_puzzle + '\n').append(cells, 0, length).append("\n").append(unique_puzzle));
            ASSERT_EQ(reading.size(), 3U) << length;
            EXPECT_TRUE(reading[1].starts_with("2: ")) << length;
        }
    }
}

TEST(Reader, ASheetMayStartInAnyColumn) {
    for (const bool last_is_empty : {true, false}) {
        std::string cells = unique_solution;
        for (std::size_t cell = 0; cell < cell_count; ++cell) {
            const bool is_blank = cell % 9 == (last_is_empty ? 8 : 0) || cell % 4 == 1;
            cells[cell] = is_blank ? '.' : cells[cell];
        }
        for (const std::string margin : {",", ",,,"}) {
            EXPECT_EQ(read_all(laid_out(margin + sheet_row, "", cells)), Reading{cells});
            EXPECT_EQ(read_all(laid_out("c,c,c,c,c,c,c,c,c" + margin + '\n', "", cells)),
                      Reading{cells});
        }
    }
    std::string cells = unique_solution;
    std::string sheet;
    for (std::size_t cell = 0; cell < cell_count; cell += 9) {
        cells[cell + 8] = '.';
        sheet += laid_out(",c,c,c,c,c,c,c,c\n", "", cells.substr(cell, 8));
    }
    EXPECT_EQ(read_all(sheet), Reading{cells});
    const Reading open = read_all(laid_out(',' + sheet_row, "", '9' + std::string(80, '.')));
    EXPECT_TRUE(open.at(0).starts_with("1: cannot tell which empty columns")) << open[0];
}

TEST(Reader, ALabelledSolutionIsNoPuzzle) {
    EXPECT_EQ(read_all("Puzzle: " + unique_puzzle + "\nSolution: " + unique_solution),
              Reading{unique_puzzle});
    EXPECT_EQ(
        read_all("{'solution': '" + unique_solution + "', 'puzzle': '" + unique_puzzle + "'}"),
        Reading{unique_puzzle});
    EXPECT_EQ(read_all("all = ['" + unique_puzzle + "', '" + unique_puzzle + "']"),
              (Reading{unique_puzzle, unique_puzzle}));
}

TEST(Reader, TextThatIsNotUtf8GivesTheSamePuzzlesAndNamesTheCause) {
    Reading notices;
    ReadOptions options = {.on_assumption = [&](std::uint64_t, const std::string& notice) {
        notices.push_back(notice);
    }};
    const std::string titled = "Bob\x92s\n" + grid;
    EXPECT_EQ(parse_all(titled + titled, options).at(1).puzzle.to_string(), unique_puzzle);
    EXPECT_EQ(notices, Reading{std::string(core::not_utf8)});
    EXPECT_TRUE(read_all(laid_out("ccccccccc\n", "\xB7")).at(0).ends_with(core::not_utf8));
    options.encoding = "windows-1252";
    EXPECT_EQ(parse_all(titled, options).at(0).details.title, "Bob’s");
    EXPECT_EQ(parse_all(laid_out("c", "\xB7"), options).at(0).puzzle.to_string(), unique_puzzle);
}

TEST(Reader, RefusesStackedGridsThatCanBeCutInSeveralWays) {
    const Reading reading = read_all(laid_out("ccccccccc\n", ".", '1' + std::string(152, '.')));
    ASSERT_EQ(reading.size(), 2U);
    EXPECT_TRUE(reading[0].starts_with("1: this grid or one near it does not have 9 rows"));
    EXPECT_TRUE(reading[1].starts_with("10: this grid or one near it"));
}

TEST(Reader, AShortSheetLeavesTheNextItsEmptyRow) {
    const std::string last_eight = laid_out(sheet_row, "", unique_puzzle.substr(9));
    EXPECT_EQ(
        read_all(last_eight + "\n,,,,,,,,\n" + last_eight),
        (Reading{"1: the grid has 8 rows, not 9", std::string(9, '.') + unique_puzzle.substr(9)}));
}

TEST(Reader, JoinsAGridWithAStrayBlankLine) {
    for (int count = 1; count < 9; ++count) {
        EXPECT_EQ(read_all(rows(0, count) + '\n' + rows(count, 9 - count) + grid),
                  (Reading{unique_puzzle, unique_puzzle}));
    }
}

TEST(Reader, ReportsLeftoverIntegers) {
    const std::string text = laid_out("c\n", "0") + "1 2 3\n";
    EXPECT_EQ(read_all(text, {Format::ada}),
              (Reading{unique_puzzle, "82: the puzzle has 3 integers, not 81"}));
    EXPECT_EQ(read_all(text.substr(4, 100)), Reading{"1: the puzzle has 50 integers, not 81"});
    EXPECT_EQ(read_all("12 " + laid_out("c ", "0").substr(2), {Format::ada}),
              Reading{"1: the cell at column 1 is not a number from 0 to 9"});
}

TEST(Reader, RefusesOtherKindsOfFile) {
    EXPECT_EQ(read_all(""), Reading{"f: the input is empty"});
    EXPECT_EQ(read_all("Just words\n"), Reading{"f: no Sudoku found"});
    EXPECT_EQ(read_all(grid, {Format::line}), Reading{"f: no Sudoku found"});
    EXPECT_EQ(read_all("<html>\n" + unique_puzzle + "</html>"),
              Reading{"f:1: the only XML of Sudoku that is read is OpenSudoku's"});
}

TEST(Reader, ATitleAndASpacerBelowASheetsFirstRowShiftNothing) {
    std::string sheet = laid_out("c,c,c,c,c,c,c,c,c\n", "");
    sheet.insert(sheet.find('\n') + 1, "Weekly report,,,,,,,,\n,,,,,,,,\n");
    EXPECT_EQ(read_all(sheet), Reading{testing::unique_puzzle});
}

TEST(Reader, GivesUpOnlyAfterManyLinesInARowWithNoPuzzle) {
    std::string comments;
    for (std::uint64_t count = 1; count < Reader::most_fruitless_lines; ++count) {
        comments += "#\n";
    }
    const std::string line = testing::puzzle_line;
    EXPECT_EQ(
        read_all("#\n" + line + "\n" + comments + line + comments + "#\n" + line),
        (Reading{testing::unique_puzzle, testing::unique_puzzle,
                 "f:300004: over the limit of 150,000 lines in a row with no readable Sudoku"}));
}

TEST(Reader, ReturnsAPuzzleOnceItsEndIsCertain) {
    for (const std::string& text : layouts()) {
        io::LineReader lines(testing::open_pipe_with(text + "\n\n"), "f");
        Batch batch;
        EXPECT_NO_THROW(Reader(lines).read(batch, 1000)) << text;
        EXPECT_EQ(describe(batch), Reading{unique_puzzle}) << text;
    }
}

TEST(Reader, ReturnsALineAtOnce) {
    for (const std::string& text : {unique_puzzle, unique_puzzle + " 1.2", laid_out("c ", "0"),
                                    "{\"puzzle\":\"" + unique_puzzle + "\"}"}) {
        io::LineReader lines(testing::open_pipe_with(text + '\n'), "f");
        Batch batch;
        EXPECT_NO_THROW(Reader(lines).read(batch, 1000)) << text;
        EXPECT_EQ(describe(batch), Reading{unique_puzzle}) << text;
    }
}

/// Gives its text in pieces of any length, and is often not ready.
class HaltingSource final : public io::ByteSource {
public:
    HaltingSource(std::string text, std::uint64_t seed) : text_(std::move(text)), rng_(seed) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t most = 1 + rng_.below(rng_.chance(0.5) ? 10 : 300);
        const std::size_t count = text_.copy(buffer.data(), std::min(buffer.size(), most), at_);
        at_ += count;
        return count;
    }
    bool ready() override { return rng_.chance(0.3); }

private:
    std::string text_;
    core::Rng rng_;
    std::size_t at_ = 0;
};

/// All that a reader tells: puzzles, boxes, details, columns, lines, faults and assumptions.
Reading told_of(std::unique_ptr<io::ByteSource> source, Demands demands, std::size_t limit) {
    Reading told;
    Reading notices;
    const auto note = [&](std::uint64_t line, const std::string& text) {
        notices.push_back(std::to_string(line) + text);
    };
    io::LineReader lines(std::move(source), "f");
    Reader reader(lines, {.on_assumption = note}, std::move(demands));
    for (bool more = true; more;) {
        Batch batch;
        try {
            more = reader.read(batch, limit);
        } catch (const Error& error) {
            notices.emplace_back(error.what());
            more = false;
        }
        batch.for_each(
            [&](std::size_t index) {
                write_json(told.emplace_back(std::to_string(batch.places[index].line)),
                           batch.puzzle(index), batch.style(index));
            },
            [&](const Fault& fault) { told.push_back(std::to_string(fault.line) + fault.cause); });
    }
    told.insert(told.end(), notices.begin(), notices.end());
    told.push_back(std::to_string(reader.skipped_lines()));
    return told;
}

TEST(Reader, DependsOnTheBytesAloneAndNotOnPauses) {
    std::vector<std::string> pieces = layouts();
    const std::vector<Entry> entries = {{Puzzle::from_string({}, unique_puzzle), {"A \"title\""}},
                                        {Puzzle::from_string({2, 2}, "1....2....3....4")},
                                        {Puzzle::from_string({3, 2}, '1' + std::string(35, '.'))},
                                        {candidates(Puzzle::from_string({}, unique_puzzle))},
                                        {Puzzle(Rules(3, 2).with("diagonal"))}};
    for (const std::string& text : testing::variant_texts()) {
        pieces.push_back(text);
        pieces.push_back(testing::repeated(unique_puzzle + '\n', 3).append(text));
    }
    for (const FormatInfo& format : formats()) {
        for (const Entry& entry : entries) {
            if (format.is_read && format.obstacle(entry.puzzle).empty()) {
                pieces.push_back(to_text(
                    std::vector(entry.puzzle.cells().size() == 16 ? 16 : 2, entry), format.format));
            }
        }
    }
    pieces.insert(
        pieces.end(),
        {"Title\n", "\n", "\r\n", rows(0, 4), "[\n", "[State]\n", "x?s=" + unique_puzzle + '\n',
         "puzzle,solution\n" + unique_puzzle + ",1\n," + unique_solution + '\n'});
    for (std::uint64_t seed = 0; seed < 2 * pieces.size(); ++seed) {
        core::Rng rng(seed);
        std::string text = pieces[seed / 2];
        for (int more = rng.below(4); more > 0; --more) {
            text += pieces[rng.below(static_cast<int>(pieces.size()))];
        }
        const Demands demands = {.details = seed % 2 == 0, .columns = seed % 4 == 0};
        EXPECT_EQ(told_of(std::make_unique<HaltingSource>(text, seed), demands, 1 + rng.below(9)),
                  told_of(io::open_text(text), demands, 1000))
            << "seed " << seed;
    }
}

TEST(ReaderPublicData, EverySampleGivesItsExpectedValues) {
    SKIP_WITHOUT_DATA("formats/expected.tsv");
    std::ifstream table(testing::data_path("formats/expected.tsv"));
    int read = 0;
    for (std::string path, count, first, sum; table >> path >> count >> first >> sum;) {
        if (!path.starts_with("sudoku/")) {
            continue;
        }
        const std::vector<Entry> entries = load_all(testing::data_path("formats/" + path));
        const Puzzle& found = entries.at(0).puzzle;
        std::string givens;
        int candidates = 0;
        for (const Digits digits : found.cells()) {
            givens += symbol_of(digits.size() == 1 ? *digits.begin() : 0, Alphabet::digits);
            candidates += digits.size();
        }
        EXPECT_EQ(std::to_string(entries.size()), count) << path;
        EXPECT_EQ(givens, first) << path;
        EXPECT_EQ(found.has_pencil_marks() ? std::to_string(candidates) : "-", sum) << path;
        ++read;
    }
    EXPECT_EQ(read, 33);
}

}  // namespace
}  // namespace gridwright::sudoku
