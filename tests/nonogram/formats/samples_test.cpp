#include <gtest/gtest.h>

#include <fstream>

#include "nonogram/formats/reading.hpp"
#include "support/shared_data.hpp"

namespace gridwright::nonogram {
namespace {

using testing::data_path;

/// As the columns of `expected.tsv`.
std::string figures_of(const std::string& path, const std::string& name) {
    const auto entries = read_all({io::open_file(data_path("formats") / path), name});
    for (const Entry& entry : entries) {
        if (entry.error) {
            return entry.error->what();
        }
    }
    const Nonogram& first = *entries[0].puzzle;
    return path + '\t' + std::to_string(entries.size()) + '\t' + size_of(first) + '\t' +
           std::to_string(total_of(first.clues(Axis::row)) + total_of(first.clues(Axis::column)));
}

TEST(TypedFiles, EachGivesItsSolutions) {
    const std::filesystem::path folder = GRIDWRIGHT_SOURCE_DIR "/tests/nonogram/formats/typed";
    std::ifstream table(folder / "expected.tsv");
    int files = 0;
    for (std::string row; std::getline(table, row); ++files) {
        std::string found = row.substr(0, row.find('\t'));
        for (char separator = '\t'; const Nonogram& puzzle : load_all(folder / found)) {
            const Result result = solve(puzzle);
            found += std::exchange(separator, '|') + std::string(to_string(result.status)) + ' ' +
                     result.solution.value_or(puzzle).to_string();
        }
        EXPECT_EQ(found, row);
    }
    EXPECT_EQ(files, 16);
}

TEST(FormatsPublicData, EverySampleGivesItsFigures) {
    SKIP_WITHOUT_DATA("formats/nonogram");
    std::ifstream table(data_path("formats/expected.tsv"));
    int samples = 0;
    for (std::string row; std::getline(table, row);) {
        if (row.starts_with("nonogram/")) {
            const std::string path = row.substr(0, row.find('\t'));
            EXPECT_EQ(figures_of(path, path), row);
            EXPECT_EQ(figures_of(path, "-"), row);
            ++samples;
        }
    }
    EXPECT_GE(samples, 33);
}

TEST(FormatsPublicData, TournamentAnswersHaveTheirQuestionsClues) {
    SKIP_WITHOUT_DATA("formats/nonogram");
    const auto entries = [](const std::string& kind) {
        return read_all(
            {io::open_file(data_path("formats/nonogram/taai2011-" + kind + ".txt")), kind});
    };
    EXPECT_TRUE(std::ranges::equal(entries("question"), entries("answer"),
                                   [](const Entry& question, const Entry& answer) {
                                       return same_puzzle(*question.puzzle, *answer.puzzle);
                                   }));
}

}  // namespace
}  // namespace gridwright::nonogram
