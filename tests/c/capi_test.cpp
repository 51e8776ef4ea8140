#include <gtest/gtest.h>

#include <array>

#include "gridwright/gridwright.h"
#include "gridwright/sudoku.hpp"
#include "gridwright/version.hpp"

namespace gridwright {
namespace {

struct Answer {
    int code;
    std::string output;
    std::string messages;
};

Answer taken(const gridwright_reply* reply) {
    Answer answer = {reply->code, {reply->output, reply->output_size}, reply->messages};
    gridwright_reply_free(reply);
    return answer;
}

Answer run(const char* command, const char* options, std::string_view input = {},
           const gridwright_listener* listener = nullptr) {
    return taken(gridwright_run(command, options, input.data(), input.size(), listener));
}

::testing::AssertionResult fails_with(const Answer& answer, std::string_view words) {
    return ::testing::AssertionResult(answer.code == GRIDWRIGHT_FAILED &&
                                      answer.messages.find(words) != std::string::npos)
           << answer.code << ' ' << answer.messages;
}

const sudoku::Generated made = sudoku::generate(1, {.seed = 3}).at(0);

TEST(CApi, FeedsOneVerbsJsonToTheNext) {
    EXPECT_EQ(gridwright_version(), version());
    const Answer puzzle = run("sudoku generate", "\n{\"seed\": 3,\n \"level\": null}\n");
    const Answer solved = run("sudoku solve", nullptr, puzzle.output);
    EXPECT_EQ(solved.code, GRIDWRIGHT_OK) << solved.messages;
    EXPECT_TRUE(solved.output.ends_with(made.solution.to_string() + "\"}\n")) << solved.output;
    EXPECT_EQ(run("sudoku solve", "", std::string(81, '.')).code, GRIDWRIGHT_UNSOLVED);
}

TEST(CApi, SolvesAndDiagnosesAKiller) {
    const Answer killer = run("sudoku generate", R"({"rules": ["killer"], "size": 6, "seed": 1})");
    EXPECT_EQ(run("sudoku count", R"({"to": "line"})", killer.output).output, "1\n")
        << killer.messages;

    const Answer broken = run(
        "sudoku diagnose", nullptr,
        R"({"puzzle":"4..............3","constraints":[{"kind":"killer","cells":["r1c1","r1c2"],"values":[3]}]})");
    EXPECT_EQ(broken.code, GRIDWRIGHT_UNSOLVED);
    EXPECT_NE(broken.output.find(R"("contradiction":{"puzzle":"4...............")"),
              std::string::npos)
        << broken.output;
}

TEST(CApi, TakesAndGivesBytesThatAreNoText) {
    const Answer puzzle =
        run("nonogram from-image", R"({"size": "5x2", "seed": 1})", "P1 5 2 10011 11111");
    EXPECT_EQ(run("nonogram count", R"({"to": "line"})", puzzle.output).output, "1\n")
        << puzzle.messages;
    const std::string png = run("nonogram print", R"({"to": "png"})", puzzle.output).output;
    EXPECT_TRUE(png.starts_with("\x89PNG") && png.ends_with("IEND\xAE\x42\x60\x82"));
}

TEST(CApi, TakesTheTextOfAFileAndNeverItsName) {
    const std::string options =
        R"({"to": "line", "state": ")" + made.solution.to_string() + "\\n\"}";
    EXPECT_EQ(run("sudoku hint", options.c_str(), made.puzzle.to_string()).output,
              "The grid is solved.\n");
    const char* const named = R"({"state": ")" GRIDWRIGHT_SOURCE_DIR R"(/examples/puzzle.sdk"})";
    EXPECT_TRUE(fails_with(run("sudoku hint", named, std::string(81, '.')), "state"));
    EXPECT_TRUE(fails_with(run("sudoku generate", R"({"output": "made.txt"})"), "output"));
}

TEST(CApi, NamesTheCauseOfEachMistake) {
    EXPECT_TRUE(fails_with(run(nullptr, nullptr), "the command is null"));
    EXPECT_TRUE(fails_with(run("sudoku \xFF", nullptr), "no command 'sudoku \uFFFD'"));
    EXPECT_TRUE(fails_with(taken(gridwright_run("sudoku solve", "", nullptr, 1, nullptr)), "null"));
    EXPECT_TRUE(fails_with(run("sudoku solve", nullptr), "the input is empty"));
    EXPECT_TRUE(fails_with(run("sudoku generate", nullptr, "1234"), "takes no input"));
    for (const auto& [options, words] : {std::pair{"[]", "must be a JSON object"},
                                         {"{\n\"seed\": }", "the options:2:"},
                                         {"{} {}", "go on after"},
                                         {"{\"title\": \"\xC3\"}", "not UTF-8"},
                                         {R"({"seed": {}})", "'seed' must be"},
                                         {R"({"seed": -1})", "seed"},
                                         {R"({"sead": 1})", "sead"}}) {
        EXPECT_TRUE(fails_with(run("sudoku generate", options), words)) << options;
    }
    EXPECT_TRUE(
        fails_with(taken(gridwright_solve_9x9(nullptr, 1, nullptr, nullptr, 1, nullptr)), "null"));
    gridwright_reply_free(nullptr);
    gridwright_stop_request(nullptr);
    gridwright_stop_free(nullptr);
}

TEST(CApi, LetsNoExceptionOfAListenerThrough) {
    gridwright_listener listener = {};
    listener.on_output = [](void*, const char*, std::size_t) { throw 1; };
    EXPECT_TRUE(fails_with(run("sudoku generate", "", "", &listener), "threw"));
}

TEST(CApiThreads, StreamsAndStops) {
    struct Seen {
        gridwright_stop* stop = gridwright_stop_new();
        std::size_t bytes = 0;
        int reports = 0;
    } seen;
    const gridwright_listener listener = {
        &seen, [](void* context, std::uint64_t, double) { ++static_cast<Seen*>(context)->reports; },
        [](void* context, const char*, std::size_t size) {
            static_cast<Seen*>(context)->bytes += size;
            gridwright_stop_request(static_cast<Seen*>(context)->stop);
        },
        seen.stop};
    const Answer answer =
        run("sudoku generate", R"({"n": 1000000000, "threads": 2})", "", &listener);
    EXPECT_EQ(answer.code, GRIDWRIGHT_STOPPED) << answer.messages;
    EXPECT_TRUE(answer.output.empty() && seen.bytes > 0 && seen.reports > 0);

    std::string grid = made.puzzle.to_string();
    std::uint8_t status = 0;
    EXPECT_EQ(taken(gridwright_solve_9x9(grid.data(), 1, grid.data(), &status, 1, &listener)).code,
              GRIDWRIGHT_STOPPED);
    EXPECT_EQ(status, GRIDWRIGHT_UNKNOWN);
    gridwright_stop_free(seen.stop);
}

TEST(CApi, SolvesABatchInPlace) {
    const std::string blank(81, '.');
    std::string grids = made.puzzle.to_string() + std::string(81, '0') + blank.substr(1) + 'x' +
                        "12345678." + "........9" + blank.substr(18);
    std::array<std::uint8_t, 4> statuses = {};
    EXPECT_TRUE(fails_with(
        taken(gridwright_solve_9x9(grids.data(), 4, grids.data(), statuses.data(), 0, nullptr)),
        "index 2"));
    EXPECT_EQ(statuses, (std::array<std::uint8_t, 4>{GRIDWRIGHT_UNIQUE, GRIDWRIGHT_MULTIPLE,
                                                     GRIDWRIGHT_INVALID, GRIDWRIGHT_NONE}));
    EXPECT_EQ(grids.substr(0, 81), made.solution.to_string());
    EXPECT_TRUE(sudoku::Grid::parse(grids.substr(81, 81)).is_solved());
    EXPECT_EQ(grids.substr(162), blank + blank);
}

}  // namespace
}  // namespace gridwright
