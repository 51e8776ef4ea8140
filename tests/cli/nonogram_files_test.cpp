#include <gtest/gtest.h>

#include "cli/process.hpp"

namespace gridwright::testing {
namespace {

const std::string two_colours =
    "title \"T\"\nby \"A\"\ncopyright \"C\"\ncolor a #ff0000\ncolor b #0000ff\nwidth 3\nheight "
    "2\n\n"
    "rows\n2a,1b\n1b\n\ncolumns\n1a\n1a\n2b\n\ngoal \"aab00b\"\n====\n";

std::string converted(const std::string& text, const std::string& format = "non") {
    const Outcome outcome = run({"nonogram", "convert", "--to", format}, text);
    return outcome.status == 0 ? outcome.out : outcome.err;
}

Words generate_words(const std::string& size, const std::string& colours) {
    return {"nonogram", "generate", "--any", "--size",    size,   "-n",
            "3",        "--seed",   "1",     "--colours", colours};
}

TEST(NonogramConvert, KeepsColoursCreditsAndThePicture) {
    EXPECT_EQ(
        converted(two_colours, "json"),
        R"({"source":"<stdin>:1","title":"T","author":"A","copyright":"C","width":3,"height":2,)"
        R"("rows":[[2,1],[1]],"columns":[[1],[1],[2]],"palette":{"a":"#ff0000","b":"#0000ff"},)"
        R"("row_colours":["ab","b"],"column_colours":["a","a","b"],"solution":["aab","..b"]})"
        "\n");
    EXPECT_EQ(converted(converted(two_colours, "json")), two_colours);
    EXPECT_EQ(converted(converted(two_colours, "xml")), two_colours);
    EXPECT_EQ(converted(converted("2x1:1//1,Ab\n", "json"), "pattern"), "2x1:1//1,Ab\n");
}

TEST(NonogramConvert, TakesTheFormatFromTheOutputsName) {
    Scratch scratch;
    const std::string path = scratch.path("set.xml");
    EXPECT_EQ(run({"nonogram", "convert", "-o", path}, "1:1/1\n1:/\n").status, 0);
    const std::string text = read_file(path);
    EXPECT_TRUE(text.starts_with("<?xml") && text.ends_with("</puzzle>\n</puzzleset>\n") &&
                text.find("<puzzleset>") == text.rfind("<puzzleset>"));
}

TEST(NonogramConvert, RefusesToLoseColours) {
    const Outcome outcome =
        run({"nonogram", "convert", "--to", "nin"}, two_colours + "rows\n1\ncolumns\n1\n");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "1 1\n1\n1\n");
    EXPECT_TRUE(contains(outcome.err, "<stdin>:1: the format nin holds no colours"));
    Words generate = generate_words("3x3", "2");
    generate.insert(generate.end(), {"--to", "nin"});
    EXPECT_TRUE(contains(run(generate).err, "gridwright: the format nin holds no colours"));
}

TEST(NonogramConvert, ReadsBackJsonAndDrawings) {
    for (const std::string colours : {"1", "4"}) {
        const std::string made = run(generate_words("13x12", colours)).out;
        const std::string clues = converted(made, "g");
        EXPECT_EQ(converted(converted(made, "json")), made);
        EXPECT_EQ(converted(converted(made, "drawn")), made);
        EXPECT_EQ(converted(converted(clues, "drawn"), "g"), clues);
        for (const int columns : {80, 30, 20, 10}) {
            const Outcome drawn =
                run(generate_words("13x12", colours), "", {.terminal_columns = columns});
            EXPECT_EQ(converted(drawn.out), made) << drawn.out;
        }
    }
}

TEST(NonogramConvert, ReadsBackWhatGenerateWritesInEveryFormat) {
    for (const std::string size : {"6x6", "7x4"}) {
        const std::string clues = converted(run(generate_words(size, "1")).out, "pattern");
        for (const std::string format :
             {"non", "xml", "g", "meier", "nin", "mk", "cwd", "tournament", "answer", "pattern",
              "puzzlink", "pbm", "json", "drawn"}) {
            Words words = generate_words(size, "1");
            words.insert(words.end(), {"--to", format});
            const Outcome made = run(words);
            const bool is_refused = size == "7x4" && (format == "tournament" || format == "answer");
            EXPECT_EQ(made.status, is_refused ? 2 : 0) << format;
            EXPECT_TRUE(is_refused || converted(made.out, "pattern") == clues) << format;
        }
    }
}

TEST(NonogramConvert, KeepsShadesGivensAndASavedBoard) {
    const std::string red =
        "color a #ff0000\nbackground #ffffcc\nwidth 2\nheight 2\n\ngivens "
        "\"a???\"\n\nrows\n1a\n1a\n\n"
        "columns\n1a\n1a\n\nsaved \"a0?0\"\n====\n";
    EXPECT_EQ(converted(red), red);
    EXPECT_EQ(converted(converted(converted(red, "xml"), "xml")), red);
    EXPECT_EQ(converted(converted(red, "json")), red);
    EXPECT_EQ(converted(converted(red, "drawn")), red.substr(0, red.find("\nsaved")) + "====\n");
    Scratch scratch;
    const std::string job = scratch.path("job");
    run({"job", "plan", job, "--", "nonogram", "solve", "--to", "non", scratch.write("red", red)});
    run({"job", "run", job});
    EXPECT_EQ(run({"job", "merge", job}).out, run({"nonogram", "solve", "--to", "non"}, red).out);
    const std::string page = run({"nonogram", "print", "--only-answers", "--to", "svg"}, red).out;
    EXPECT_TRUE(contains(page, "#ff0000") && contains(page, "#ffffcc")) << page;
    EXPECT_TRUE(contains(run({"nonogram", "solve"}, red, {.terminal_columns = 80}).out,
                         "48;5;230;38;5;196m"));
}

TEST(NonogramConvert, SaysOnceWhatItLeavesOut) {
    const std::string file = "title T\nrank 3\nwidth 1\nheight 1\ngoal 1\n====\n";
    const std::string said = run({"nonogram", "convert", "--to", "nin"}, file + file).err;
    EXPECT_TRUE(said.starts_with(
        "note: left out the input's 'rank', for which a puzzle has no place\n"
        "note: the format nin leaves out the title and picture; non keeps all\n2 puzzles"))
        << said;
    EXPECT_EQ(converted("$7\n1\n1\n$9\n1\n1\n", "tournament"), "$7\n1\n1\n$9\n1\n1\n");
}

TEST(NonogramSolve, TakesALinkAsItsArgument) {
    EXPECT_EQ(run({"nonogram", "solve", "https://puzz.link/p?nonogram/1/1/11", "2x1:1//1", "#./##",
                   "https://example.org/#v=1&nonogram=2x2:2/1/2/1"})
                  .out,
              "unique #\nunique #.\nunique #./##\nunique ##/#.\n");
}

TEST(NonogramSolve, WaitsForKeysAfterTheClues) {
    Process process({"nonogram", "solve"});
    process.send("1x1:1/1\nwidth 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n");
    process.await_output("unique #\n");
    process.send("givens \"1???\"\n====\n");
    process.await_output("unique #./.#\n");
    process.close_input();
    EXPECT_EQ(process.finish().status, 0);
}

TEST(NonogramConvert, ASizeOverTheLimitIsRefused) {
    const Outcome outcome = run({"nonogram", "convert"}, "P4 1001 1000000\n");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.err, "<stdin>:1: the size 1001x1000000 is over the limit of 1000x1000\n");
}

TEST(NonogramSolve, AnswersATournament) {
    const Outcome outcome = run({"nonogram", "solve", "--first", "--to", "answer"},
                                "$4\n1\n1\n2\n\n$5\n9\n9\n$6\n1\n1\n");
    EXPECT_EQ(outcome.out, "$4\n1\t1\n0\t0\n$6\n1\n");
}

TEST(NonogramSolve, SolvesInColour) {
    EXPECT_EQ(run({"nonogram", "solve"}, converted(two_colours, "g")).out, "unique aab/..b\n");
    const Outcome two = run({"nonogram", "solve", "--to", "drawn"}, "unique a.b/.ab");
    EXPECT_TRUE(contains(two.out, "|AAA  -bbb|") && contains(two.out, "4 cells differ: capitals"))
        << two.out;
}

TEST(NonogramSolve, StartsFromAnyBoardThatItPrinted) {
    const std::string puzzle = "4x2:1/1//2/1.1/1.1";
    Scratch scratch;
    for (const std::string format : {"line", "json", "drawn", "non", "xml", "pbm"}) {
        const std::string state = scratch.write(
            "state",
            run({"nonogram", "solve", "--state", "?#?\?/????", "--to", format}, puzzle).out);
        EXPECT_EQ(run({"nonogram", "solve", "--state", state}, puzzle).out, "unique .#.#/#..#\n")
            << format;
    }
    const Outcome wrong = run({"nonogram", "solve", "--state", "#.../...."}, puzzle);
    EXPECT_TRUE(wrong.out == "none\n" && wrong.status == 1 &&
                contains(wrong.err, "no solution keeps the state"));
}

TEST(NonogramSolve, ShowsWhatIsCertainAtATimeOut) {
    const std::string hard = run({"nonogram", "generate", "--any", "--size", "80x80",
                                  "--no-cluster", "--fill", "0.4", "--seed", "1"})
                                 .out;
    const auto shown = [&](const std::string& format) {
        return run({"nonogram", "solve", "--timeout", "0.05", "--to", format}, hard).out;
    };
    EXPECT_EQ(shown("line").size(), std::string("unknown ").size() + std::size_t{80} * 81);
    EXPECT_TRUE(contains(shown("json"), R"("solution":[")"));
    EXPECT_TRUE(shown("drawn").ends_with(" of 6400 cells are certain\n"));
}

TEST(NonogramSolve, AStateThatDoesNotFitIsInvalid) {
    const Outcome outcome = run({"nonogram", "solve", "--state", "#?/??"}, "1:1/1");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "invalid\n");
    EXPECT_EQ(outcome.err, "<argument>:1: the board is 2x2, but the puzzle is 1x1\n");
    EXPECT_EQ(run({"nonogram", "solve", "--state", "absent"}, "1:1/1").status, 2);
}

TEST(NonogramDrawing, MarksTheCellsThatDiffer) {
    const std::string drawing =
        run({"nonogram", "solve", "--to", "drawn"}, "4x2:1/1//2/1.1/1.1").out;
    EXPECT_TRUE(contains(drawing, "1 1 |@@ - .##|\n1 1 | -@@ .##|\n") &&
                contains(drawing, "1 1 | -@@ .##|\n1 1 |@@ - .##|\n") &&
                drawing.ends_with("4 cells differ: @@ filled, - empty\n"))
        << drawing;
}

TEST(NonogramDrawing, ShowsColoursAsLettersOrAsThemselves) {
    EXPECT_EQ(converted(two_colours, "drawn"),
              "<stdin>:1 \"T\"\n"
              "        1a 1a 2b\n"
              "      +---------+\n"
              "2a 1b |aaaaaabbb|\n"
              "   1b |  .  .bbb|\n"
              "      +---------+\n"
              "aa #ff0000  bb #0000ff\n");
    const auto shown = [](const std::string& setting) {
        return run({"nonogram", "convert"}, two_colours,
                   {.environment = {setting}, .terminal_columns = 80})
            .out;
    };
    EXPECT_TRUE(
        contains(shown("COLORTERM=truecolor"), "\x1B[48;2;255;0;0;38;2;255;0;0maaaa\x1B[0m"));
    EXPECT_TRUE(contains(shown("COLORTERM="), "\x1B[48;5;196;38;5;196maaaa\x1B[0m"));
}

}  // namespace
}  // namespace gridwright::testing
