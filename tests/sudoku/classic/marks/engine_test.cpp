#include "sudoku/classic/marks/engine.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "sudoku/twin.hpp"

namespace gridwright::sudoku {
namespace {

using Solutions = std::vector<Grid>;

/// Asks for up to `limit` solutions of each puzzle, with at most `at_once` under way.
class Recorder final : public Workload {
public:
    Recorder(const std::vector<twin::Marks>& puzzles, std::uint64_t limit, simd::Isa isa,
             std::size_t at_once = lane_count)
        : solutions(puzzles.size()),
          puzzles_(puzzles),
          limit_(limit),
          at_once_(at_once),
          kernel_(kernel_for(isa)) {
        nodes = run_engine(*this, kernel_);
        EXPECT_EQ(finished_, puzzles.size());
    }

    std::optional<Query> next(Candidates& puzzle) override {
        if (started_ == puzzles_.size() || started_ - finished_ == at_once_) {
            return std::nullopt;
        }
        puzzle.words.fill(0xFFFF);  // the engine must not rely on the words past the cells
        std::ranges::copy(puzzles_[started_], puzzle.words.begin());
        return Query{started_++, limit_};
    }

    void found(std::uint64_t id, std::uint64_t index, const Candidates& solution) override {
        EXPECT_EQ(index, solutions[id].size());
        kernel_.to_grid(solution, solutions[id].emplace_back());
    }

    void finished(std::uint64_t id, Outcome outcome) override {
        EXPECT_EQ(outcome.solutions, solutions[id].size());
        EXPECT_FALSE(outcome.interrupted);
        ++finished_;
    }

    std::vector<Solutions> solutions;
    std::uint64_t nodes = 0;

private:
    const std::vector<twin::Marks>& puzzles_;
    std::uint64_t limit_;
    std::size_t at_once_;
    const Kernel& kernel_;
    std::size_t started_ = 0;
    std::size_t finished_ = 0;
};

/// Every third puzzle is given as pencil marks, with few or no givens.
std::vector<twin::Marks> random_marks(int count) {
    std::vector<twin::Marks> puzzles;
    for (int seed = 0; seed < count; ++seed) {
        core::Rng rng(seed);
        twin::Marks marks =
            twin::marks_of(seed % 3 == 0 ? twin::random_solution(rng) : twin::random_puzzle(rng));
        if (seed % 3 == 0) {
            for (std::uint16_t& cell : marks) {
                const std::uint64_t bits = rng.next();
                cell = static_cast<std::uint16_t>((rng.below(200) == 0 ? 0 : cell) |
                                                  (bits & bits >> 9 & 0x1FF));
            }
        }
        puzzles.push_back(marks);
    }
    return puzzles;
}

std::multiset<std::string> unordered(const Solutions& solutions) {
    std::multiset<std::string> lines;
    for (const Grid& solution : solutions) {
        lines.insert(solution.to_string());
    }
    return lines;
}

class Engine : public ::testing::TestWithParam<simd::Isa> {};

TEST_P(Engine, FindsTheSolutionsThatTheTwinFinds) {
    constexpr std::size_t limit = 50;
    const std::vector<twin::Marks> puzzles = random_marks(1500);
    const Recorder run(puzzles, limit, GetParam());
    std::set<std::size_t> counts;
    for (std::size_t seed = 0; seed < puzzles.size(); ++seed) {
        const Solutions expected = twin::solutions(puzzles[seed], limit);
        ASSERT_EQ(run.solutions[seed].size(), expected.size()) << "seed " << seed;
        if (expected.size() < limit) {
            ASSERT_EQ(unordered(run.solutions[seed]), unordered(expected)) << "seed " << seed;
        }
        counts.insert(expected.size());
    }
    for (const std::size_t count : {0UL, 1UL, 2UL, limit}) {
        EXPECT_TRUE(counts.contains(count)) << "no puzzle had " << count << " solutions";
    }
}

TEST_P(Engine, SolutionsComeInOneOrderHoweverManyLanesAPuzzleHas) {
    std::vector<twin::Marks> puzzles = random_marks(300);
    puzzles.push_back(twin::marks_of(Grid()));
    const Recorder reference(puzzles, 20, simd::Isa::portable);
    for (const std::size_t at_once : {1, 3, 11, 16}) {
        EXPECT_EQ(Recorder(puzzles, 20, GetParam(), at_once).solutions, reference.solutions)
            << at_once;
    }
    EXPECT_EQ(Recorder(puzzles, 20, GetParam()).nodes, reference.nodes);
}

TEST_P(Engine, ListsManyDistinctSolutionsOfTheEmptyGrid) {
    const Solutions solutions = Recorder({twin::marks_of(Grid())}, 5000, GetParam()).solutions[0];
    const auto lines = unordered(solutions);
    EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 5000U);
    EXPECT_TRUE(std::ranges::all_of(solutions, &Grid::is_solved));
}

TEST_P(Engine, AnyTwoClashingGivensKillThePuzzleInOneRound) {
    std::vector<twin::Marks> puzzles;
    for (int first = 0; first < cell_count; ++first) {
        for (int second = 0; second < first; ++second) {
            const Cell a = Cell::at(first);
            const Cell b = Cell::at(second);
            if (a.row() == b.row() || a.column() == b.column() || a.box() == b.box()) {
                twin::Marks& marks = puzzles.emplace_back(twin::marks_of(Grid()));
                marks[first] = marks[second] = static_cast<std::uint16_t>(1 << (first % 9));
            }
        }
    }
    const Recorder run(puzzles, 1, GetParam());
    EXPECT_EQ(run.nodes, 810U);
    EXPECT_EQ(run.solutions, std::vector<Solutions>(810));
}

TEST_P(Engine, DoesNotFillTheGridAroundAnUnfillableHouse) {
    EXPECT_LT(Recorder({twin::marks_of(twin::sparse_unsolvable())}, 1, GetParam()).nodes, 10'000U);
}

TEST_P(Engine, ConvertsEveryDigitInEveryCell) {
    for (int shift = 0; shift < 10; ++shift) {
        Grid grid;
        for (int index = 0; index < cell_count; ++index) {
            grid.put(Cell::at(index), (index + shift) % 10);
        }
        Candidates candidates;
        kernel_for(GetParam()).to_candidates(grid, candidates);
        EXPECT_TRUE(std::ranges::equal(std::span(candidates.words).first(cell_count),
                                       twin::marks_of(grid)));
    }
}

INSTANTIATE_TEST_SUITE_P(Kernels, Engine, ::testing::ValuesIn(simd::supported_isas()),
                         [](const auto& isa) { return std::string(simd::name(isa.param)); });

}  // namespace
}  // namespace gridwright::sudoku
