#include <gtest/gtest.h>

#include <iterator>
#include <sstream>
#include <thread>

#include "commands/calls.hpp"
#include "support/scratch.hpp"

namespace gridwright::commands {
namespace {

using Words = std::vector<std::string>;
using Options = std::map<std::string, std::string>;

TEST(Parse, TakesEverySpellingOfAnOption) {
    const Request request = parse(Words{"sudoku", "generate", "-n5", "--size=4", "--unique", "-o",
                                        "--odd", "--seed", "1", "--seed", "2", "--", "--to"});
    EXPECT_EQ(request.command, "sudoku generate");
    EXPECT_EQ(
        request.options,
        (Options{{"n", "5"}, {"size", "4"}, {"unique", ""}, {"output", "--odd"}, {"seed", "2"}}));
    EXPECT_EQ(request.inputs, Words{"--to"});
}

TEST(Parse, TakesAPuzzleThatStartsWithDashesForAnOperand) {
    const Words operands = {"-", "--3" + std::string(78, '-'), "[[1,2],[3,4]]"};
    EXPECT_EQ(parse(Words{"sudoku", "solve", operands[0], operands[1], operands[2]}).inputs,
              operands);
}

TEST(Run, ReadsFilesFromMemoryAndReportsEachPuzzle) {
    const Heard heard = hear({.command = "sudoku solve",
                              .inputs = {"a.txt", "missing.txt"},
                              .files = {{"a.txt", "1.3434122143432.\n11..............\n"}},
                              .uses_disk = false});
    EXPECT_EQ(heard.results, "1234341221434321\ninvalid\n");
    EXPECT_TRUE(heard.messages.starts_with("a.txt:2: two 1s in row 1")) << heard.messages;
    EXPECT_EQ(heard.outcome.exit_status, exit_failure);
    EXPECT_EQ(heard.outcome.tally.of(Status::unique), 1U);
    EXPECT_EQ(heard.outcome.tally.unreadable_inputs, 1U);
}

TEST(Run, TakesOptionsByNameAndReportsItsSeed) {
    Request request = {"sudoku generate", {{"no_minimal", "true"}, {"clues", "40"}}};
    const Heard first = hear(request);
    EXPECT_EQ(std::ranges::count(first.results, '.'), 41);
    request.options["seed"] = std::to_string(first.outcome.seed.value());
    request.options["unique"] = "false";
    EXPECT_EQ(hear(request).results, first.results);
}

TEST(Run, ThrowsForAMistakeInTheRequest) {
    const std::vector<std::pair<Request, std::string>> mistakes = {
        {{"sudoku slove"}, "unknown command 'sudoku slove'; did you mean 'sudoku solve'?"},
        {{"sudoku solve", {{"frist", ""}}}, "unknown option '--frist'; did you mean '--first'?"},
        {{"sudoku solve", {{"first", "no"}}}, "--first: expected no value, not 'no'"},
        {{"sudoku generate", {{"n", "0"}}}, "-n: expected a whole number"}};
    for (const auto& [request, message] : mistakes) {
        EXPECT_TRUE(usage_error(request).starts_with(message)) << usage_error(request);
    }
}

TEST(Run, KeepsOffTheDiskIfAskedTo) {
    const testing::Scratch scratch;
    const std::string path = scratch.write("puzzle.txt", "1.3434122143432.\n");
    Request request = {.command = "sudoku solve", .inputs = {path}};
    EXPECT_EQ(hear(request).results, "1234341221434321\n");
    request.uses_disk = false;
    EXPECT_EQ(hear(request).outcome.tally.unreadable_inputs, 1U);
    request.options["output"] = path + ".out";
    EXPECT_EQ(usage_error(request), "--output: this request may not use the disk");
}

TEST(Run, OnOneThreadCallsTheListenerOnTheCallers) {
    const std::string solved =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    for (Request request : std::vector<Request>{
             {"sudoku generate", {{"n", "3"}}},
             {"sudoku find", {{"grid", solved}, {"clues", "80"}}},
             {"sudoku count", {}, {solved}},
             {"nonogram generate", {{"size", "5"}, {"to", "svg"}, {"timeout", "600"}}}}) {
        request.options["threads"] = "1";
        std::vector<RunProgress> reports;
        const auto check = [caller = std::this_thread::get_id()](std::string_view /*text*/) {
            EXPECT_EQ(std::this_thread::get_id(), caller);
        };
        run(request, {check, check, [&](const RunProgress& report) { reports.push_back(report); }});
        ASSERT_GE(reports.size(), 2U) << request.command;
        EXPECT_EQ(reports.front().done, 0U);
        EXPECT_TRUE(reports.back().is_last && reports.back().done > 0);
    }
}

TEST(Run, EndsOnAStopOrWithTheListenersException) {
    const Request endless = {"sudoku solutions", {}, {std::string(81, '.')}};
    std::stop_source stop;
    const Listener stopping = {[&](std::string_view /*text*/) { stop.request_stop(); }};
    EXPECT_EQ(run(endless, stopping, stop.get_token()).exit_status, exit_interrupted);
    EXPECT_THROW(run(endless, {[](std::string_view /*text*/) { throw std::range_error(""); }}),
                 std::range_error);
}

TEST(Usage, EveryExampleParses) {
    for (const CommandInfo& command : all_commands()) {
        EXPECT_EQ(find_command(command.name()), &command);
        for (const std::string_view example : usage_of(command).examples) {
            std::istringstream line{std::string(example)};
            const Words words(std::istream_iterator<std::string>(line), {});
            EXPECT_EQ(parse(words).command, command.name());
        }
    }
}

}  // namespace
}  // namespace gridwright::commands
