#include <gtest/gtest.h>

#include <chrono>
#include <fstream>
#include <string>

#include "gridwright/sudoku.hpp"
#include "support/shared_data.hpp"
#include "twin.hpp"

namespace gridwright::sudoku {
namespace {

/// Several shapes, with and without pencil marks.
std::vector<Puzzle> mixed_puzzles() {
    core::Rng rng(1);
    std::vector<Puzzle> puzzles;
    for (int round = 0; round < 15; ++round) {
        for (const Shape shape : {Shape(2, 2), Shape(3, 3), Shape(2, 3), Shape(3, 3)}) {
            puzzles.push_back(any_twin::random_puzzle(shape, 3.3, rng));
        }
    }
    return puzzles;
}

bool solves(const Puzzle& solution, const Puzzle& puzzle) {
    return solution.is_solved() &&
           std::ranges::equal(solution.cells(), puzzle.cells(), [](Digits own, Digits all) {
               return (own.bits() & all.bits()) != 0;
           });
}

/// Whether giving back any one clue lets in a second solution, by the twin.
bool is_minimal(const Puzzle& puzzle, bool has_marks) {
    const unsigned all = puzzle.shape().digits().bits();
    const any_twin::Marks marks = any_twin::marks_of(puzzle.cells());
    for (std::size_t cell = 0; cell < marks.size(); ++cell) {
        for (unsigned missing = all & ~marks[cell]; missing != 0;) {
            any_twin::Marks rival = marks;
            rival[cell] = has_marks ? missing & -missing : missing;
            missing &= ~rival[cell];
            if (any_twin::solutions(any_twin::houses_of(puzzle.shape()), rival, 1).empty()) {
                return false;
            }
        }
    }
    return true;
}

/// Leaves a digit, in the given rows, only the given columns.
Puzzle with_fish(Shape shape, const std::vector<int>& rows, const std::vector<int>& columns) {
    Puzzle puzzle(shape);
    for (const int row : rows) {
        for (int column = 0; column < shape.side(); ++column) {
            if (std::ranges::count(columns, column) == 0) {
                puzzle.set_candidates(row, column, Digits::from_bits(shape.digits().bits() >> 1));
            }
        }
    }
    return puzzle;
}

TEST(AnySudoku, SolvesCountsAndListsAsTheTwinDoes) {
    constexpr std::size_t limit = 20;
    std::set<Status> seen;
    for (const Puzzle& puzzle : mixed_puzzles()) {
        if (puzzle.clash()) {
            continue;
        }
        SCOPED_TRACE(puzzle);
        const std::size_t expected = any_twin::solutions(puzzle, limit).size();
        EXPECT_EQ(count(puzzle, {.limit = limit}).count, expected);

        std::vector<Puzzle> listed;
        for (const Puzzle& solution : PuzzleSolutions(puzzle)) {
            EXPECT_TRUE(solves(solution, puzzle));
            EXPECT_EQ(std::ranges::count(listed, solution), 0);
            listed.push_back(solution);
            if (listed.size() == limit) {
                break;
            }
        }
        ASSERT_EQ(listed.size(), expected);

        const PuzzleResult result = solve(puzzle);
        seen.insert(result.status);
        EXPECT_EQ(result.status, expected == 0   ? Status::none
                                 : expected == 1 ? Status::unique
                                                 : Status::multiple);
        EXPECT_EQ(result.solution, expected > 0 ? std::optional(listed[0]) : std::nullopt);
        EXPECT_EQ(result.other, expected > 1 ? std::optional(listed[1]) : std::nullopt);
        EXPECT_EQ(solve(puzzle, {.first = true}).solution, result.solution);
    }
    EXPECT_EQ(seen.size(), 3U);
}

TEST(AnySudoku, CountsPuzzlesThatLackSomeDigits) {
    EXPECT_EQ(count(Puzzle(Shape(2, 3))).count, 28'200'960U);
    EXPECT_EQ(count(Puzzle(Shape(2, 3)), {.limit = 1000}).count, 1000U);
    for (int seed = 0; seed < 40; ++seed) {
        core::Rng rng(seed);
        const Shape shape(2, 2 + seed % 2);
        any_twin::Marks marks = any_twin::shifted_solution(shape, rng);
        const unsigned lacking = seed % 4 < 2 ? 0b0101 : 0b1110;
        for (unsigned& cell : marks) {
            cell = (cell & lacking) != 0 || rng.chance(0.3) ? shape.digits().bits() : cell;
            cell |= rng.chance(0.1) ? lacking : 0;
        }
        const Puzzle puzzle(shape, any_twin::cells_of(marks));
        EXPECT_EQ(count(puzzle).count, any_twin::solutions(puzzle, 100'000).size()) << puzzle;
    }
}

TEST(AnySudokuThreads, ABatchGivesWhatSingleCallsDo) {
    std::vector<Puzzle> puzzles = mixed_puzzles();
    puzzles[1].put(0, 0, 1);
    puzzles[1].put(0, 1, 1);
    for (const bool first : {false, true}) {
        std::uint64_t last_done = 0;
        const std::vector<PuzzleResult> results = solve(
            puzzles, {.first = first,
                      .threads = 2,
                      .progress = [&](std::uint64_t done, std::uint64_t) { last_done = done; }});
        EXPECT_EQ(last_done, puzzles.size());
        EXPECT_EQ(results[1].status, Status::invalid);
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            if (!puzzles[index].clash()) {
                const PuzzleResult single = solve(puzzles[index], {.first = first});
                EXPECT_EQ(results[index].status, single.status) << index;
                EXPECT_EQ(results[index].solution, single.solution) << index;
                EXPECT_EQ(results[index].other, single.other) << index;
            }
        }
    }
}

TEST(AnySudoku, FillsEmptyGrids) {
    for (const Shape shape : {Shape(2, 5), Shape(7, 2), Shape(3, 5), Shape(5, 5)}) {
        const PuzzleResult result = solve(Puzzle(shape));
        ASSERT_EQ(result.status, Status::multiple);
        EXPECT_TRUE(result.solution->is_solved());
        EXPECT_TRUE(result.other->is_solved());
    }
}

TEST(AnySudoku, RefutesWhatOnlyCountingShows) {
    Puzzle crowded(Shape(5, 5));
    for (int column = 0; column < 14; ++column) {
        crowded.set_candidates(24, column, Digits::from_bits((1U << 13) - 1));
    }
    const std::vector puzzles = {
        crowded, with_fish(Shape(), {0, 3, 6}, {0, 3}),
        with_fish(Shape(), {0, 1, 3, 4, 6, 7}, {0, 1, 3, 4, 6}),
        with_fish(Shape(4, 4), {0, 1, 4, 5, 8, 9, 12, 13}, {0, 1, 4, 5, 8, 9, 12})};
    for (const PuzzleResult& result : solve(puzzles)) {
        EXPECT_EQ(result.status, Status::none);
    }
}

TEST(AnySudoku, ALimitGivesUnknown) {
    std::stop_source stop;
    stop.request_stop();
    for (const Limits& limits :
         {Limits{.timeout = std::chrono::seconds(0)}, Limits{.stop = stop.get_token()}}) {
        const Puzzle empty(Shape(4, 4));
        EXPECT_EQ(solve(empty, {.limits = limits}).status, Status::unknown);
        EXPECT_EQ(minimize(empty, {.limits = limits}).status, Status::unknown);
        EXPECT_TRUE(generate(empty.shape(), 1, {.limits = limits}).empty());
    }
}

TEST(AnySudoku, AnEndlessCountEndsAtItsTimeOut) {
    const Limits limits{.timeout = std::chrono::milliseconds(5)};
    for (const Puzzle& puzzle : {Puzzle(Shape(3, 4)), with_fish(Shape(), {0}, {0, 1})}) {
        const CountResult result = count(puzzle, {.limits = limits});
        EXPECT_EQ(result.status, Status::unknown);
        EXPECT_FALSE(result.count);
    }
}

TEST(AnySudoku, MinimizesGivensAndPencilMarks) {
    core::Rng rng(1);
    for (const Shape shape : {Shape(2, 2), Shape(2, 3)}) {
        const Puzzle full(shape, any_twin::cells_of(any_twin::shifted_solution(shape, rng)));
        Puzzle marked = full;
        marked.set_candidates(0, 0,
                              Digits::from_bits(full.cells()[0].bits() | full.cells()[1].bits()));
        for (const Puzzle& puzzle : {full, marked}) {
            const Puzzle minimal = minimize(puzzle, {.seed = 1}).minimal.value();
            EXPECT_EQ(any_twin::solutions(minimal, 2), std::set{any_twin::marks_of(full.cells())});
            EXPECT_TRUE(is_minimal(minimal, puzzle.has_pencil_marks())) << minimal;
        }
    }
    EXPECT_EQ(minimize(Puzzle(Shape(2, 2))).status, Status::multiple);
}

TEST(AnySudoku, GeneratesMinimalPuzzles) {
    for (const Shape shape : {Shape(2, 2), Shape(3, 2), Shape(2, 4)}) {
        for (const auto& [puzzle, solution] : generate(shape, 3, {.seed = 7})) {
            EXPECT_EQ(any_twin::solutions(puzzle, 2),
                      std::set{any_twin::marks_of(solution.cells())});
            EXPECT_TRUE(is_minimal(puzzle, false)) << puzzle;
        }
    }
}

TEST(AnySudoku, GeneratesLargePuzzlesWithASymmetryAndARangeOfClues) {
    const auto [puzzle, solution] =
        generate(
            Shape(4, 5), 1,
            {.symmetry = Symmetry::half_turn, .min_clues = 230, .max_clues = 240, .minimal = false})
            .at(0);
    EXPECT_EQ(any_twin::solutions(puzzle, 2), std::set{any_twin::marks_of(solution.cells())});
    EXPECT_GE(puzzle.given_count(), 230);
    EXPECT_LE(puzzle.given_count(), 240);
    for (int cell = 0; cell < 400; ++cell) {
        EXPECT_EQ(puzzle.cells()[cell].size(), puzzle.cells()[399 - cell].size());
    }
}

TEST(AnySudokuThreads, ASeedGivesTheSamePuzzles) {
    const std::vector<GeneratedPuzzle> made = generate(Shape(2, 5), 4, {.seed = 1, .threads = 3});
    EXPECT_EQ(made, generate(Shape(2, 5), 4, {.seed = 1}));
    EXPECT_EQ(generate(Shape(2, 3), 1, {.seed = 1}).at(0).puzzle.to_string(),
              "1....3....2.3.6.1...43.66.....4..1..");
}

TEST(AnySudokuPublicData, VerdictsAreThePublishedOnes) {
    SKIP_WITHOUT_DATA("sudoku");
    struct Set {
        std::string name;
        int side;
        std::size_t size;
        std::ptrdiff_t unique;
    };
    for (const auto& [name, side, size, unique] :
         {Set{"pencilmark_low_clue", 9, 2000, 2000}, Set{"pencilmark_hard", 9, 10, 10},
          Set{"16x16_top44", 16, 44, 44}, Set{"16x16_fill45", 16, 100, 0},
          Set{"25x25_fill55", 25, 100, 4}, Set{"25x25_fill45", 25, 30, 0}}) {
        SCOPED_TRACE(name);
        std::ifstream file(testing::data_path("sudoku/" + name + ".txt"));
        std::vector<Puzzle> puzzles;
        for (std::string line; puzzles.size() < size && std::getline(file, line);) {
            puzzles.push_back(Puzzle::from_string(Shape::of_side(side), line));
        }
        const std::vector<PuzzleResult> results = solve(puzzles);
        ASSERT_EQ(results.size(), size);
        EXPECT_EQ(std::ranges::count(results, Status::unique, &PuzzleResult::status), unique);
        for (std::size_t index = 0; index < size; ++index) {
            EXPECT_TRUE(solves(results[index].solution.value(), puzzles[index])) << index;
        }
    }
}

}  // namespace
}  // namespace gridwright::sudoku
