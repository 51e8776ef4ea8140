#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <sstream>

#include "cli/process.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::testing {
namespace {

Words split_lines(const std::string& text) {
    Words lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::ptrdiff_t clues_in(const std::string& line) {
    return 81 - std::ranges::count(line, '.');
}

/// `#` for a clue.
std::string mask_of(std::string line) {
    std::ranges::replace_if(line, [](char cell) { return cell != '.'; }, '#');
    return line;
}

Outcome generate(Words options) {
    options.insert(options.begin(), {"sudoku", "generate"});
    return run(options);
}

TEST(SudokuMinimize, KeepsTheSolutionAndLeavesNoRedundantClue) {
    const Outcome minimal = run({"sudoku", "minimize"}, puzzle_line + solution_line);
    EXPECT_EQ(minimal.status, 0);
    EXPECT_EQ(run({"sudoku", "solve"}, minimal.out).out, solution_line + solution_line);
    EXPECT_EQ(run({"sudoku", "minimize", "--redundant"}, minimal.out).out, "minimal\nminimal\n");
    EXPECT_NE(run({"sudoku", "minimize", "--seed", "1"}, puzzle_line + solution_line).out,
              minimal.out);
}

TEST(SudokuMinimize, NamesTheRedundantClues) {
    const Outcome line = run({"sudoku", "minimize", "--redundant", unique_solution});
    EXPECT_EQ(line.status, 0);
    EXPECT_TRUE(line.out.starts_with("redundant r1c1 r1c2 ") && line.out.ends_with(" r9c9\n"));
    const auto written = [](const std::string& format) {
        return run({"sudoku", "minimize", "--redundant", "--to", format, unique_solution});
    };
    EXPECT_TRUE(contains(written("json").out, R"("redundant":["r1c1","r1c2",)"));
    EXPECT_TRUE(contains(written("drawn").out, "(2)(5)(4)"));
    EXPECT_EQ(written("grid").status, 2);
}

TEST(SudokuMinimize, OtherPuzzlesGetTheirStatus) {
    const std::string input = puzzle_with_two_solutions + '\n' + puzzle_with_no_solution + '\n';
    EXPECT_EQ(run({"sudoku", "minimize"}, input).status, 1);
    const std::string bad = "55" + std::string(79, '.') + '\n' + puzzle_line.substr(1);
    for (const std::string option : {"--threads=1", "--redundant"}) {
        const Outcome outcome = run({"sudoku", "minimize", option}, input + bad);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.out, "multiple\nnone\ninvalid\ninvalid\n");
        EXPECT_TRUE(contains(outcome.err, ":3: two 5s")) << outcome.err;
    }
    const Outcome json = run({"sudoku", "minimize", "--to", "json", puzzle_with_two_solutions});
    EXPECT_TRUE(contains(json.out, R"("status":"multiple")") && !contains(json.out, "minimal"));
}

TEST(SudokuGenerate, ReportsASeedThatRepeatsTheRunOnAnyKernelAndThreadCount) {
    const Outcome first = generate({"-n", "100", "--unique"});
    EXPECT_EQ(first.status, 0);
    ASSERT_TRUE(first.err.starts_with("seed: "));
    const std::string seed = split_lines(first.err).front().substr(6);
    const Outcome second =
        run({"sudoku", "generate", "-n", "150", "--seed", seed, "--threads", "3"}, {},
            {.environment = {"GRIDWRIGHT_SIMD=portable"}});
    EXPECT_TRUE(second.out.starts_with(first.out)) << seed;
    EXPECT_EQ(run({"sudoku", "minimize", "--redundant"}, second.out).out,
              repeated("minimal\n", 150));
}

TEST(SudokuGenerate, KeepsToTheSymmetryAndTheRange) {
    const Words lines = split_lines(
        generate({"-n", "10", "--seed", "1", "--symmetry", "half-turn", "--clues", "25:26"}).out);
    EXPECT_EQ(lines.size(), 10U);
    for (const std::string& line : lines) {
        const std::string mask = mask_of(line);
        EXPECT_EQ(mask, std::string(mask.rbegin(), mask.rend()));
        EXPECT_TRUE(clues_in(line) == 25 || clues_in(line) == 26) << line;
    }
    EXPECT_EQ(clues_in(generate({"--clues", "45", "--no-minimal"}).out), 45);
    EXPECT_LE(clues_in(generate({"--clues", ":22"}).out), 22);
    EXPECT_GE(clues_in(generate({"--clues", "27:"}).out), 27);
}

TEST(SudokuGenerate, WritesFormatsThatReadBack) {
    const std::string solutions = run({"sudoku", "solve"}, generate({"-n3", "--seed=4"}).out).out;
    for (const std::string format : {"grid", "ada"}) {
        EXPECT_EQ(run({"sudoku", "solve"}, generate({"-n3", "--seed=4", "--to", format}).out).out,
                  solutions);
    }
    EXPECT_TRUE(contains(generate({"--seed=4", "--to", "json"}).out,
                         R"("solution":")" + solutions.substr(0, 81)));
    EXPECT_TRUE(generate({"--seed=4", "--to", "drawn"}).out.starts_with("seed 4, puzzle 1: "));
}

TEST(SudokuGenerate, SaysWhyItMadeTooFew) {
    const Outcome bored = generate({"--clues", "50:60", "--patience", "100"});
    EXPECT_EQ(bored.status, 1);
    EXPECT_EQ(bored.out, "");
    EXPECT_TRUE(contains(bored.err, "Gave up after 0 of 1 puzzle")) << bored.err;
    EXPECT_TRUE(contains(bored.err, "--no-minimal"));
    const Outcome late = generate({"--clues", "17", "--timeout", "0.05"});
    EXPECT_EQ(late.status, 1);
    EXPECT_TRUE(contains(late.err, "Time ran out after 0 of 1 puzzle")) << late.err;
}

TEST(SudokuGenerate, SaysWhenTooFewExist) {
    const Outcome outcome = generate({"--size=4", "-n300", "--clues=16", "--no-minimal"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(split_lines(outcome.out).size(), 288U);
    EXPECT_TRUE(contains(outcome.err, "288 of 300 puzzles: too few different ones")) << outcome.err;
}

TEST(SudokuGenerate, RefusesBadOptions) {
    for (const Words& options :
         {Words{"--clues", "10:16"}, Words{"--clues", "30:20"}, Words{"--clues", ":"},
          Words{"--clues", "20:99"}, Words{"--symmetry", "spiral"}, Words{"--no-minimal"},
          Words{"-n", "0"}, Words{"--size", "4", "--level", "medium"}, Words{"--patience", "9"},
          Words{"--symmetry", "quarter", "--clues", "26"}}) {
        const Outcome outcome = generate(options);
        EXPECT_EQ(outcome.status, 2) << options.back();
        EXPECT_TRUE(contains(outcome.err, "--help")) << outcome.err;
    }
}

TEST(SudokuGenerateThreads, CtrlCLeavesTheStartOfTheRun) {
    Process process({"sudoku", "generate", "-n", "1000000000", "--seed", "1", "--threads", "2"});
    process.await_output("\n");
    process.signal(SIGINT);
    const Outcome outcome = process.finish();
    EXPECT_EQ(outcome.status, 130);
    EXPECT_EQ(outcome.out.size() % 82, 0U);
    EXPECT_TRUE(outcome.out.starts_with(generate({"--seed", "1"}).out));
}

TEST(SudokuGenerate, LeavesTheOutputFileAloneIfItMadeNothing) {
    Scratch scratch;
    const std::string file = scratch.write("old.txt", puzzle_line);
    EXPECT_EQ(generate({"--clues", "17", "--patience", "1", "-o", file}).status, 1);
    EXPECT_EQ(run({"sudoku", "solve", file}).out, solution_line);
}

Outcome find_on(const std::string& pattern) {
    return run({"sudoku", "find", "--pattern", pattern, "--limit", "5", "--seed", "1"});
}

TEST(SudokuFindPattern, TakesAPuzzleOrAMaskAsTextOrAFile) {
    const Outcome expected = find_on(unique_puzzle);
    EXPECT_EQ(expected.status, 0);
    EXPECT_TRUE(contains(expected.err, "not exhaustive"));
    const Words lines = split_lines(expected.out);
    EXPECT_EQ(lines.size(), 5U);
    for (const std::string& line : lines) {
        EXPECT_EQ(mask_of(line), mask_of(unique_puzzle));
    }
    EXPECT_EQ(run({"sudoku", "solve"}, expected.out).status, 0);

    Scratch scratch;
    for (const std::string marks : {"#.", "x.", "X_", "*-", "10"}) {
        std::string mask;
        std::string drawn = "# A comment\n";
        for (const char cell : unique_puzzle) {
            mask += marks[cell == '.' ? 1 : 0];
            drawn += {mask.back(), mask.size() % 9 == 0 ? '\n' : ' '};
        }
        EXPECT_EQ(find_on(mask).out, expected.out) << marks;
        EXPECT_EQ(find_on(scratch.write("mask.txt", drawn)).out, expected.out) << marks;
    }
}

TEST(SudokuFindPattern, AHopelessPatternIsAnAnswer) {
    const Outcome outcome = find_on(std::string(18, '.') + std::string(63, 'x'));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "");
    EXPECT_TRUE(contains(outcome.err, "two empty lines") &&
                contains(outcome.err, "was exhaustive"));
}

TEST(SudokuFindPattern, ABadMaskGetsItsPlace) {
    Scratch scratch;
    const Outcome outcome = find_on(scratch.write("short.txt", "Title\n" + std::string(80, 'x')));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, "short.txt:2: ")) << outcome.err;
    EXPECT_TRUE(contains(find_on("missing.txt").err, "missing.txt"));
}

TEST(SudokuFindNear, FindsOnePuzzleForEachRedundantClue) {
    const Outcome outcome = run({"sudoku", "find", "--near", "-", "--remove", "1"}, puzzle_line);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.err, "was exhaustive"));
    const std::string redundant = run({"sudoku", "minimize", "--redundant", unique_puzzle}).out;
    EXPECT_EQ(std::ssize(split_lines(outcome.out)), std::ranges::count(redundant, ' '));
    EXPECT_EQ(run({"sudoku", "solve"}, outcome.out).out,
              repeated(solution_line, split_lines(outcome.out).size()));
}

TEST(SudokuFindNear, ABadPuzzleStopsTheSearchBeforeItStarts) {
    for (const std::string& bad : {"55" + std::string(79, '.'), puzzle_line.substr(1)}) {
        const Outcome outcome =
            run({"sudoku", "find", "--near", "-", "--add", "1"}, puzzle_line + bad);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.out, "");
        EXPECT_TRUE(contains(outcome.err, "<stdin>:2: ")) << outcome.err;
    }
    EXPECT_EQ(run({"sudoku", "find", "--near", "-", "--add", "1"}, "").status, 2);
}

TEST(SudokuFindNear, RefusesTheOptionsOfOtherSearches) {
    for (Words options :
         {Words{"--near", unique_puzzle}, Words{"--near", unique_puzzle, "--add", "1", "--singles"},
          Words{"--near", unique_puzzle, "--add", "1", "--exhaustive"},
          Words{"--near", unique_puzzle, "--pattern", unique_puzzle},
          Words{"--near", unique_puzzle, "--add", "1", "--seed", "1"},
          Words{"--pattern", unique_puzzle, "--remove", "1"}}) {
        options.insert(options.begin(), {"sudoku", "find"});
        const Outcome outcome = run(options);
        EXPECT_EQ(outcome.status, 2) << options.back();
        EXPECT_TRUE(contains(outcome.err, "--help")) << outcome.err;
    }
}

}  // namespace
}  // namespace gridwright::testing
