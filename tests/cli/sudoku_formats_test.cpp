#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "cli/process.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::testing {
namespace {

const std::string small_puzzle = "1.34..122.4.4..1";
const std::string small_solution = "1234341221434321";

std::string out_of(const Words& arguments, std::string_view input = {}) {
    return run(arguments, input).out;
}

TEST(SudokuSizes, EveryCommandTakesAnotherSizeAmongPlainPuzzles) {
    const std::string mixed = puzzle_line + small_puzzle + '\n' + puzzle_line;
    const std::string solved = solution_line + small_solution + '\n' + solution_line;
    EXPECT_EQ(out_of({"sudoku", "solve"}, mixed), solved);
    EXPECT_EQ(out_of({"sudoku", "solutions"}, mixed), solved);
    EXPECT_EQ(out_of({"sudoku", "count"}, mixed), "1\n1\n1\n");
    EXPECT_EQ(out_of({"sudoku", "count", std::string(16, '.')}), "288\n");
    EXPECT_EQ(out_of({"sudoku", "candidates", "2x2:1_2_3m"}).substr(0, 24),
              "1....2....3....4..34..34");
    const std::string minimal = out_of({"sudoku", "minimize", small_solution});
    EXPECT_GE(std::ranges::count(minimal, '.'), 10);
    EXPECT_EQ(out_of({"sudoku", "solve"}, minimal), small_solution + '\n');
}

TEST(SudokuSizes, PencilMarksAreAPuzzle) {
    const std::string marks = out_of({"sudoku", "candidates"}, puzzle_line);
    EXPECT_EQ(out_of({"sudoku", "solve"}, marks), solution_line);
    EXPECT_EQ(
        out_of({"sudoku", "solve"}, out_of({"sudoku", "candidates", "--to", "drawn"}, puzzle_line)),
        solution_line);
}

TEST(SudokuSizes, CommandsForNineByNineSaySo) {
    const std::string input = small_puzzle + '\n' + puzzle_line;
    for (Words command : {Words{"canon"}, Words{"shuffle"}, Words{"minimize", "--redundant"}}) {
        command.insert(command.begin(), "sudoku");
        const Outcome outcome = run(command, input);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(outcome.out.starts_with("invalid\n"));
        EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 2);
        EXPECT_TRUE(contains(outcome.err, "takes only plain 9x9 puzzles, not one of 4x4"))
            << outcome.err;
    }
    EXPECT_TRUE(
        contains(run({"sudoku", "generate", "--size", "6", "--unique"}).err, "only for 9x9"));
    EXPECT_TRUE(
        contains(run({"sudoku", "generate", "--size", "6", "--to", "sdk"}).err, "holds only 9x9"));
    EXPECT_TRUE(contains(run({"sudoku", "generate", "--size", "7"}).err, "add --rules jigsaw"));
}

TEST(SudokuSizes, WhatIsGeneratedReadsBackAsTheSamePuzzles) {
    for (const std::string size : {"4", "3x2"}) {
        const auto made_as = [&](const char* format) {
            return out_of(
                {"sudoku", "generate", "--size", size, "-n", "16", "--seed", "30", "--to", format});
        };
        const std::string ids = made_as("solo");
        for (const char* format :
             {"line", "csv", "marks", "grid", "sheet", "candidates", "json", "drawn"}) {
            EXPECT_EQ(out_of({"sudoku", "convert", "--to", "solo"}, made_as(format)), ids)
                << format;
        }
    }
}

TEST(SudokuSizes, BoxesThatNothingShowsAreAssumedAloud) {
    const std::string json =
        out_of({"sudoku", "generate", "--size", "3x2", "--seed", "1", "--to", "json"});
    const std::string bare = out_of({"sudoku", "convert"}, json).substr(0, 36);
    EXPECT_TRUE(contains(run({"sudoku", "count"}, bare).err,
                         "<stdin>:1: assumed boxes 2 high and 3 wide; --box overrides that"));
    const Outcome solved = run({"sudoku", "solve", "--box", "3x2"}, bare);
    EXPECT_TRUE(contains(json, solved.out.substr(0, 36)));
    EXPECT_EQ(out_of({"sudoku", "solve"}, solved.out), solved.out);
    EXPECT_EQ(out_of({"sudoku", "solve"}, out_of({"sudoku", "count", "--to", "json"}, json)),
              solved.out);
}

TEST(SudokuSizes, APauseInAPipeChangesNothing) {
    const std::string row = "1....2....3....4\n";
    Process process({"sudoku", "convert"});
    process.send(puzzle_line + row);
    process.await_output(puzzle_line);
    const std::string rest = "5...............\n" + repeated("................\n", 14);
    process.send(rest);
    process.close_input();
    const Outcome outcome = process.finish();
    EXPECT_EQ(outcome.out, out_of({"sudoku", "convert"}, puzzle_line + row + rest));
    EXPECT_EQ(outcome.out.size(), 82U + 257U);
}

TEST(SudokuFiles, ThoseOfSitesAndAppsGiveTheirExpectedResults) {
    const std::string folder = GRIDWRIGHT_SOURCE_DIR "/tests/sudoku/formats/samples/";
    std::istringstream table(read_file(folder + "expected.tsv"));
    int count = 0;
    for (std::string file, command, expected; table >> file >> command >> expected; ++count) {
        std::ranges::replace(expected, '|', '\n');
        EXPECT_EQ(out_of({"sudoku", command, folder + file}), expected + '\n') << file;
        if (const std::string text = read_file(folder + file);
            std::ranges::count(text, '\n') == 1) {
            EXPECT_EQ(out_of({"sudoku", command, text.substr(0, text.size() - 1)}), expected + '\n')
                << file;
        }
    }
    EXPECT_EQ(count, 19);
}

TEST(SudokuSizes, AnAnswerIsInThePuzzlesAlphabet) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string solution;
    for (int cell = 0; cell < 256; ++cell) {
        solution += hex[(cell + cell / 16 * 4 + cell / 64) % 16];
    }
    const std::string puzzle = ".." + solution.substr(2);
    EXPECT_EQ(out_of({"sudoku", "solve", puzzle}), solution + '\n');
    EXPECT_TRUE(out_of({"sudoku", "convert", "--to-alphabet", "A-P", puzzle}).starts_with("..CDE"));
    const std::string numbers =
        out_of({"sudoku", "convert", "--to", "grid", "--to-alphabet", "numbers", puzzle});
    EXPECT_TRUE(
        contains(out_of({"sudoku", "solve", "--to", "drawn"}, numbers), "|  1   2 [ 3][ 4]|"));
}

TEST(SudokuConvert, TheExtensionPicksTheFormatAndDetailsSurvive) {
    const Scratch scratch;
    const std::string file = scratch.path("set.opensudoku");
    const std::string sdk =
        "#DSet\n#AA & B\n" + out_of({"sudoku", "convert", "--to", "sdk", unique_puzzle});
    EXPECT_EQ(run({"sudoku", "convert", "-o", file}, sdk + "12345678" + puzzle_line).status, 2);
    EXPECT_TRUE(read_file(file).ends_with("\"/>\n  <!-- invalid -->\n</opensudoku>\n"));
    EXPECT_EQ(out_of({"sudoku", "convert", "--to", "sdk", file}), sdk);
    EXPECT_TRUE(contains(out_of({"sudoku", "convert", "--to", "json", file}),
                         R"("title":"Set","author":"A & B"})"));
}

TEST(SudokuConvert, DetailsAndColumnsAreKeptOrNamed) {
    const std::string table = "puzzle,author,rating\n" + unique_puzzle + ",Ann,1.5\n" +
                              puzzle_with_two_solutions + ",Bob,\n";
    for (const char* format : {"csv", "json"}) {
        const std::string kept = out_of({"sudoku", "canon", "--original", "--to", format}, table);
        EXPECT_TRUE(contains(out_of({"sudoku", "convert", "--to", "csv"}, kept), ",,Ann,,,,,,,1.5"))
            << kept;
    }
    const Outcome xml = run({"sudoku", "convert", "--to", "opensudoku"}, table);
    EXPECT_TRUE(contains(xml.err, "no place for the rating; --to csv or json keeps it"));
    EXPECT_TRUE(contains(out_of({"sudoku", "convert", "--to", "sdk"}, xml.out), "#ABob\n"));
    EXPECT_TRUE(contains(run({"sudoku", "convert"}, table).err, "no place for the author"));
    for (const char* command : {"solve", "minimize", "shuffle", "canon"}) {
        EXPECT_TRUE(out_of({"sudoku", command, "--to", "sdk"}, table).starts_with("#AAnn\n"))
            << command;
    }
}

TEST(SudokuFiles, ACutLineKeepsItsPlaceAndASpreadsheetsNumbersAreRead) {
    EXPECT_EQ(
        run({"sudoku", "solve"}, puzzle_line + unique_puzzle.substr(0, 38) + '\n' + puzzle_line)
            .out,
        solution_line + "invalid\n" + solution_line);
    std::string sheet;
    for (int index = 0; const char cell : unique_puzzle) {
        sheet.append(1, cell == '.' ? '0' : cell).append(++index % 9 == 0 ? "E+00\n" : "E+00,");
    }
    EXPECT_EQ(run({"sudoku", "solve"}, sheet).out, solution_line);
}

TEST(SudokuFiles, ATitlesEncodingIsNamedOrDeclaredAndNeverGuessed) {
    const std::string table = "puzzle,title\n" + unique_puzzle + ",Bob\x92s\n";
    const Outcome unnamed = run({"sudoku", "convert", "--to", "json"}, table);
    EXPECT_TRUE(contains(unnamed.out, unique_puzzle) && contains(unnamed.err, "--encoding"));
    EXPECT_TRUE(contains(
        run({"sudoku", "convert", "--to", "json", "--encoding", "cp1252"}, table).out, "Bob’s"));
    const std::string xml =
        "<?xml version='1.0' encoding='windows-1252'?>\n<opensudoku><name>Bob\x92s</name><game "
        "data='" +
        unique_solution + "'/></opensudoku>\n";
    EXPECT_TRUE(contains(run({"sudoku", "convert", "--to", "json"}, xml).out, "Bob’s"));
}

TEST(SudokuConvert, AJobKeepsDetailsToo) {
    Scratch scratch;
    const std::string file = scratch.write("in.csv", "puzzle,author\n" + unique_puzzle + ",Ann\n");
    const std::string job = scratch.path("job");
    ASSERT_EQ(run({"job", "plan", job, "--", "sudoku", "solve", "--to", "csv", file}).status, 0);
    ASSERT_EQ(run({"job", "run", job}).status, 0);
    EXPECT_TRUE(contains(out_of({"job", "merge", job}), unique_solution + ",,Ann,"));
}

TEST(SudokuConvert, OriginalLinesKeepTheirColumns) {
    const std::string first = "17\t" + unique_puzzle + "\tED=1.2/1.2/1.2\n";
    const std::string second = puzzle_with_two_solutions + ",Bob,hard\n";
    EXPECT_EQ(out_of({"sudoku", "canon", "--unique", "--original"}, first + puzzle_line + second),
              first + second);
}

TEST(SudokuConvert, LosesNothingUnasked) {
    const std::string marks = repeated("12.......", 80) + "....5....";
    const Outcome refused = run({"sudoku", "convert", "--to", "sdm", marks});
    EXPECT_EQ(refused.status, 2);
    EXPECT_TRUE(contains(refused.err, "cannot hold pencil marks; --givens drops them"));
    EXPECT_EQ(out_of({"sudoku", "convert", "--givens", marks}), repeated(".", 80) + "5\n");

    const std::string clashing = "55" + puzzle_line.substr(2);
    const Outcome kept = run({"sudoku", "convert"}, clashing);
    EXPECT_EQ(kept.out, clashing);
    EXPECT_TRUE(contains(kept.err, "two 5s in row 1"));
}

TEST(SudokuConvert, ControlCharactersNeverComeOutRaw) {
    const std::string file =
        "#D\x1B[2J\a\xC2\x9Btitle\n" + out_of({"sudoku", "convert", "--to", "sdk", unique_puzzle});
    for (const char* format : {"drawn", "json", "sdk", "csv", "opensudoku"}) {
        const std::string out = out_of({"sudoku", "convert", "--to", format}, file);
        EXPECT_TRUE(contains(out, "title")) << format;
        EXPECT_EQ(out.find_first_of("\x1B\a\x9B"), std::string::npos) << format;
    }
}

}  // namespace
}  // namespace gridwright::testing
