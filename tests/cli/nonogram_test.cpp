#include <gtest/gtest.h>

#include <algorithm>

#include "cli/process.hpp"

namespace gridwright::testing {
namespace {

const std::string unique = "5 2\n2\n1\n1\n2\n2\n1 2\n5\n";
const std::string two_diagonals = "2 2\n1\n1\n1\n1\n";

TEST(NonogramSolve, WritesTheStatusAndTheRows) {
    const Outcome outcome = run({"nonogram", "solve"}, unique);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "unique #..##/#####\n");
    EXPECT_EQ(run({"nonogram", "solve", "--to", "json"}, unique).out,
              R"({"source":"<stdin>:1","status":"unique","width":5,"height":2,"rows":[[1,2],[5]],)"
              R"("columns":[[2],[1],[1],[2],[2]],"solution":["#..##","#####"]})"
              "\n");
}

TEST(NonogramSolve, SaysHowMuchItKnows) {
    const Outcome proved = run({"nonogram", "solve"}, two_diagonals);
    const Outcome first = run({"nonogram", "solve", "--first"}, two_diagonals);
    const Outcome logic = run({"nonogram", "solve", "--logic-only"}, two_diagonals);
    EXPECT_TRUE(proved.out.starts_with("multiple ") && proved.status == 1);
    EXPECT_TRUE(first.out.starts_with("solved ") && first.status == 0);
    EXPECT_TRUE(logic.out == "partial ?\?/?\?\n" && logic.status == 1);
    const Outcome file = run({"nonogram", "solve", "--to", "non"}, two_diagonals);
    EXPECT_TRUE(!contains(file.out, "goal") && contains(file.err, "<stdin>:1: multiple"));
}

TEST(NonogramSolve, TracesOnStandardError) {
    const Outcome outcome = run({"nonogram", "solve", "--trace"}, unique);
    EXPECT_EQ(outcome.out, "unique #..##/#####\n");
    EXPECT_TRUE(contains(outcome.err, "<stdin>:1: sweep 1, 10 of 10 cells known\n")) << outcome.err;
}

TEST(NonogramSolve, BadInputGetsAPlaceAndTheRestGoOn) {
    Scratch scratch;
    const std::string too_long =
        scratch.write("long.non", "width 2\nheight 1\nrows\n3\ncolumns\n1\n1\n");
    const Outcome outcome = run(
        {"nonogram", "solve", too_long, scratch.path("absent"), scratch.write("empty", ""), "-"},
        unique);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "invalid\nunique #..##/#####\n");
    for (const std::string message :
         {"long.non:4: ", "absent: cannot read", "empty: the input is empty"}) {
        EXPECT_TRUE(contains(outcome.err, message)) << outcome.err;
    }
}

TEST(NonogramSolve, ATimeOutIsUnknown) {
    const std::string hard = run({"nonogram", "generate", "--any", "--size", "60x60",
                                  "--no-cluster", "--fill", "0.3", "--seed", "1"})
                                 .out;
    const Outcome outcome = run({"nonogram", "solve", "--timeout", "0.01"}, hard);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(outcome.out.starts_with("unknown "));
}

TEST(NonogramGenerate, ReportsASeedThatRepeatsTheRun) {
    const Outcome fresh = run({"nonogram", "generate", "--any", "--size", "9x7"});
    ASSERT_TRUE(fresh.err.starts_with("seed: "));
    const std::string seed = fresh.err.substr(6, fresh.err.size() - 7);
    EXPECT_EQ(run({"nonogram", "generate", "--any", "--size", "9x7", "--seed", seed}).out,
              fresh.out);
}

TEST(NonogramGenerate, AllThatItWritesReadsBack) {
    for (const std::string format : {"non", "meier"}) {
        const Outcome made =
            run({"nonogram", "generate", "--size", "3x2", "-n", "3", "--to", format});
        const std::string solved = run({"nonogram", "solve"}, made.out).out;
        EXPECT_TRUE(solved.starts_with("unique ") && solved.size() == 3 * sizeof("unique ###/###"))
            << solved;
    }
}

TEST(NonogramGenerate, ATimeOutEndsTheRun) {
    const Outcome outcome = run({"nonogram", "generate", "--any", "--size", "5x5", "-n",
                                 "1000000000", "--timeout", "0.01"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.err, "Time ran out after "));
}

TEST(NonogramThreads, AnyThreadCountGivesTheSameBytes) {
    Scratch scratch;
    const auto generate_and_solve = [&](const std::string& threads) {
        const Outcome made = run({"nonogram", "generate", "--any", "--size", "7x6", "-n", "600",
                                  "--seed", "5", "--threads", threads});
        const Outcome solved =
            run({"nonogram", "solve", "--threads", threads, scratch.write("made", made.out)});
        EXPECT_EQ(std::ranges::count(solved.out, '\n'), 600);
        EXPECT_EQ(made.status, 0);
        EXPECT_EQ(solved.status, 1);
        return made.out + solved.out;
    };
    EXPECT_TRUE(generate_and_solve("1") == generate_and_solve("3"));
}

TEST(NonogramThreads, APipedPuzzleIsAnsweredAtOnce) {
    Process process({"nonogram", "solve", "--threads", "2"});
    for (std::size_t sent = 1; sent <= 3; ++sent) {
        process.send(unique);
        process.await_output(repeated("unique #..##/#####\n", sent));
    }
    process.close_input();
    EXPECT_EQ(process.finish().status, 0);
}

}  // namespace
}  // namespace gridwright::testing
