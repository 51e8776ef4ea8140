#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include "gridwright/sudoku/canon.hpp"
#include "gridwright/sudoku/find.hpp"
#include "sudoku/classic/find/patterns.hpp"
#include "sudoku/generate/twin.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::sudoku {
namespace {

using namespace std::chrono_literals;

std::vector<Grid> find_some(const PatternQuery& query, const FindOptions& options) {
    std::vector<Grid> found;
    const FindSummary summary =
        Finder(query).run([&](const Grid& puzzle) { found.push_back(puzzle); }, options);
    EXPECT_FALSE(summary.exhaustive);
    return found;
}

void expect_distinct_puzzles_on(const Grid& pattern, const std::vector<Grid>& found) {
    std::set<std::string> forms;
    for (const Grid& puzzle : found) {
        EXPECT_EQ(twin::clues_of(puzzle), twin::clues_of(pattern));
        EXPECT_TRUE(twin::is_unique(puzzle)) << puzzle;
        EXPECT_TRUE(forms.insert(canonical_form(puzzle).to_string()).second) << puzzle;
    }
}

TEST(FindPattern, FindsDistinctPuzzlesOnSparseAndDensePatterns) {
    core::Rng rng(1);
    for (const int clues : {24, 30, 50, 81}) {
        const Grid pattern = twin::random_unique(clues, rng);
        const std::vector<Grid> found = find_some({.pattern = pattern, .seed = 1}, {.limit = 20});
        EXPECT_EQ(found.size(), 20U);
        expect_distinct_puzzles_on(pattern, found);
    }
}

TEST(FindPattern, CanKeepToMinimalPuzzles) {
    core::Rng rng(2);
    const Grid pattern = twin::random_unique(0, rng);
    const std::vector<Grid> found = find_some({.pattern = pattern, .minimal = true}, {.limit = 5});
    EXPECT_EQ(found.size(), 5U);
    for (const Grid& puzzle : found) {
        EXPECT_TRUE(twin::redundant(puzzle).empty()) << puzzle;
    }
}

TEST(FindPatternThreads, ASeedGivesTheSamePuzzlesEverywhere) {
    const PatternQuery query = {.pattern = twin::grid_of(testing::unique_puzzle), .seed = 1};
    const std::vector<Grid> alone = find_some(query, {.limit = 100});
    EXPECT_EQ(alone.back().to_string(),
              "...4...83....194..4......1.9.6.547..5..3.7..6..869.3.1.1......5..392....87...3...");
    EXPECT_EQ(find_some(query, {.limit = 100, .threads = 3}), alone);
    EXPECT_NE(find_some({.pattern = query.pattern, .seed = 2}, {.limit = 100}), alone);
    EXPECT_TRUE(std::isinf(Finder(query).estimate().count()));
}

/// The cells for which `has_clue(row, column)`.
Grid pattern_where(const auto& has_clue) {
    Grid pattern;
    for (int index = 0; index < cell_count; ++index) {
        pattern.put(Cell::at(index), has_clue(index / 9, index % 9) ? 1 : 0);
    }
    return pattern;
}

TEST(FindPattern, EndsAtOnceOnlyWhereThereIsProvablyNoPuzzle) {
    const auto units = [](const Grid& pattern) {
        return Finder(PatternQuery{pattern}).unit_count();
    };
    EXPECT_EQ(units(pattern_where([](int r, int c) { return (9 * r + c) % 5 == 1; })), 0U);
    EXPECT_GT(units(pattern_where([](int r, int c) { return (9 * r + c) % 5 == 0; })), 0U);
    EXPECT_EQ(units(pattern_where([](int r, int) { return r != 3 && r != 5; })), 0U);
    EXPECT_EQ(units(pattern_where([](int, int c) { return c < 7; })), 0U);
    EXPECT_GT(units(pattern_where([](int r, int) { return r != 2 && r != 3; })), 0U);
    EXPECT_TRUE(Finder(PatternQuery{}).run([](const Grid&) { ADD_FAILURE(); }).exhaustive);
}

TEST(FindPattern, ATimeOutEndsAFruitlessSearch) {
    // Two boxes of a band are empty, and so is the band's first row.
    const Grid hopeless = pattern_where([](int r, int c) { return r > 2 || (r > 0 && c == 0); });
    for (const bool exhaustive : {false, true}) {
        EXPECT_TRUE(find_some({hopeless, exhaustive}, {.limits = {.timeout = 20ms}}).empty());
    }
}

TEST(FindPattern, TheExhaustiveWalkFindsPuzzlesOnADensePattern) {
    const Grid pattern = pattern_where([](int r, int c) { return r != c; });
    const std::vector<Grid> found =
        find_some({.pattern = pattern, .exhaustive = true}, {.limit = 20});
    EXPECT_EQ(found.size(), 20U);
    expect_distinct_puzzles_on(pattern, found);
}

struct Collector final : UnitOutput {
    void add(const sudoku::Found& found) override { puzzles.push_back(found.puzzle); }
    bool cancelled() override { return false; }
    [[nodiscard]] const core::Deadline& deadline() const override { return never; }
    Limits limits;
    core::Deadline never{limits};
    std::vector<Grid> puzzles;
};

std::vector<Grid> walk(const Grid& fixed, const std::vector<Cell>& cells, std::uint64_t per_unit) {
    const auto search = make_pattern_walk(fixed, cells, per_unit);
    Collector collector;
    for (std::uint64_t unit = 0; unit < search->unit_count(); ++unit) {
        search->run_unit(unit, collector);
    }
    return collector.puzzles;
}

/// Names the digits in the order in which they first occur.
std::string relabelled(const Grid& puzzle) {
    std::string line = puzzle.to_string();
    std::string digits = ".";
    for (char& digit : line) {
        if (digits.find(digit) == std::string::npos) {
            digits += digit;
        }
        digit = static_cast<char>('0' + digits.find(digit));
    }
    return line;
}

void try_every_filling(Grid puzzle, std::span<const Cell> cells, std::set<std::string>& unique) {
    if (twin::solutions(puzzle, 1).empty()) {
        return;
    }
    if (cells.empty() && twin::is_unique(puzzle)) {
        unique.insert(relabelled(puzzle));
    }
    for (int digit = 1; digit <= 9 && !cells.empty(); ++digit) {
        puzzle.put(cells.front(), digit);
        try_every_filling(puzzle, cells.subspan(1), unique);
    }
}

// A whole pattern has too many fillings for the twin, so most of its clues are fixed. The open ones
// are all those of two digits, whose names are therefore interchangeable.
TEST(PatternWalk, AgreesWithTheTwinHoweverItIsCutIntoUnits) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        core::Rng rng(seed);
        const Grid puzzle = twin::random_unique(33, rng);
        std::vector<Cell> open = twin::clues_of(puzzle);
        std::erase_if(open,
                      [&](Cell cell) { return puzzle.get(cell) != 2 && puzzle.get(cell) != 5; });
        const Grid fixed = twin::without(puzzle, open);
        std::set<std::string> expected;
        try_every_filling(fixed, open, expected);
        EXPECT_GT(expected.size(), 1U);

        for (const std::uint64_t per_unit : {1000, 1'000'000'000}) {
            std::multiset<std::string> lines;
            for (const Grid& found : walk(fixed, open, per_unit)) {
                lines.insert(relabelled(found));
            }
            EXPECT_TRUE(std::ranges::equal(lines, expected)) << seed << ' ' << per_unit;
        }
    }
}

}  // namespace
}  // namespace gridwright::sudoku
