// The folders in tests/jobs/ were left by the first release, and must never be made again.

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <set>
#include <sstream>

#include "cli/process.hpp"

namespace gridwright::testing {
namespace {

namespace fs = std::filesystem;

Words lines_in(const std::string& text) {
    Words lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::size_t distinct(const Words& lines) {
    return std::set(lines.begin(), lines.end()).size();
}

/// Each rating must have its effort, which the first release did not write.
std::string without_efforts(const std::string& ratings) {
    std::string text;
    for (const std::string& line : lines_in(ratings)) {
        const std::size_t effort = line.find(R"(,"effort":)");
        EXPECT_EQ(effort != std::string::npos, contains(line, R"("level":)")) << line;
        text += effort == std::string::npos ? line + '\n' : line.substr(0, effort) + "}\n";
    }
    return text;
}

class OldJob : public ::testing::Test {
protected:
    /// The folder gets the files beside it too.
    void open(const std::string& set, const std::string& name) {
        fs::copy(GRIDWRIGHT_SOURCE_DIR "/tests/jobs/" + set, scratch.path(set),
                 fs::copy_options::recursive | fs::copy_options::skip_existing);
        folder = scratch.path(set + '/' + name);
    }

    [[nodiscard]] std::string done() const {
        const std::string status = run({"job", "status", folder, "--to", "json"}).out;
        const std::size_t start = status.find(R"("done":")") + 8;
        return status.substr(start, status.find('"', start) - start);
    }

    [[nodiscard]] std::string finish() const {
        const Outcome ran = run({"job", "run", folder, "--threads", "1"});
        EXPECT_EQ(ran.status, 0) << ran.err;
        return run({"job", "merge", folder}).out;
    }

    [[nodiscard]] std::string expected() const { return read_file(folder + ".expected"); }

    [[nodiscard]] std::map<fs::path, std::string> files() const {
        std::map<fs::path, std::string> found;
        for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
            found[path] = fs::is_directory(path) ? "" : read_file(path);
        }
        return found;
    }

    Scratch scratch;
    std::string folder;
};

TEST_F(OldJob, ASearchOrAListKeepsItsUnitsAndEndsAsItWouldHave) {
    for (const auto& [name, units] :
         {std::pair{"grid", "1"}, {"pattern", "1"}, {"nonogram-solve", "2"}}) {
        SCOPED_TRACE(name);
        open("format-1", name);
        const auto before = files();
        EXPECT_EQ(done(), units);
        EXPECT_TRUE(contains(run({"job", "merge", folder}).err, "not complete"));
        EXPECT_EQ(files(), before);
        EXPECT_EQ(finish(), expected());
    }
}

TEST_F(OldJob, ASearchForFewCluesHasTheSameUnits) {
    open("reading-1", "grid");
    EXPECT_EQ(done(), "3");
    EXPECT_EQ(finish(), "");
    EXPECT_EQ(done(), "70");
}

TEST_F(OldJob, RatingsWithoutAnEffortAreMadeAnew) {
    open("format-1", "rate");
    EXPECT_EQ(done(), "0");
    EXPECT_EQ(without_efforts(finish()), expected());
}

TEST_F(OldJob, PuzzlesOfALevelStayMinimal) {
    open("format-1", "graded");
    const std::string made = finish();
    EXPECT_EQ(run({"sudoku", "minimize", "--redundant"}, made).out, repeated("minimal\n", 12));
    EXPECT_TRUE(contains(read_file(folder + "/manifest.json"), "--minimal"));
}

TEST_F(OldJob, SudokuThatWereMadeAreKeptAndTheRestAreNew) {
    for (const auto& [name, kept] : {std::pair{"generate", 1}, {"graded", 0}}) {
        open("format-1", name);
        const std::string made = finish();
        const Words old = lines_in(expected());
        EXPECT_EQ(lines_in(made).size(), old.size());
        EXPECT_EQ(distinct(lines_in(made)), old.size());
        EXPECT_EQ(lines_in(made).at(kept), old.at(kept));
        EXPECT_EQ(run({"sudoku", "solve"}, made).status, 0);
    }
}

TEST_F(OldJob, NonogramsThatWereMadeAreKeptAndTheRestAreNew) {
    open("format-1", "nonogram-generate");
    const Outcome solved = run({"nonogram", "solve"}, finish());
    EXPECT_EQ(solved.status, 0);
    EXPECT_EQ(distinct(lines_in(solved.out)), 4U);
    EXPECT_EQ(lines_in(solved.out).at(1),
              lines_in(run({"nonogram", "solve"}, expected()).out).at(1));
}

TEST_F(OldJob, RepeatsAreReplaced) {
    open("reading-1", "repeats");
    const Words sudoku = lines_in(finish());
    EXPECT_EQ(sudoku.size(), 200U);
    EXPECT_EQ(distinct(sudoku), 200U);

    open("reading-1", "nonogram-repeats");
    EXPECT_EQ(done(), "25");
    const Words nonograms = lines_in(run({"nonogram", "solve"}, finish()).out);
    EXPECT_EQ(nonograms.size(), 30U);
    EXPECT_EQ(distinct(nonograms), 30U);
}

TEST_F(OldJob, OptionsThatWereIgnoredAreDroppedAndTheFormatStays) {
    open("reading-1", "options");
    EXPECT_EQ(done(), "3");
    EXPECT_EQ(finish(), "");
    EXPECT_EQ(read_file(folder + "/../ratings.json"),
              run({"sudoku", "rate", folder + "/../puzzles.txt"}).out);

    open("reading-1", "nonogram-book");
    EXPECT_EQ(done(), "2");
    EXPECT_EQ(finish(), "");
    EXPECT_TRUE(read_file(folder + "/../book.pdf").starts_with("%PDF"));
}

TEST_F(OldJob, ResultsInAFormatThatHasChangedAreConverted) {
    open("reading-1", "nonogram-files");
    EXPECT_EQ(done(), "2");
    EXPECT_EQ(finish(), run({"nonogram", "solve", "--to", "non", folder + "/../boards.non"}).out);
}

/// The fourth line is cut short, and was taken for a title.
TEST_F(OldJob, UnitsThatAreNowOtherPuzzlesAreRunAgain) {
    open("reading-1", "cut-line");
    EXPECT_EQ(done(), "3");
    EXPECT_EQ(finish(), run({"sudoku", "solve", folder + ".txt"}).out);
}

TEST_F(OldJob, PartsFromCopiesOfTheFolderFitTogether) {
    open("format-1", "rate");
    const std::string copy = folder + "-copy";
    fs::copy(folder, copy, fs::copy_options::recursive);
    EXPECT_EQ(run({"job", "run", copy, "--units", "0:"}).status, 0);
    fs::copy(copy + "/parts", folder + "/parts");
    EXPECT_EQ(without_efforts(run({"job", "merge", folder}).out), expected());
    fs::remove(folder + "/../puzzles.txt");
    EXPECT_EQ(without_efforts(run({"job", "merge", folder}).out), expected());
}

TEST_F(OldJob, AWorkerRefusesTheCoordinatorOfAnEarlierCut) {
    open("format-1", "generate");
    const std::string line = run({"--version"}).out.substr(sizeof("gridwright"));
    const std::string version = line.substr(0, line.find(' '));
    const std::string manifest = read_file(folder + "/manifest.json");
    const auto byte = [](std::size_t value) { return static_cast<char>(value); };
    const std::string setup = byte(version.size()) + version + byte(manifest.size() | 0x80) +
                              byte(manifest.size() >> 7) + manifest;
    const Outcome outcome =
        run({"job", "work"}, "setup 0 " + std::to_string(setup.size()) + '\n' + setup);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, "install the same on both")) << outcome.err;
}

}  // namespace
}  // namespace gridwright::testing
