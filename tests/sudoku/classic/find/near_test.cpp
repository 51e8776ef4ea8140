#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <string>

#include "gridwright/sudoku/canon.hpp"
#include "gridwright/sudoku/find.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/generate/added_clues.hpp"
#include "sudoku/generate/twin.hpp"
#include "support/shared_data.hpp"

namespace gridwright::sudoku {
namespace {

using LineSet = std::multiset<std::string>;

LineSet line_set(const std::vector<Grid>& puzzles) {
    LineSet lines;
    for (const Grid& puzzle : puzzles) {
        lines.insert(puzzle.to_string());
    }
    return lines;
}

LineSet forms_of(std::vector<Grid> puzzles) {
    std::ranges::transform(puzzles, puzzles.begin(), canonical_form);
    return line_set(puzzles);
}

std::vector<Grid> find_all(const NearQuery& query, unsigned threads = 1) {
    std::vector<Grid> found;
    const FindSummary summary = Finder(query).run(
        [&](const Grid& puzzle) { found.push_back(puzzle); }, {.threads = threads});
    EXPECT_TRUE(summary.exhaustive);
    return found;
}

bool fits(const Grid& puzzle, Cell cell, int digit) {
    for (int i = 0; i < 9; ++i) {
        const Cell in_box(cell.row() / 3 * 3 + i / 3, cell.column() / 3 * 3 + i % 3);
        if (puzzle.get({cell.row(), i}) == digit || puzzle.get({i, cell.column()}) == digit ||
            puzzle.get(in_box) == digit) {
            return false;
        }
    }
    return true;
}

/// Writes `count` more clues in every way that `allowed(cell, digit)` lets it.
void add_in_every_way(Grid puzzle, int count, int first_cell, const auto& allowed,
                      std::vector<Grid>& all) {
    if (count == 0) {
        all.push_back(puzzle);
        return;
    }
    for (int index = first_cell; index < cell_count; ++index) {
        const Cell cell = Cell::at(index);
        for (int digit = 1; digit <= 9 && puzzle.get(cell) == 0; ++digit) {
            if (allowed(index, digit) && fits(puzzle, cell, digit)) {
                Grid longer = puzzle;
                longer.put(cell, digit);
                add_in_every_way(longer, count - 1, index + 1, allowed, all);
            }
        }
    }
}

void remove_in_every_way(const Grid& puzzle, int count, int first_cell, std::vector<Grid>& all) {
    if (count == 0) {
        all.push_back(puzzle);
        return;
    }
    for (int index = first_cell; index < cell_count; ++index) {
        if (puzzle.digits()[index] != 0) {
            remove_in_every_way(twin::without(puzzle, {Cell::at(index)}), count - 1, index + 1,
                                all);
        }
    }
}

/// By a full test of each.
std::vector<Grid> unique_among(const std::vector<Grid>& puzzles) {
    const std::vector<Result> results = solve(puzzles);
    std::vector<Grid> unique;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        if (results[index].status == Status::unique) {
            unique.push_back(puzzles[index]);
        }
    }
    return unique;
}

LineSet twin_forms(const NearQuery& query) {
    std::vector<Grid> all;
    for (const Grid& given : query.puzzles) {
        std::vector<Grid> stems;
        remove_in_every_way(given, query.remove, 0, stems);
        const auto is_new = [&](int cell, int digit) { return given.digits()[cell] != digit; };
        for (const Grid& stem : stems) {
            add_in_every_way(stem, query.add, 0, is_new, all);
        }
    }
    std::vector<Grid> unique = unique_among(all);
    if (query.minimal) {
        std::erase_if(unique, [](const Grid& puzzle) { return !twin::redundant(puzzle).empty(); });
    }
    const LineSet given = forms_of(query.puzzles);
    LineSet forms;
    for (const std::string& form : forms_of(unique)) {
        if (!given.contains(form) && !forms.contains(form)) {
            forms.insert(form);
        }
    }
    return forms;
}

/// A minimal puzzle less some clues, with a random half of the clues allowed.
Stem random_stem(int removed, core::Rng& rng) {
    const Grid minimal = twin::random_unique(0, rng);
    std::vector<Cell> clues = twin::clues_of(minimal);
    rng.shuffle(clues);
    Stem stem = {.puzzle = twin::without(minimal, {clues.begin(), clues.begin() + removed}),
                 .allowed = {}};
    for (int cell = 0; cell < cell_count; ++cell) {
        stem.allowed.words[cell] =
            static_cast<std::uint16_t>(stem.puzzle.digits()[cell] == 0 ? rng.below(512) : 0);
    }
    return stem;
}

TEST(AddedClues, AgreeWithAFullTestOfEachOnEveryKernel) {
    std::size_t found = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        core::Rng rng(seed);
        const Stem stem = random_stem(static_cast<int>(seed % 3), rng);
        const auto allowed = [&](int cell, int digit) {
            return (stem.allowed.words[cell] >> (digit - 1) & 1) != 0;
        };
        std::vector<Grid> with_one;
        std::vector<Grid> with_two;
        add_in_every_way(stem.puzzle, 1, 0, allowed, with_one);
        add_in_every_way(stem.puzzle, 2, 0, allowed, with_two);
        const LineSet one = line_set(unique_among(with_one));
        const LineSet two = line_set(unique_among(with_two));
        found += seed % 3 == 0 ? 0 : two.size();
        for (const simd::Isa isa : simd::supported_isas()) {
            EXPECT_EQ(line_set(add_one_clue({&stem, 1}, kernel_for(isa))), one) << seed;
            EXPECT_EQ(line_set(add_two_clues(stem, kernel_for(isa))), two) << seed;
        }
    }
    EXPECT_GT(found, 100U);
}

TEST(FindNear, AgreesWithTheTwin) {
    core::Rng rng(1);
    const Grid minimal = twin::random_unique(0, rng);
    const Grid spare = twin::random_unique(29, rng);
    const Grid dense = twin::random_unique(62, rng);
    const Grid ambiguous = twin::without(minimal, {twin::clues_of(minimal).front()});
    const std::vector<NearQuery> queries = {
        {.puzzles = {minimal, spare}, .remove = 2},
        {.puzzles = {minimal, ambiguous}, .add = 1},
        {.puzzles = {minimal, spare}, .remove = 1, .add = 1},
        {.puzzles = {minimal}, .remove = 1, .add = 1, .minimal = true},
        {.puzzles = {minimal}, .remove = 2, .add = 1},
        {.puzzles = {twin::random_unique(70, rng)}, .remove = 1, .add = 2},
        {.puzzles = {ambiguous}, .add = 2},
        {.puzzles = {dense}, .add = 3},
    };
    for (const NearQuery& query : queries) {
        const LineSet expected = twin_forms(query);
        EXPECT_FALSE(expected.empty()) << &query - queries.data();
        EXPECT_TRUE(forms_of(find_all(query)) == expected) << &query - queries.data();
    }
}

TEST(FindNear, HasNothingWhereThereIsNothingToChange) {
    core::Rng rng(2);
    const Grid puzzle = twin::random_unique(30, rng);
    EXPECT_TRUE(find_all({.puzzles = {puzzle}}).empty());
    EXPECT_TRUE(find_all({.puzzles = {}, .remove = 1, .add = 1}).empty());
    EXPECT_EQ(Finder(NearQuery{.puzzles = {puzzle}, .remove = 31}).unit_count(), 0U);
    EXPECT_EQ(Finder(NearQuery{.puzzles = {puzzle}, .remove = 31}).estimate().count(), 0);
}

TEST(FindNear, RefusesBadQueries) {
    const Grid clashing = twin::grid_of("55" + std::string(79, '.'));
    EXPECT_THROW(Finder(NearQuery{.puzzles = {Grid(), clashing}}), Error);
    EXPECT_THROW(Finder(NearQuery{.puzzles = {Grid()}, .remove = -1}), Error);
    EXPECT_THROW(Finder(NearQuery{.puzzles = {Grid()}, .add = 82}), Error);
    EXPECT_THROW(Finder(NearQuery{.puzzles = {Grid()}, .add = 17}), Error);
}

TEST(FindNearThreads, GiveTheSameOrder) {
    core::Rng rng(3);
    const NearQuery query = {.puzzles = {twin::random_unique(0, rng)}, .remove = 2, .add = 1};
    const std::vector<Grid> alone = find_all(query);
    EXPECT_FALSE(alone.empty());
    EXPECT_EQ(find_all(query, 3), alone);
}

TEST(FindNearPublicData, FindsOnlyKnown17CluePuzzles) {
    SKIP_WITHOUT_DATA("sudoku/17_clue.txt");
    std::ifstream file(testing::data_path("sudoku/17_clue.txt"));
    std::vector<Grid> known;
    for (std::string line; std::getline(file, line);) {
        known.push_back(twin::grid_of(line));
    }
    const std::vector<Grid> found =
        find_all({.puzzles = {known.begin() + 5, known.begin() + 8}, .remove = 2, .add = 2});
    EXPECT_FALSE(found.empty());
    EXPECT_TRUE(std::ranges::includes(forms_of(known), forms_of(found)));
}

}  // namespace
}  // namespace gridwright::sudoku
