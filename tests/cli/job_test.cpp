// Faults. tests/jobs/*.py compare each kind of job with its plain command.

#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>

#include "cli/process.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::testing {
namespace {

namespace fs = std::filesystem;

class Job : public ::testing::Test {
protected:
    Outcome job(const std::string& verb, const Words& more = {}) {
        Words words = {"job", verb, folder};
        words.insert(words.end(), more.begin(), more.end());
        return run(words);
    }

    void plan(Words command) {
        command.insert(command.begin(), "--");
        const Outcome outcome = job("plan", command);
        ASSERT_EQ(outcome.status, 0) << outcome.err;
    }

    /// Returns the path of its input.
    std::string plan_list() {
        const std::string path = scratch.write("puzzles.txt", repeated(solution_line, 500));
        plan({"sudoku", "solve", path});
        return path;
    }

    /// It would take years.
    void plan_endless() {
        plan({"sudoku", "find", "--grid", unique_solution, "--clues", "16", "--ranks", ":"});
    }

    [[nodiscard]] bool has_work() {
        return !contains(job("status", {"--to", "json"}).out, R"("done":"0")");
    }

    void edit(const std::string& name, const std::string& old_text, const std::string& new_text) {
        std::string text = read_file(scratch.path(name));
        scratch.write(name, text.replace(text.find(old_text), old_text.size(), new_text));
    }

    static void expect_refusal(const Outcome& outcome, std::string_view message) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.out, "");
        EXPECT_TRUE(contains(outcome.err, message)) << outcome.err;
    }

    void expect_whole_list() {
        EXPECT_EQ(job("run").status, 0);
        EXPECT_EQ(job("merge").out, repeated(solution_line, 500));
    }

    Scratch scratch;
    std::string folder = scratch.path("job");
};

using JobThreads = Job;

TEST_F(JobThreads, MergeRefusesUntilAllPartsAreDone) {
    plan_list();
    expect_refusal(job("merge"), "the job is not complete");
    EXPECT_EQ(job("run", {"--units", "1:"}).status, 0);
    expect_refusal(job("merge", {"-o", scratch.write("out", "old")}), "units 0:1 are missing");
    EXPECT_EQ(read_file(scratch.path("out")), "old");
    EXPECT_TRUE(contains(job("status", {"--to", "json"}).out, R"("missing":["0:1"])"));
    expect_whole_list();
    EXPECT_TRUE(contains(job("status").out, "the job is complete"));
}

TEST_F(Job, PlansATrillionUnitsAndRunsTheLast) {
    plan({"nonogram", "generate", "--size", "20x20", "-n", "1000000000000", "--seed", "1"});
    EXPECT_LT(fs::file_size(folder + "/manifest.json"), 1000U);
    EXPECT_EQ(job("run", {"--units", "999999999998:"}).status, 0);
    EXPECT_TRUE(contains(job("status", {"--to", "json"}).out,
                         R"("done":"2","left":"999999999998","total":"1000000000000")"));
}

TEST_F(Job, KeepsTheSeedThatThePlanPicked) {
    plan({"sudoku", "generate", "-n", "3"});
    const std::string manifest = read_file(folder + "/manifest.json");
    const std::size_t start = manifest.find(R"("seed": ")") + 9;
    const std::string seed = manifest.substr(start, manifest.find('"', start) - start);
    EXPECT_EQ(job("run").status, 0);
    EXPECT_EQ(job("merge").out, run({"sudoku", "generate", "-n", "3", "--seed", seed}).out);
}

TEST_F(Job, PlanRefusesWhatCannotBeAJobAndLeavesNothing) {
    expect_refusal(job("plan", {"--", "sudoku", "solve", scratch.path("absent")}), "absent");
    expect_refusal(job("plan", {"--", "sudoku", "generate", "--timeout", "1"}), "the clock");
    expect_refusal(job("plan", {"--", "sudoku", "solve", "--no-such"}), "--no-such");
    expect_refusal(job("plan", {"--", "job", "run", folder}), "job");
    expect_refusal(job("run"), "there is no job here");
    EXPECT_TRUE(scratch.names().empty());
    plan_list();
    expect_refusal(job("plan", {"--", "sudoku", "generate"}), "there is a job here already");
}

TEST_F(Job, AChangedOrLostInputIsRefusedUntilItIsBack) {
    const std::string input = plan_list();
    EXPECT_EQ(job("run", {"--units", "0:1"}).status, 0);
    edit("puzzles.txt", "2", ".");
    expect_refusal(job("run"), "puzzles.txt: this input has changed");
    fs::remove(input);
    expect_refusal(job("run"), "this input of the job is gone");
    scratch.write("puzzles.txt", repeated(solution_line, 500));
    expect_whole_list();
    expect_refusal(job("merge", {"-o", input}), "which the job needs");
}

TEST_F(Job, MovesWithItsInput) {
    plan_list();
    fs::create_directory(scratch.path("elsewhere"));
    for (const std::string name : {"job", "puzzles.txt"}) {
        fs::rename(scratch.path(name), fs::path(scratch.path("elsewhere")) / name);
    }
    folder = scratch.path("elsewhere/job");
    expect_whole_list();
}

TEST_F(Job, ARelativeOutputMovesWithTheFolder) {
    const std::string input = scratch.write("puzzles.txt", solution_line);
    plan({"sudoku", "solve", input, "-o", fs::relative(scratch.path("out.txt"))});
    fs::create_directory(scratch.path("there"));
    fs::rename(folder, scratch.path("there/job"));
    folder = scratch.path("there/job");
    EXPECT_EQ(job("run").status, 0);
    EXPECT_TRUE(contains(job("merge").err, "there/out.txt"));
    EXPECT_EQ(read_file(scratch.path("there/out.txt")), solution_line);
    EXPECT_FALSE(fs::exists(scratch.path("out.txt")));
}

TEST_F(Job, AnOutputThatCannotWorkIsRefusedEarly) {
    const std::string input = scratch.write("puzzles.txt", solution_line);
    expect_refusal(job("plan", {"--", "sudoku", "solve", input, "-o", input}), "would overwrite");
    expect_refusal(job("plan", {"--", "sudoku", "solve", input, "-o", scratch.path("no/out")}),
                   "no such folder");
    plan({"sudoku", "generate", "-o", scratch.path("book.pdf")});
    expect_refusal(job("merge", {"-o", scratch.path("book.txt")}),
                   "planned to write pdf, not text");
}

TEST_F(Job, MergeReplacesNothingInTheFolder) {
    plan_list();
    EXPECT_EQ(job("run", {"--units", "0:"}).status, 0);
    scratch.write("job/notes.txt", "mine");
    fs::create_symlink("job/ledger.sqlite", scratch.path("link"));
    for (const char* name : {"job/notes.txt", "job/lock", "job/manifest.json", "job/ledger.sqlite",
                             "job/parts/0-500.sqlite-journal", "link"}) {
        expect_refusal(job("merge", {"-o", scratch.path(name)}), "in the job's folder");
    }
    EXPECT_EQ(job("merge", {"-o", scratch.path("job/results.txt")}).status, 0);
}

/// Where locks are local to a machine, a run that is writing looks the same as one that was killed.
TEST_F(Job, StatusAndMergeLeaveAWriteThatIsUnderWayAlone) {
    plan_list();
    scratch.write("job/ledger.sqlite", "");
    const std::string journal = scratch.write("job/ledger.sqlite-journal", "being written");
    EXPECT_FALSE(has_work());
    expect_refusal(job("merge"), "not complete");
    EXPECT_TRUE(fs::exists(journal));
}

TEST_F(Job, OnlyTheTasksThatChangedHaveANewCut) {
    plan({"sudoku", "generate"});
    EXPECT_TRUE(contains(read_file(folder + "/manifest.json"), R"("cut": 3)"));
    fs::remove_all(folder);
    plan_endless();
    EXPECT_TRUE(contains(read_file(folder + "/manifest.json"), R"("cut": 1)"));
}

TEST_F(Job, EstimatesTheUnitsThatAFilterNeeds) {
    plan({"sudoku", "generate", "--clues", "24", "-n", "100000", "--seed", "1"});
    EXPECT_EQ(job("run", {"--units", "0:2"}).status, 0);
    const std::string status = job("status", {"--to", "json"}).out;
    const auto number = [&](const std::string& key) {
        return std::stoull(status.substr(status.find(key + R"(":")") + key.size() + 3));
    };
    EXPECT_GT(number("needed"), 2U);
    EXPECT_LT(number("needed"), number("total") / 100);
}

TEST_F(Job, RefusesAManifestOfAnotherVersionOrWithEdits) {
    plan_list();
    const std::string original = read_file(folder + "/manifest.json");
    for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
             {R"("format": 1)", R"("format": 99)", "this job has format version 99"},
             {R"("cut": 1)", R"("cut": 99)", "this job has cut version 99"},
             {R"("reading": )", R"("reading": 9)", "this job has reading version 9"},
             {R"("solve")", R"("count")", "it was changed after the job was planned"},
             {R"("cut": 1,)", R"("cut": ,)", "manifest.json:3: damaged"}}) {
        edit("job/manifest.json", from, to);
        for (const char* verb : {"run", "status", "merge"}) {
            expect_refusal(job(verb), message);
        }
        scratch.write("job/manifest.json", original);
    }
}

TEST_F(Job, AWorkerRefusesACoordinatorOfAnotherVersion) {
    expect_refusal(run({"job", "work"}, "setup 0 6\n\0050.0.1"), "and its coordinator 0.0.1");
}

TEST_F(Job, ADamagedLedgerIsRefusedUntilItIsSalvaged) {
    plan_list();
    EXPECT_EQ(job("run").status, 0);
    edit("job/ledger.sqlite", unique_solution, std::string(81, '1'));
    expect_refusal(job("merge"), "ledger.sqlite: this ledger is damaged");
    expect_refusal(job("run"), "--salvage");
    EXPECT_EQ(job("run", {"--salvage"}).status, 0);
    EXPECT_TRUE(fs::exists(folder + "/ledger.sqlite.damaged"));
    expect_whole_list();
}

TEST_F(Job, AFullDiskEndsTheRunAndKeepsWhatWasRecorded) {
    plan_list();
    const Outcome outcome = run(
        {"-c", R"(ulimit -f 64; exec "$0" job run "$1" --threads 1)", GRIDWRIGHT_COMMAND, folder},
        "", {.program = "/bin/sh"});
    expect_refusal(outcome, "check for a full disk");
    EXPECT_TRUE(has_work());
    expect_whole_list();
}

TEST_F(Job, ASecondCoordinatorIsRefusedUntilTheFirstIsGone) {
    plan_endless();
    Process first({"job", "run", folder, "--threads", "1"});
    await([&] { return has_work(); });
    expect_refusal(job("run"), "another 'job run' is at work in this folder");
    expect_refusal(job("run", {"--units", "0:1"}), "another 'job run'");
    first.signal(SIGKILL);
    first.await_exit();
    const Outcome second = job("run", {"--timeout", "0.01"});
    EXPECT_EQ(second.status, 1);
    EXPECT_TRUE(contains(second.err, "Run again to go on."));
}

TEST_F(JobThreads, PartsRunSideBySideAndStopAtAnInterrupt) {
    plan_endless();
    Process first({"job", "run", folder, "--threads", "1", "--units", "1:"});
    await([&] { return has_work(); });
    EXPECT_EQ(job("run", {"--units", "0:1"}).status, 0);
    expect_refusal(job("run", {"--units", "1:"}), "at work on units 1:");
    first.signal(SIGINT);
    EXPECT_EQ(first.finish().status, 130);
}

TEST_F(Job, DaskWithoutPythonIsAClearError) {
    plan_list();
    expect_refusal(run({"job", "run", folder, "--dask", "local"}, "",
                       {.environment = {"GRIDWRIGHT_PYTHON=" + scratch.path("no-python")}}),
                   "no-python: cannot run");
}

}  // namespace
}  // namespace gridwright::testing
