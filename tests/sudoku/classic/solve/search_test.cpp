#include "sudoku/classic/solve/search.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <string>
#include <vector>

#include "gridwright/sudoku/generate.hpp"
#include "gridwright/sudoku/solutions.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/twin.hpp"

namespace gridwright::sudoku::solving {
namespace {

using Listed = std::vector<std::string>;

/// Asks for up to `limit` solutions of each puzzle, in runs of `at_once`.
class Listing final : public Answers {
public:
    Listing(std::span<const Grid> puzzles, std::uint32_t limit, simd::Isa isa,
            std::size_t at_once = puzzles_per_run)
        : solutions(puzzles.size()) {
        for (; first_ < puzzles.size(); first_ += at_once) {
            const std::size_t count = std::min(at_once, puzzles.size() - first_);
            nodes += search(puzzles.subspan(first_, count), limit, *this, {}, isa);
        }
        EXPECT_EQ(finished_, puzzles.size());
    }

    void found(std::size_t puzzle, std::uint32_t index, const Node& solution) override {
        EXPECT_EQ(index, solutions[first_ + puzzle].size());
        Grid grid;
        solution.copy_to(grid);
        solutions[first_ + puzzle].push_back(grid.to_string());
    }

    void finished(std::size_t puzzle, std::uint32_t count, bool interrupted) override {
        EXPECT_EQ(count, solutions[first_ + puzzle].size());
        EXPECT_FALSE(interrupted);
        ++finished_;
    }

    std::vector<Listed> solutions;
    std::uint64_t nodes = 0;

private:
    std::size_t first_ = 0;
    std::size_t finished_ = 0;
};

/// Unique, ambiguous, unsolvable and clashing ones; then minimal ones, and those less a given.
std::vector<Grid> mixed_puzzles(int count) {
    std::vector<Grid> puzzles;
    core::Rng rng(1);
    for (const Generated& made : generate(count / 3, {.seed = 1})) {
        puzzles.push_back(twin::random_puzzle(rng));
        puzzles.push_back(made.puzzle);
        puzzles.push_back(twin::keep_random_cells(made.puzzle, 78, rng));
    }
    return puzzles;
}

class GridSearch9x9 : public ::testing::TestWithParam<simd::Isa> {};

TEST_P(GridSearch9x9, FindsTheSolutionsThatTheTwinFinds) {
    constexpr std::uint32_t limit = 50;
    const std::vector<Grid> puzzles = mixed_puzzles(900);
    Listing run(puzzles, limit, GetParam());
    std::set<std::size_t> counts;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        Listed expected;
        if (!find_clash(puzzles[index])) {
            std::ranges::transform(twin::solutions(puzzles[index], limit),
                                   std::back_inserter(expected), &Grid::to_string);
        }
        ASSERT_EQ(run.solutions[index].size(), expected.size()) << puzzles[index];
        ASSERT_TRUE(expected.size() == limit ||
                    std::ranges::is_permutation(run.solutions[index], expected))
            << puzzles[index];
        counts.insert(expected.size());
    }
    for (const std::size_t count : {0U, 1U, 2U, limit}) {
        EXPECT_TRUE(counts.contains(count)) << "no puzzle had " << count << " solutions";
    }
}

TEST_P(GridSearch9x9, SolutionsComeInOneOrderFromDivesAndFromRoundsOfAnyWidth) {
    std::vector<Grid> puzzles = mixed_puzzles(600);
    core::Rng rng(2);
    for (int givens = 0; givens < 25; ++givens) {
        puzzles.push_back(twin::keep_random_cells(twin::random_solution(rng), givens, rng));
    }
    for (const std::uint32_t limit : {2, 30}) {
        const Listing reference(puzzles, limit, simd::Isa::portable);
        for (const std::size_t at_once : {1, 3, 16, 150, 300, 600}) {
            EXPECT_EQ(Listing(puzzles, limit, GetParam(), at_once).solutions, reference.solutions)
                << at_once;
        }
        EXPECT_EQ(Listing(puzzles, limit, GetParam()).nodes, reference.nodes);
    }
}

TEST_P(GridSearch9x9, ListsManyDistinctSolutionsOfTheEmptyGrid) {
    const Listed lines = Listing(std::array{Grid()}, 5000, GetParam()).solutions[0];
    EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 5000U);
    EXPECT_TRUE(std::ranges::all_of(
        lines, [](const std::string& line) { return twin::grid_of(line).is_solved(); }));
}

TEST_P(GridSearch9x9, AnyTwoClashingGivensKillThePuzzleAtItsFirstNode) {
    std::vector<Grid> puzzles;
    for (int first = 0; first < cell_count; ++first) {
        for (int second = 0; second < first; ++second) {
            Grid grid;
            grid.put(Cell::at(first), 1 + first % 9);
            grid.put(Cell::at(second), 1 + first % 9);
            puzzles.insert(puzzles.end(), find_clash(grid) ? 1 : 0, grid);
        }
    }
    for (const std::size_t at_once : {1, 16, 810}) {
        const Listing run(puzzles, 1, GetParam(), at_once);
        EXPECT_EQ(run.nodes, 810U) << at_once;
        EXPECT_EQ(run.solutions, std::vector<Listed>(810));
    }
}

TEST_P(GridSearch9x9, DoesNotFillTheGridAroundAnUnfillableHouse) {
    EXPECT_LT(Listing(std::array{twin::sparse_unsolvable()}, 1, GetParam()).nodes, 20'000U);
}

INSTANTIATE_TEST_SUITE_P(Kernels, GridSearch9x9, ::testing::ValuesIn(simd::supported_isas()),
                         [](const auto& isa) { return std::string(simd::name(isa.param)); });

TEST(GridWalk, ListsInTheOrderOfTheSearch) {
    std::vector<Grid> puzzles = mixed_puzzles(150);
    std::erase_if(puzzles, [](const Grid& puzzle) { return find_clash(puzzle).has_value(); });
    puzzles.insert(puzzles.end(), {Grid(), twin::sparse_unsolvable()});
    const Listing expected(puzzles, 3000, simd::default_isa());
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        Listed listed;
        for (const Grid& solution : sudoku::Solutions(puzzles[index]) | std::views::take(3000)) {
            listed.push_back(solution.to_string());
        }
        ASSERT_EQ(listed, expected.solutions[index]) << puzzles[index];
    }
}

TEST(GridNode, HoldsEveryDigitInEveryCell) {
    for (int shift = 0; shift < 10; ++shift) {
        Grid grid;
        for (int cell = 0; cell < cell_count; ++cell) {
            grid.put(Cell::at(cell), (cell + shift) % 10);
        }
        Node node;
        node.assign(grid);
        for (int cell = 0; cell < cell_count; ++cell) {
            const int bit = Node::bit_of(cell);
            EXPECT_EQ(node.words[bit / 16] >> bit % 16 & 15, grid.digits()[cell]);
        }
        node.words[note::fate] = node.words[note::cell] = node.words[note::digits] = 0xFFFF;
        Grid copy;
        node.copy_to(copy);
        EXPECT_EQ(copy, grid);
    }
}

}  // namespace
}  // namespace gridwright::sudoku::solving
