#include <gtest/gtest.h>

#include <map>

#include "sudoku/formats/reading.hpp"

namespace gridwright::sudoku {
namespace {

using testing::unique_puzzle;
using testing::unique_solution;

TEST(Solo, ReadsGameIds) {
    for (const char* text :
         {"2x2:a1_2e3d4b", "Game ID: 2x2r2du:A1_2E3D4B", "js/solo.html#2x2%3Aa1_2e3d4b"}) {
        EXPECT_EQ(read_all(text), Reading{".12.....3....4.."}) << text;
    }
    const Puzzle puzzle = parse_all("4x3:12_1_2zzzzzk").at(0).puzzle;
    EXPECT_EQ(puzzle.shape(), Shape(4, 3));
    EXPECT_TRUE(puzzle.to_string().starts_with("C12."));
    EXPECT_EQ(read_all("9x9:easy\n3x3:hard\n12:30\n" + unique_puzzle), Reading{unique_puzzle});
}

TEST(Solo, RefusesBadIds) {
    const std::map<std::string, std::string> causes = {
        {"3x3#123456789", "this is a random seed for Solo, not a puzzle; copy the game ID"},
        {"2x2:a12e3d4b", "cell 2 of the game ID is not from 1 to 4"},
        {"2x2:a1_2e3d4z1", "the game ID has 41 cells, not 16"},
        {"99999x99999:a1_2b", "a box must be at least 2x2 and have at most 25 cells"},
    };
    for (const auto& [id, cause] : causes) {
        EXPECT_EQ(read_all(id), Reading{"1: " + cause});
    }
}

TEST(Hodoku, GivesThePositionOnlyIfCandidatesAreDeleted) {
    const std::string start = ":0300:2:+2" + unique_puzzle.substr(1);
    EXPECT_EQ(read_all(start + "::213::"), Reading{unique_puzzle});
    const Puzzle position = parse_all(start + ":132 932:213::").at(0).puzzle;
    EXPECT_EQ(position.get(0, 0), 2);
    EXPECT_EQ(position.candidates(2, 1).bits(), 0b011111110U);
    EXPECT_EQ(read_all(start + ":13:::"),
              Reading{"1: a deleted candidate must be a digit, a row and a column, as in 132"});
    EXPECT_EQ(read_all(start + ".:::"), Reading{"1: the grid has 82 cells, not 81"});
}

TEST(OpenSudoku, AnExportGivesItsGivensAndNotThePlayersDigits) {
    for (const auto& [version, notes] : {std::pair{"1&#10;", "1,5,|"},
                                         {"2\n", "17||"},
                                         {"3 ", "0|"},
                                         {"4 ", "0|3|"},
                                         {"5 ", "0|0|2|"}}) {
        std::string data = std::string("version: ") + version;
        for (const char cell : unique_puzzle) {
            data.append({cell == '.' ? '7' : cell, '|'})
                .append(notes)
                .append(cell == '.' ? "1|" : "0|");
        }
        const std::vector<Entry> entries =
            parse_all("<opensudoku version='2'><folder name='Set'><game data='" + data +
                      "'/></folder></opensudoku>");
        EXPECT_EQ(entries, (std::vector<Entry>{{Puzzle::from_string({}, unique_puzzle), {"Set"}}}));
    }
}

TEST(OpenSudoku, ABadGameSpoilsOnlyItself) {
    EXPECT_EQ(read_all("<opensudoku>\n<game data='123'/>\n<game data='version: 1 5|-|'/>\n" +
                       laid_out("c", "0").insert(0, "<game data='") + "'/></opensudoku>"),
              (Reading{"2: the game has 3 cells, not 81",
                       "3: cell 1 of the game is not value|notes|editable", unique_puzzle}));
}

TEST(OpenSudoku, ExpandsNoEntityOfADoctype) {
    const std::string text =
        "<!DOCTYPE opensudoku [<!ENTITY e 'expanded'>]>\n<opensudoku><name>&e;</name><game data='" +
        laid_out("c", "0") + "'/></opensudoku>";
    EXPECT_EQ(parse_all(text).at(0).details.title, "&e;");
}

TEST(OpenSudoku, ALongFileIsReadInPieces) {
    const std::string game = "<game data='" + laid_out("c", "0") + "'/>\n";
    std::string games;
    for (int count = 0; count < 11'000; ++count) {
        games += game;
    }
    const std::string text = "<opensudoku>\n<folder name='A'>\n" + games + "</folder><!--\n" +
                             games + "--><folder name='B'>\n<game data='1'/>\n" + game +
                             "</folder></opensudoku>";
    io::LineReader lines(io::open_text(text), "f");
    Reader reader(lines, {}, {.details = true});
    Batch batch;
    reader.read(batch, 1);
    EXPECT_LT(lines.line_number(), 11'000U);
    reader.read(batch, 20'000);
    ASSERT_EQ(batch.places.size(), 11'001U);
    EXPECT_EQ(batch.style(10'999).details->title + batch.style(11'000).details->title, "AB");
    EXPECT_EQ(batch.unreadable.at(0).fault.line, 22'005U);
}

TEST(OpenSudoku, AlwaysHasANameForTheApp) {
    EXPECT_TRUE(
        contains(to_text(std::array{Entry()}, Format::opensudoku), "<name>Untitled Sudoku</name>"));
}

TEST(Links, GiveTheirPuzzleWithItsBoxesAndTitle) {
    const std::string cells = laid_out("c", "0");
    const std::string both = unique_solution + "&p=" + unique_puzzle;
    for (const std::string& link :
         {"https://a.example/play/?d=2&s=" + cells + "&id=1234567890123456",
          "a.example/p/" + cells + '/', "Try <https://a.example/?solution=" + both + ">",
          "http://a.example/killer/#v=1&sudoku=" + cells}) {
        EXPECT_EQ(read_all(link), Reading{unique_puzzle}) << link;
    }
    const std::string six = "13" + std::string(34, '0');
    EXPECT_EQ(parse_all("#v=1&title=A+/+%C3%A9%26&box=3x2&sudoku=" + six),
              (std::vector<Entry>{{Puzzle::from_string({3, 2}, six), {"A / é&"}}}));
    const std::string variant = "#v=1&variant=%7B%22puzzle%22:%221000000000000000%22,%22rules%22:";
    EXPECT_EQ(Puzzle::parse(variant + "%5B%22diagonal%22%5D%7D"),
              Puzzle::from_string(Rules::of_side(4).with("diagonal"), "1..............."));
    EXPECT_EQ(Puzzle::parse(variant + "[%22jigsaw%22],%22regions%22:%22AAABABBBCCDDCCDD%22}")
                  .rules()
                  .names(),
              std::vector<std::string>{"jigsaw"});
    EXPECT_EQ(read_all(variant), Reading{"1: the link's variant is damaged or cut short"});
    EXPECT_EQ(read_all("http://pzv.jp/p.html?sudoku/4/4/g12k3j4h"), Reading{".12.....3....4.."});
    EXPECT_TRUE(
        read_all("https://puzz.link/p?sudoku/16/16/-10fzzzzzzzzzzzzt").at(0).starts_with("GF."));
    EXPECT_EQ(read_all("https://a.example/#v=1&nonogram=2x2:2/1/2/1"),
              Reading{"f: no Sudoku found"});
    EXPECT_EQ(read_all("# https://sudokupad.app/abcdef\n" + unique_puzzle +
                       " https://sudokupad.app/abcdef"),
              Reading{unique_puzzle});
}

TEST(Links, WithOtherRulesAreRefusedByName) {
    const std::map<std::string, std::string> names = {
        {"https://puzz.link/p?kakuro/5/5/48la0.na0lh3l0Bn.0cl.c4a3", "kakuro"},
        {"https://www.sudokuwiki.org/SudokuX.aspx?bd=" + unique_puzzle, "sudokux"},
        {"https://a.example/killer?s=" + unique_puzzle, "killer"},
        {"X9B" + std::string(162, '0'), "variant"},
        {"SCv7_32_"
         "f2eamlia5v54o2eelh55bchiq58kljpc9f6n7jmf5cn2iimcpgliillihan5cal95g0ckail53asdlg202g1o47j",
         "constraint"},
    };
    for (const auto& [link, name] : names) {
        const std::string result = read_all(link).at(0);
        EXPECT_TRUE(contains(result, name) && contains(result, "not supported")) << result;
    }
}

TEST(CsvTable, TakesNoSolutionForAPuzzle) {
    const std::string row = unique_solution + ',' + unique_puzzle + '\n';
    for (const std::string header : {"", "solution,board\n", "Solved Grid,Start\n"}) {
        EXPECT_EQ(read_all((header + row).append(row)), (Reading{unique_puzzle, unique_puzzle}))
            << header;
    }
    const std::string good = unique_puzzle + ',' + unique_solution + '\n';
    EXPECT_EQ(read_all("puzzle,solution\n" + good + good + ',' + unique_solution + '\n').back(),
              "4: the row has no puzzle in its column");
}

TEST(CsvTable, GoesByItsHeader) {
    const std::string text = "Solution;Title;Puzzle\n" + unique_solution +
                             ";\"two;\n\"\"lines\"\"\";" + unique_puzzle + "\n;;\n" +
                             unique_solution + ";mangled;3.00098E+77\n";
    EXPECT_EQ(
        read_all(text),
        (Reading{
            unique_puzzle,
            "5: a spreadsheet took the puzzle for a number and rounded it; import it as text"}));
    EXPECT_EQ(parse_all(text.substr(0, text.find("\n;;"))).at(0).details.title, "two; \"lines\"");
    EXPECT_EQ(read_all("title,puzzle\n\"open," + unique_puzzle),
              Reading{"f:2: a quoted field is not closed"});
    EXPECT_EQ(read_all("Puzzle,1\n" + laid_out("c,c,c,c,c,c,c,c,c\n", "")), Reading{unique_puzzle});
}

/// `text` with the puzzle for each `@`, its start for each `<`, and its solution for each `$`.
std::string with_puzzles(std::string_view text) {
    std::string full;
    for (const char byte : text) {
        full += byte == '@'   ? unique_puzzle
                : byte == '<' ? unique_puzzle.substr(0, 38)
                : byte == '$' ? testing::unique_solution
                              : std::string(1, byte);
    }
    return full;
}

TEST(CsvTable, ABadRowKeepsItsPlace) {
    for (const char* text :
         {"id,puzzle\n1,\n2,@", "id,name,puzzle\n1,a,NA\n2,b,@", "puzzle\n1.23457E+80\n@",
          "puzzle,type\n@,killer\n@,classic", "<,$\n@", "https://x.org/sudoku-x/@\n@"}) {
        const Reading reading = read_all(with_puzzles(text));
        EXPECT_TRUE(reading.size() == 2 && reading[0].find(": ") != std::string::npos &&
                    reading[1] == unique_puzzle)
            << text;
    }
}

TEST(CsvTable, WordsBesideAPuzzleDoNotCostItsAnswer) {
    for (const char* text :
         {"Daily, Sudoku\n@,1.2\n@,1.3", "puzzle,region\n@,Nordrhein-Westfalen\n@,Wales",
          "puzzle,comment\n@,\"Hard one\n@,\"x\"",
          "ISBN 978-0-123456-47-2\n@\nNo. 2 (1 solution): @", "@\nhttps://x.org/?sol=$&p=@"}) {
        EXPECT_EQ(read_all(with_puzzles(text)), Reading(2, unique_puzzle)) << text;
    }
}

TEST(CsvTable, ATitleMayLookLikeAGameId) {
    EXPECT_EQ(read_all("title,puzzle\nfrom 2x2:a1_2e3d4b ," + unique_puzzle),
              Reading{unique_puzzle});
}

TEST(CsvTable, SaysSoIfItHasOnlySolutions) {
    std::uint64_t told_at = 0;
    const auto note = [&](std::uint64_t line, const std::string&) { told_at = line; };
    EXPECT_EQ(read_all("Solution,\n" + unique_solution + ",\n", {.on_assumption = note}),
              Reading{unique_solution});
    EXPECT_EQ(told_at, 2U);
}

TEST(Headings, GiveAGridItsTitleAndCopyright) {
    const std::vector<Entry> entries = parse_all(
        "Grid 01\n#Copyright 2020 A\n" + laid_out("ccccccccc\n") + '\n' + laid_out("ccccccccc\n"));
    EXPECT_EQ(entries.at(0).details, (Details{.title = "Grid 01", .comment = "Copyright 2020 A"}));
    EXPECT_EQ(entries.at(1).details, Details());
}

}  // namespace
}  // namespace gridwright::sudoku
