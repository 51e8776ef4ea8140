#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "cli/process.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::testing {
namespace {

const std::string house_file = GRIDWRIGHT_SOURCE_DIR "/examples/house.non";

/// The text of a PDF as poppler finds it, by default in the order of drawing.
std::string text_of_pdf(const std::string& path, const std::string& mode = "-raw") {
    const Outcome found = run({"pdftotext", mode, path, "-"}, "", {.program = "/usr/bin/env"});
    EXPECT_EQ(found.status, 0);
    EXPECT_EQ(found.err, "");
    return found.out;
}

std::string without(std::string_view unwanted, std::string text) {
    std::erase_if(text, [&](char byte) { return unwanted.find(byte) != std::string_view::npos; });
    return text;
}

class Print : public ::testing::Test {
protected:
    /// Runs a command with `-o` and a file of this name.
    Outcome write(const std::string& name, Words arguments, std::string_view input = {},
                  const Launch& launch = {}) const {
        arguments.insert(arguments.end(), {"-o", scratch.path(name)});
        return run(arguments, input, launch);
    }

    [[nodiscard]] std::string bytes(const std::string& name) const {
        return read_file(scratch.path(name));
    }

    /// With no spaces or line ends, and a form feed after each page.
    [[nodiscard]] std::string printed(const std::string& name) const {
        return without(" \n", text_of_pdf(scratch.path(name)));
    }

    Scratch scratch;
};

/// What `printed` gives for pages with these grids, `per_page` to each.
std::string pages_of(const std::string& lines, const std::string& head, const std::string& level,
                     int per_page, int& page) {
    const auto count = std::ranges::count(lines, '\n');
    std::istringstream stream(lines);
    std::string text;
    std::string line;
    for (int index = 0; std::getline(stream, line); ++index) {
        text += index % per_page == 0 ? head + std::to_string(++page) : "";
        text += std::to_string(index + 1) + level + without(".", line);
        text += (index + 1) % per_page == 0 || index + 1 == count ? "\f" : "";
    }
    return text;
}

TEST_F(Print, AGeneratedBookHoldsThePuzzlesAndTheirSolutionsAndIsAlwaysTheSame) {
    Words generate = {"sudoku", "generate", "-n", "14", "--level", "hard", "--seed", "1"};
    const std::string puzzles = run(generate).out;
    const std::string solutions = run({"sudoku", "solve"}, puzzles).out;
    EXPECT_EQ(write("book.pdf", generate).status, 0);
    int page = 0;
    const std::string front = pages_of(puzzles, "Sudoku", "Hard", 4, page);
    EXPECT_EQ(printed("book.pdf"), front + pages_of(solutions, "SudokuAnswers", "", 12, page));
    EXPECT_EQ(page, 6);

    generate.insert(generate.end(), {"--threads", "1"});
    write("again.pdf", generate, "", {.environment = {"TZ=JST-9", "LC_ALL=C"}});
    EXPECT_TRUE(bytes("again.pdf") == bytes("book.pdf"));
    EXPECT_TRUE(contains(bytes("book.pdf"), "20000101000000"));
    EXPECT_TRUE(run({"sudoku", "print", "--to", "pdf"}, puzzles).out == bytes("book.pdf"));
}

TEST_F(Print, EachDigitStandsInItsCell) {
    write("one.pdf", {"sudoku", "print", unique_puzzle, "--no-answers", "--no-levels"});
    const std::string words = text_of_pdf(scratch.path("one.pdf"), "-bbox");
    std::vector<std::array<double, 3>> digits;  // x, y and value
    for (std::size_t at = 0; (at = words.find("<word xMin=\"", at + 1)) != std::string::npos;) {
        digits.push_back({std::stod(words.substr(at + 12)),
                          std::stod(words.substr(words.find("yMin=\"", at) + 6)),
                          static_cast<double>(words[words.find('>', at) + 1])});
    }
    ASSERT_GT(digits.size(), 2);
    std::ranges::sort(digits, {}, [](const auto& digit) { return digit[1]; });
    digits.erase(digits.begin(), digits.begin() + 2);  // the title and the puzzle's number
    const double left = (*std::ranges::min_element(digits))[0];
    const double cell = (digits.back()[1] - digits.front()[1]) / 8;
    std::string grid(81, '.');
    for (const auto& [x, y, value] : digits) {
        grid.at(9 * std::lround((y - digits.front()[1]) / cell) + std::lround((x - left) / cell)) =
            static_cast<char>(value);
    }
    EXPECT_EQ(grid, unique_puzzle);
}

TEST_F(Print, APuzzleWithNoSingleSolutionIsMarkedAndGetsNoAnswer) {
    const Outcome outcome = write("book.pdf", {"sudoku", "print", "--first-number", "7"},
                                  puzzle_with_two_solutions + '\n' + puzzle_line);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.err, "<stdin>:1: printed with no answer, as it has several"));
    const std::string text = printed("book.pdf");
    EXPECT_TRUE(contains(text, "7Severalsolutions"));
    EXPECT_TRUE(text.ends_with("\fSudokuAnswers28" + unique_solution + '\f'));
}

TEST_F(Print, ANonogramBookHasTitlesLevelsAndClues) {
    EXPECT_EQ(write("book.pdf", {"nonogram", "print", house_file, "--paper", "letter"}).status, 0);
    EXPECT_EQ(printed("book.pdf"),
              "Nonograms11Easy"
              "153141885651"
              "21568101512151\f"
              "NonogramsAnswers21House\f");
    EXPECT_TRUE(contains(bytes("book.pdf"), "/MediaBox [ 0 0 612 792 ]"));
}

TEST_F(Print, ATitleStaysTextAndACharacterWithNoFontIsReported) {
    const std::string title = ") Tj \\( <b>&amp; Судоку Ωμέγα";
    const Outcome outcome =
        write("book.pdf", {"sudoku", "print", unique_puzzle, "--title", title + "\n\x1bé"});
    EXPECT_EQ(outcome.err, "");
    EXPECT_TRUE(text_of_pdf(scratch.path("book.pdf")).starts_with(title + " é\n"));
    const Outcome unassigned =
        write("book.pdf", {"sudoku", "print", unique_puzzle, "--title", "a\U00050000"});
    EXPECT_EQ(unassigned.status, 0);
    EXPECT_TRUE(contains(unassigned.err, "No installed font has all of \"a\U00050000\""));
}

TEST_F(Print, APuzzleTooLargeForThePaperGetsAWarning) {
    const std::string full =
        "width 90\nheight 90\nrows\n" + repeated("90\n", 90) + "columns\n" + repeated("90\n", 90);
    const Outcome outcome = write("big.svg", {"nonogram", "print", "--paper", "a5"}, full);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.err, "Puzzle 1 is hard to read even on a whole page of A5"));
}

TEST_F(Print, SvgAndPngHaveAFileForEachPage) {
    const Outcome outcome =
        write("a.svg", {"sudoku", "print", "--per-page", "1"}, puzzle_line + puzzle_line);
    EXPECT_TRUE(contains(outcome.err, "The 3 pages are "));
    EXPECT_TRUE(contains(bytes("a-3.svg"), ">Answers<"));
    write("b.png", {"sudoku", "print", unique_puzzle, "--paper", "letter", "--dpi", "24"});
    EXPECT_EQ(bytes("b-2.png").substr(12, 12), std::string("IHDR\0\0\0\xcc\0\0\1\x08", 12));
    write("c.svg", {"sudoku", "print", unique_puzzle});
    EXPECT_EQ(scratch.names(),
              (std::set<std::string>{"a.svg", "a-2.svg", "a-3.svg", "b.png", "b-2.png", "c.svg"}));
    const Outcome piped = run({"sudoku", "print", "--to", "svg"}, puzzle_line + puzzle_line);
    EXPECT_EQ(piped.status, 2);
    EXPECT_EQ(piped.out, "");
}

TEST_F(Print, OnlyItsOwnPagesAreReplacedOrRemoved) {
    for (const std::string kind : {".svg", ".png"}) {
        const auto print = [&](std::size_t count, const std::string& name = "book") {
            Words words = {"sudoku", "print", "--per-page", "1", "--no-answers", "--no-levels"};
            if (kind == ".png") {
                words.insert(words.end(), {"--dpi", "24"});
            }
            return write(name + kind, words, repeated(puzzle_line, count));
        };
        const auto has = [&](const std::string& name) {
            return scratch.names().contains(name + kind);
        };
        scratch.write("book-2024" + kind, "a year");
        ASSERT_EQ(print(4).status, 0);
        ASSERT_EQ(print(2).status, 0);
        EXPECT_TRUE(has("book-2") && !has("book-3") && !has("book-4"));
        EXPECT_EQ(bytes("book-2024" + kind), "a year");

        // A picture that the user named so, and a page that the user changed.
        ASSERT_EQ(print(1, "book-3").status, 0);
        const std::string first = bytes("book" + kind);
        const std::string second = bytes("book-2" + kind);
        const std::string third = bytes("book-3" + kind);
        const Outcome refused = print(4);
        EXPECT_EQ(refused.status, 2);
        EXPECT_TRUE(contains(refused.err, "book-3" + kind + ": page 3 would replace"))
            << refused.err;
        EXPECT_TRUE(bytes("book" + kind) == first && bytes("book-2" + kind) == second &&
                    bytes("book-3" + kind) == third && !has("book-4"));
        scratch.write("book-2" + kind, second.substr(0, 50) + '~' + second.substr(51));
        EXPECT_EQ(print(2).status, 2);
        EXPECT_EQ(print(1).status, 0);
        EXPECT_TRUE(has("book-2") && has("book-3"));
    }
}

TEST_F(Print, APageThatIsAnInputStays) {
    write("a.png", {"sudoku", "print", "--dpi", "24"}, puzzle_line + puzzle_line);
    const Words words = {"nonogram", "from-image", scratch.path("a-2.png"), "--size", "8x",
                         "--seed",   "1"};
    EXPECT_EQ(write("a.png", words).status, 0);
    EXPECT_TRUE(scratch.names().contains("a-2.png"));
}

TEST_F(Print, AFileInTheWayIsFoundBeforeAnyWork) {
    scratch.write("book-2.svg", "mine");
    const Outcome outcome = write("book.svg", {"sudoku", "generate", "-n", "3", "--rating", "11:"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(bytes("book-2.svg"), "mine");
    EXPECT_EQ(scratch.names().size(), 1);
}

TEST_F(Print, ManyPagesNeedFewOpenFiles) {
    const Outcome outcome =
        run({"sh", "-c", R"(ulimit -n 80 && exec "$0" "$@")", GRIDWRIGHT_COMMAND, "sudoku", "print",
             "--paper", "none", "--no-levels", "-o", scratch.path("p.svg")},
            repeated(puzzle_line, 90), {.program = "/usr/bin/env"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(scratch.names().size(), 90);
}

TEST_F(Print, AnswersAloneKeepToTheNumberOnAPage) {
    write("a.pdf", {"sudoku", "print", "--only-answers", "--per-page", "4"},
          repeated(puzzle_line, 12));
    EXPECT_EQ(std::ranges::count(printed("a.pdf"), '\f'), 3);
}

TEST_F(Print, AFilesOwnLevelStands) {
    write("a.pdf", {"sudoku", "print", "--no-answers"},
          "puzzle,level\n" + unique_puzzle + ",Fiendish\n");
    EXPECT_TRUE(printed("a.pdf").starts_with("Sudoku1Fiendish")) << printed("a.pdf");
}

TEST_F(Print, WhatNobodyCouldReadIsRefusedBeforeItIsSolved) {
    const Words board = {"nonogram", "generate", "--any",  "--size", "300",
                         "--fill",   "0.3",      "--seed", "1"};
    const std::string unsolvable = run(board).out;
    for (const std::string verb : {"print", "hint", "explain"}) {
        const Outcome outcome = write("a.pdf", {"nonogram", verb}, unsolvable);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(contains(outcome.err, "too large to be read on A4")) << outcome.err;
    }
    EXPECT_EQ(write("a.pdf", {"nonogram", "generate", "--size", "1000"}).status, 2);
    EXPECT_TRUE(scratch.names().empty());
}

TEST_F(Print, DrawingEndsWhenTheTimeIsUp) {
    // A pipe that nobody reads holds the drawing up for ever.
    Process process({"sudoku", "print", scratch.write("in", repeated(puzzle_line, 1000)),
                     "--no-levels", "--timeout", "0.001"});
    process.await_exit();
    const Outcome outcome = process.finish();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.err, "time ran out while the pages were drawn")) << outcome.err;
}

TEST_F(Print, HintsAndExplanationsShowTheWordsOfTheirSteps) {
    for (const Words& puzzle : {Words{"sudoku", unique_puzzle}, Words{"nonogram", house_file}}) {
        const std::string steps = run({puzzle[0], "explain", puzzle[1]}).out;
        EXPECT_EQ(write("steps.pdf", {puzzle[0], "explain", puzzle[1]}).status, 0);
        const std::string text = printed("steps.pdf");
        std::istringstream lines(steps);
        std::size_t at = 0;
        for (std::string line; std::getline(lines, line);) {
            at = text.find(without(" ", line.substr(line.find(": ") + 2)), at);
            ASSERT_NE(at, std::string::npos) << line;
        }
        EXPECT_GT(at, 0);
        EXPECT_TRUE(contains(run({puzzle[0], "hint", puzzle[1], "--to", "svg"}).out, "#0a7a33"));
        const Outcome nudge =
            run({puzzle[0], "hint", puzzle[1], "--to", "svg", "--detail", "nudge"});
        EXPECT_TRUE(contains(nudge.out, ">Hint<") && !contains(nudge.out, "#0a7a33"));
    }
}

TEST_F(Print, WithNothingToPrintAnOldBookStays) {
    scratch.write("book.pdf", "old");
    for (const char* input : {"", "not a puzzle\n"}) {
        EXPECT_EQ(write("book.pdf", {"sudoku", "print"}, input).status, 2);
        EXPECT_EQ(write("book.pdf", {"nonogram", "print"}, input).status, 2);
    }
    const Outcome no_answer =
        write("book.pdf", {"sudoku", "print", puzzle_with_no_solution, "--only-answers"});
    EXPECT_EQ(no_answer.status, 1);
    EXPECT_TRUE(contains(no_answer.err, "nothing to draw"));
    EXPECT_EQ(bytes("book.pdf"), "old");
    EXPECT_EQ(scratch.names().size(), 1);
}

TEST_F(Print, OptionsThatCannotBeMetAreRefused) {
    const auto expect_refused = [&](const std::string& name, const Words& arguments,
                                    std::string_view cause) {
        const Outcome outcome = write(name, arguments, puzzle_line);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(contains(outcome.err, cause)) << outcome.err;
    };
    expect_refused("a.pdf", {"sudoku", "print", "--per-page", "3"}, "1, 2, 4 or 6");
    expect_refused("a.pdf", {"sudoku", "print", "--paper", "b5"}, "a size such as 6x9in");
    expect_refused("a.pdf", {"sudoku", "print", "--no-answers", "--only-answers"}, "together");
    expect_refused("a.pdf", {"sudoku", "print", "--candidates", "--only-answers"}, "together");
    expect_refused("a.pdf", {"sudoku", "print", "--dpi", "300"}, "--dpi is for PNG");
    expect_refused("a.pdf", {"sudoku", "print", "--title", "Bob\x92s"}, "not UTF-8");
    expect_refused("a.svg", {"sudoku", "print", "--paper", "none", "--first-number", "5"},
                   "a page");
    expect_refused("a.jpg", {"sudoku", "print"}, ".pdf, .svg or .png");
    expect_refused("a.pdf", {"sudoku", "solve"}, "writes only text");
    expect_refused("a.txt", {"sudoku", "generate", "--title", "T"}, "is for PDF, SVG and PNG");
    EXPECT_TRUE(scratch.names().empty());
    EXPECT_TRUE(contains(run({"sudoku", "print", unique_puzzle}, "", {.terminal_columns = 80}).err,
                         "a terminal cannot show pdf"));
}

TEST_F(Print, WithoutPangoOrAFontItNamesThePackageAndSvgStillWorks) {
    const Words print = {"sudoku", "print", unique_puzzle};
    scratch.write("libpangocairo-1.0.so.0", "");
    const Launch no_pango = {.environment = {"LD_LIBRARY_PATH=" + scratch.path("")}};
    const Launch no_font = {
        .environment = {"FONTCONFIG_FILE=" + scratch.write("fonts.conf", "<fontconfig/>")}};
    for (const auto& [launch, advice] : {std::pair(no_pango, "install libpangocairo-1.0-0"),
                                         std::pair(no_font, "install fonts-liberation2")}) {
        const Outcome outcome = write("book.pdf", print, "", launch);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(contains(outcome.err, advice)) << outcome.err;
        EXPECT_FALSE(scratch.names().contains("book.pdf"));
        EXPECT_EQ(write("puzzle.svg", print, "", launch).status, 0);
    }
}

}  // namespace
}  // namespace gridwright::testing
