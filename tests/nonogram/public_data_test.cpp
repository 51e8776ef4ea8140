#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "nonogram/clues.hpp"
#include "nonogram/logic/soundness.hpp"
#include "nonogram/support.hpp"
#include "support/shared_data.hpp"

namespace gridwright::nonogram {
namespace {

using testing::data_path;
using Row = std::vector<std::string>;

/// The rows of a tab-separated file, without its header.
std::vector<Row> read_table(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::vector<Row> rows;
    std::string line;
    for (std::getline(file, line); std::getline(file, line);) {
        std::istringstream fields(line);
        rows.emplace_back();
        for (std::string field; std::getline(fields, field, '\t');) {
            rows.back().push_back(field);
        }
    }
    return rows;
}

void expect_row(const Nonogram& puzzle, const Row& row) {
    SCOPED_TRACE(row[0]);
    EXPECT_EQ(size_of(puzzle), row[1] + 'x' + row[2]);
    EXPECT_EQ(to_string(solve(puzzle).status), row[3]);
    EXPECT_EQ(nearest_solution(puzzle).status, row[4] == "yes" ? Status::unique : Status::partial);
}

/// Returns how many of the set's puzzles are present.
int expect_set(const std::string& set) {
    const std::filesystem::path folder = data_path("nonogram/" + set);
    int present = 0;
    for (const Row& row : read_table(folder / "expected.tsv")) {
        if (std::filesystem::exists(folder / row[0])) {
            expect_row(Nonogram::load(folder / row[0]), row);
            ++present;
        }
    }
    return present;
}

TEST(PublicData, DrawnPuzzlesGetTheirVerdicts) {
    SKIP_WITHOUT_DATA("nonogram");
    EXPECT_EQ(expect_set("real"), 224);
    EXPECT_EQ(expect_set("colour"), 10);
    EXPECT_GE(expect_set("survey"), 14);
}

TEST(PublicData, ExplanationsLeadToTheSolution) {
    SKIP_WITHOUT_DATA("nonogram");
    int explained = 0;
    for (const char* set : {"nonogram/real", "nonogram/colour"}) {
        for (const Row& row : read_table(data_path(set) / "expected.tsv")) {
            SCOPED_TRACE(row[0]);
            const Nonogram puzzle = Nonogram::load(data_path(set) / row[0]);
            explained += expect_sound_explanation(puzzle).rating.level ? 1 : 0;
        }
    }
    EXPECT_EQ(explained, 229);
}

TEST(PublicData, MadePuzzlesGetTheirVerdicts) {
    SKIP_WITHOUT_DATA("nonogram");
    EXPECT_EQ(expect_set("random30"), 1000);
    EXPECT_EQ(expect_set("dom"), 11);
}

TEST(PublicData, ATournamentGetsItsVerdicts) {
    SKIP_WITHOUT_DATA("nonogram/tournament");
    const std::vector<Entry> entries =
        read_all({io::open_file(data_path("nonogram/tournament/icga2017.txt")), "icga2017.txt"});
    const std::vector<Row> rows = read_table(data_path("nonogram/tournament/expected.tsv"));
    ASSERT_EQ(entries.size(), 1000);
    ASSERT_TRUE(std::ranges::none_of(entries, [](const Entry& entry) { return !entry.puzzle; }));
    for (std::size_t index = 0; index < entries.size(); ++index) {
        expect_row(*entries[index].puzzle, rows[index]);
    }
}

}  // namespace
}  // namespace gridwright::nonogram
