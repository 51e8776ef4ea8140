#include <gtest/gtest.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include "cli/process.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::testing {
namespace {

using Names = std::set<std::string>;

/// Sends a puzzle, and waits until its solution is in the output file, which has no name yet.
void await_first_result(const Process& process) {
    process.send(puzzle_line);
    await([&] {
        const std::string folder = "/proc/" + std::to_string(process.id()) + "/fd";
        for (const auto& descriptor : std::filesystem::directory_iterator(folder)) {
            // Any of them may be closed meanwhile.
            std::ostringstream text;
            if (std::error_code gone; descriptor.is_regular_file(gone)) {
                text << std::ifstream(descriptor.path()).rdbuf();
            }
            if (text.view().ends_with(solution_line)) {
                return true;
            }
        }
        return false;
    });
}

TEST(OutputOption, ReplacesTheFile) {
    Scratch scratch;
    const Outcome outcome =
        run({"sudoku", "solve", "-o", scratch.write("out", "old")}, puzzle_line);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(read_file(scratch.path("out")), solution_line);
    EXPECT_EQ(scratch.names(), Names{"out"});
}

TEST(OutputOption, LosesNoData) {
    Scratch scratch;
    const std::string path = scratch.write("file", puzzle_line);
    std::filesystem::create_symlink(path, scratch.path("link"));
    for (const std::string& input :
         {path, scratch.path("link"), scratch.path("absent"), unique_puzzle + '1'}) {
        EXPECT_EQ(run({"sudoku", "solve", input, "-o", path}).status, 2);
        EXPECT_EQ(read_file(path), puzzle_line);
        EXPECT_EQ(scratch.names(), (Names{"file", "link"}));
    }
}

TEST(OutputOption, NeverReplacesAFileThatAnOptionReads) {
    Scratch scratch;
    const std::string grid = scratch.write("grid", solution_line);
    const std::string board = scratch.write("board", "#\n");
    for (const Words& words : {Words{"sudoku", "hint", unique_puzzle, "--state", grid, "-o", grid},
                               Words{"sudoku", "find", "--grid", grid, "--clues", "3", "-o", grid},
                               Words{"nonogram", "solve", "--state", board, "-o", board}}) {
        const Outcome outcome = run(words, "1x1:1/1\n");
        EXPECT_TRUE(contains(outcome.err, "would overwrite the input")) << outcome.err;
    }
    EXPECT_EQ(read_file(grid), solution_line);
    EXPECT_EQ(read_file(board), "#\n");
}

TEST(OutputOption, TheExtensionPicksTheFormat) {
    const Scratch scratch;
    const auto write = [&](Words words, const std::string& name) {
        words.insert(words.end(), {"-o", scratch.path(name)});
        return run(words, puzzle_line);
    };
    const Words generate = {"sudoku", "generate", "--seed", "1"};
    for (auto [words, name, format] : std::vector<std::tuple<Words, std::string, std::string>>{
             {generate, "x.sdk", "sdk"},
             {generate, "x.OpenSudoku", "opensudoku"},
             {generate, "x.txt", "line"},
             {{"sudoku", "rate"}, "x.json", "json"},
             {{"sudoku", "count"}, "x.jsonl", "json"},
             {{"nonogram", "generate", "--size", "5", "--seed", "1"}, "x.pbn", "xml"}}) {
        write(words, name);
        words.insert(words.end(), {"--to", format});
        EXPECT_EQ(read_file(scratch.path(name)), run(words, puzzle_line).out) << name;
    }
    for (const std::string name : {"y.sdk", "y.non", "y.txt.gz"}) {
        EXPECT_TRUE(contains(write({"sudoku", "rate"}, name).err, "this command cannot write"));
        EXPECT_FALSE(scratch.names().contains(name));
    }
    EXPECT_EQ(write({"sudoku", "rate", "--to", "line"}, "y.sdk").status, 0);
}

TEST(Ending, AKillLeavesNothingBehind) {
    const Scratch scratch;
    Process process({"sudoku", "solve", "-o", scratch.path("out")});
    await_first_result(process);
    process.signal(SIGKILL);
    process.await_exit();
    EXPECT_EQ(scratch.names(), Names{});
}

TEST(Ending, PartialResultsReplaceNoFile) {
    Scratch scratch;
    const std::string earlier = scratch.write("out.partial", "earlier");
    Process process({"sudoku", "solve", "-o", scratch.path("out")});
    await_first_result(process);
    process.signal(SIGINT);
    EXPECT_TRUE(contains(process.finish().err, "out.partial-2"));
    EXPECT_EQ(read_file(earlier), "earlier");
    EXPECT_EQ(read_file(earlier + "-2"), solution_line);
}

TEST(Ending, AFailedWriteIsAnError) {
    for (const Outcome& outcome :
         {run({"sudoku", "solve", "-o", "/dev/full"}, puzzle_line),
          run({"sudoku", "solve"}, puzzle_line, {.output_path = "/dev/full"})}) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(contains(outcome.err, "cannot write: No space left on device"));
    }
}

TEST(EndingThreads, AClosedPipeEndsItQuietly) {
    Process process({"sudoku", "solve", "--threads", "2"});
    process.close_output();
    process.send(puzzle_line);
    const Outcome outcome = process.finish();
    EXPECT_EQ(outcome.status, 128 + SIGPIPE);
    EXPECT_EQ(outcome.err, "");
}

TEST(EndingThreads, AnInterruptedPuzzleGetsNoResult) {
    Process process({"sudoku", "solve", "--threads", "2"});
    process.send(puzzle_line + unique_puzzle.substr(0, 60));
    process.await_output(solution_line);
    process.signal(SIGINT);
    const Outcome outcome = process.finish();
    EXPECT_EQ(outcome.status, 130);
    EXPECT_EQ(outcome.out, solution_line);
    EXPECT_TRUE(outcome.err.starts_with("Interrupted after 1 puzzle"));
}

TEST(EndingThreads, AnInterruptedSearchHoldsBackLaterResults) {
    Scratch scratch;
    const std::string easy = scratch.write("easy", "1 1\n1\n1\n");
    const std::string hard = scratch.path("hard");
    run({"nonogram", "generate", "--any", "--size", "90x90", "--no-cluster", "--fill", "0.3",
         "--seed", "1", "-o", hard});
    Process process({"nonogram", "solve", "--threads", "2", easy, hard, easy});
    process.await_output("unique #\n");
    process.signal(SIGINT);
    const Outcome outcome = process.finish();
    EXPECT_EQ(outcome.status, 130);
    EXPECT_EQ(outcome.out, "unique #\n");
}

TEST(EndingThreads, AFullPipeNeitherHoldsItUpNorGetsHalfALine) {
    Scratch scratch;
    Process process({"sudoku", "solve", scratch.write("in", repeated(puzzle_line, 5000))});
    process.await_output(solution_line);
    process.signal(SIGINT);
    process.await_exit();
    const Outcome outcome = process.finish();
    EXPECT_EQ(outcome.status, 130);
    EXPECT_TRUE(outcome.out == repeated(solution_line, outcome.out.size() / solution_line.size()));
}

TEST(EndingThreads, ASignalKeepsTheOldFileAndThePartialResults) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        Scratch scratch;
        Process process({"sudoku", "solve", "-o", scratch.write("out", "old")});
        await_first_result(process);
        process.signal(signal);
        const Outcome outcome = process.finish();
        EXPECT_EQ(outcome.status, 128 + signal);
        EXPECT_TRUE(contains(outcome.err, "out.partial"));
        EXPECT_EQ(scratch.names(), (Names{"out", "out.partial"}));
        EXPECT_EQ(read_file(scratch.path("out")), "old");
        EXPECT_EQ(read_file(scratch.path("out.partial")), solution_line);
    }
}

}  // namespace
}  // namespace gridwright::testing
