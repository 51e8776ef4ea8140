// The tests' comparison of each solver with its twin, at a size that is too slow for a test.

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <iostream>
#include <string>
#include <thread>

#include "gridwright/nonogram.hpp"
#include "gridwright/sudoku.hpp"
#include "nonogram/puzzles.hpp"
#include "nonogram/twins.hpp"
#include "sudoku/twin.hpp"
#include "sudoku/variants/twin.hpp"

namespace gridwright::bench {
namespace {

constexpr std::array verdicts = {Status::none, Status::unique, Status::multiple};
constexpr std::uint64_t block_size = 1000;

struct Score {
    /// By the number of solutions, up to 2.
    std::array<std::atomic<std::uint64_t>, 3> agreed = {};
    std::atomic<std::uint64_t> differed = 0;

    void add(bool agrees, std::size_t solutions, std::uint64_t number) {
        ++(agrees ? agreed[std::min<std::size_t>(solutions, 2)] : differed);
        if (!agrees) {
            std::cerr << std::to_string(number).append(" differs\n");
        }
    }
};

/// A third have one digit changed, though not so that two clash.
sudoku::Grid perhaps_spoiled(sudoku::Grid puzzle, core::Rng& rng) {
    const auto cell = sudoku::Cell::at(rng.below(sudoku::cell_count));
    if (rng.chance(1.0 / 3)) {
        puzzle.put(cell, 0);
        const sudoku::Digits digits = sudoku::Search(puzzle).candidates(cell);
        puzzle.put(cell, *std::next(digits.begin(), rng.below(digits.size())));
    }
    return puzzle;
}

/// Parts of solved grids, and one in fifty a minimal puzzle, which needs the most search.
std::vector<sudoku::Grid> sudoku_block(std::uint64_t block) {
    core::Rng rng = core::Rng::for_item(1, block);
    std::vector<sudoku::Grid> puzzles;
    for (const sudoku::Generated& made : sudoku::generate(block_size / 50, {.seed = block})) {
        puzzles.push_back(perhaps_spoiled(made.puzzle, rng));
        while (puzzles.size() % 50 != 0) {
            const int givens = 28 + rng.below(22);
            puzzles.push_back(
                perhaps_spoiled(sudoku::twin::keep_random_cells(made.solution, givens, rng), rng));
        }
    }
    return puzzles;
}

bool is_solution(const std::optional<sudoku::Grid>& grid, const sudoku::Grid& puzzle) {
    return grid && grid->is_solved() &&
           std::ranges::equal(puzzle.digits(), grid->digits(),
                              [](int given, int digit) { return given == 0 || given == digit; });
}

/// A tenth get a call of their own too.
void compare_sudoku(std::uint64_t block, Score& score) {
    const std::vector<sudoku::Grid> puzzles = sudoku_block(block);
    const std::vector<sudoku::Result> results = sudoku::solve(puzzles);
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const sudoku::Grid& puzzle = puzzles[index];
        const auto& [status, solution, other, error] = results[index];
        const std::vector<sudoku::Grid> plain = sudoku::twin::solutions(puzzle, 2);
        const bool shows_them =
            plain.size() == 2
                ? is_solution(solution, puzzle) && is_solution(other, puzzle) && other != solution
                : plain.empty() || solution == plain.front();
        const sudoku::Result alone = index % 10 == 0 ? sudoku::solve(puzzle) : results[index];
        score.add(status == verdicts[plain.size()] && shows_them && alone.status == status &&
                      alone.solution == solution && alone.other == other,
                  plain.size(), block * block_size + index);
    }
}

using sudoku::clue_twin::Marks;
using sudoku::clue_twin::Solutions;

/// `count` is the twin. It may stop at two.
void compare_puzzles(std::uint64_t block, const std::vector<sudoku::Puzzle>& puzzles, Score& score,
                     const std::function<std::size_t(const sudoku::Puzzle&)>& count) {
    const std::vector<sudoku::PuzzleResult> results = sudoku::solve(puzzles);
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const sudoku::Puzzle& puzzle = puzzles[index];
        const auto& [status, solution, other, error] = results[index];
        const auto solves = [&](const std::optional<sudoku::Puzzle>& filled) {
            const auto fits = [](sudoku::Digits marks, sudoku::Digits digit) {
                return digit.size() == 1 && (marks.bits() & digit.bits()) != 0;
            };
            return filled && std::ranges::equal(puzzle.cells(), filled->cells(), fits) &&
                   count(*filled) == 1;
        };
        const std::size_t plain = std::min<std::size_t>(count(puzzle), 2);
        score.add((status == Status::invalid ? Status::none : status) == verdicts[plain] &&
                      solves(solution) == (plain > 0) &&
                      (solves(other) && other != solution) == (plain > 1),
                  plain, block * block_size + index);
    }
}

/// Sides from 4 to 16, with blanks or pencil marks. The twin is slow on the large ones.
void compare_sizes(std::uint64_t block, Score& score) {
    core::Rng rng = core::Rng::for_item(2, block);
    const std::array large = {sudoku::Shape(2, 4), sudoku::Shape(3, 3), sudoku::Shape(2, 5),
                              sudoku::Shape(3, 4), sudoku::Shape(4, 4)};
    std::vector<sudoku::Puzzle> puzzles;
    while (puzzles.size() < block_size) {
        const sudoku::Shape shape =
            rng.chance(0.05) ? large[rng.below(large.size())] : sudoku::Shape(2, 2 + rng.below(2));
        puzzles.push_back(sudoku::any_twin::random_puzzle(shape, 1.5, rng));
    }
    compare_puzzles(block, puzzles, score, [](const sudoku::Puzzle& puzzle) {
        return sudoku::any_twin::solutions(puzzle, 2).size();
    });
}

/// Three random constraints for the block, and a few random givens for each puzzle.
void compare_variants(std::uint64_t block, Score& score) {
    using namespace sudoku::clue_twin;
    core::Rng rng = core::Rng::for_item(3, block);
    const Plain plain = random_plain(sudoku::Rules::of_side(4 + rng.below(6)), rng);
    std::vector<std::string_view> kinds = all_kinds();
    rng.shuffle(kinds);
    kinds.resize(3);
    const sudoku::Puzzle model = with_random(plain, kinds, rng);
    const Solutions all = obeying(plain, model.rules());
    const std::vector<Marks> sources(plain.solutions.begin(), plain.solutions.end());
    std::vector<sudoku::Puzzle> puzzles;
    while (puzzles.size() < block_size) {
        const Marks& source = sources[rng.below(static_cast<int>(sources.size()))];
        Marks marks = sudoku::any_twin::marks_of(model.cells());
        for (int givens = rng.below(2 * model.side()); givens > 0; --givens) {
            const int cell = rng.below(model.rules().cell_count());
            marks[cell] = source[cell];
        }
        puzzles.emplace_back(model.rules(), sudoku::any_twin::cells_of(marks));
    }
    compare_puzzles(block, puzzles, score, [&](const sudoku::Puzzle& puzzle) {
        const Marks marks = sudoku::any_twin::marks_of(puzzle.cells());
        return static_cast<std::size_t>(std::ranges::count_if(all, [&](const Marks& solution) {
            return std::ranges::equal(solution, marks, std::bit_and());
        }));
    });
}

void compare_nonograms(std::uint64_t block, Score& score) {
    for (std::uint64_t seed = block * block_size; seed < (block + 1) * block_size; ++seed) {
        const nonogram::Nonogram puzzle = nonogram::small_puzzle(seed);
        const std::set<std::string> plain = nonogram::plain_solutions(puzzle);
        const nonogram::Result result = nonogram::solve(puzzle);
        const auto is_listed = [&](const std::optional<nonogram::Nonogram>& board) {
            return board && plain.contains(board->to_string());
        };
        score.add(result.status == verdicts[std::min<std::size_t>(plain.size(), 2)] &&
                      is_listed(result.solution) == !plain.empty() &&
                      (is_listed(result.other) && result.other != result.solution) ==
                          (plain.size() > 1) &&
                      nonogram::count(puzzle).count == Count(plain.size()),
                  plain.size(), seed);
    }
}

struct Kind {
    const char* name;
    /// Of all puzzles.
    std::uint64_t per_thousand;
    void (*compare)(std::uint64_t block, Score& score);
};

constexpr std::array kinds = {
    Kind{"9x9", 900, compare_sudoku}, Kind{"Other sizes and pencil marks", 38, compare_sizes},
    Kind{"Variants", 60, compare_variants}, Kind{"Nonograms", 2, compare_nonograms}};

bool all_agree(const Kind& kind, std::uint64_t puzzles, std::uint64_t seed) {
    Score score;
    const std::uint64_t blocks = (puzzles * kind.per_thousand / 1000 + block_size - 1) / block_size;
    std::atomic<std::uint64_t> next = 0;
    std::vector<std::jthread> threads(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (std::uint64_t block = 0; (block = next++) < blocks;) {
                kind.compare(seed * blocks + block, score);
            }
        });
    }
    threads.clear();
    std::cout << kind.name << ", " << sudoku::kernel_name() << ": " << score.agreed[1]
              << " unique, " << score.agreed[2] << " multiple and " << score.agreed[0]
              << " unsolvable agree; " << score.differed << " differ\n"
              << std::flush;
    return score.differed == 0;
}

}  // namespace
}  // namespace gridwright::bench

int main(int count, char** words) try {
    using namespace gridwright::bench;
    if (count != 3) {
        throw std::invalid_argument("expected the number of puzzles and a seed");
    }
    bool agree = true;
    for (const Kind& kind : kinds) {
        agree = all_agree(kind, std::stoull(words[1]), std::stoull(words[2])) && agree;
    }
    return agree ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
