// The tests' comparison of each solver with its twin, at a size that is too slow for a test.

#include <algorithm>
#include <array>
#include <atomic>
#include <iostream>
#include <string>
#include <thread>

#include "gridwright/nonogram.hpp"
#include "gridwright/sudoku.hpp"
#include "nonogram/puzzles.hpp"
#include "nonogram/twins.hpp"
#include "sudoku/twin.hpp"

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
        score.add(status == verdicts[plain.size()] && shows_them, plain.size(),
                  block * block_size + index);
    }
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

bool all_agree(const char* name, std::uint64_t puzzles, void (*compare)(std::uint64_t, Score&)) {
    Score score;
    std::atomic<std::uint64_t> next = 0;
    std::vector<std::jthread> threads(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (std::uint64_t block = 0; (block = next++) * block_size < puzzles;) {
                compare(block, score);
            }
        });
    }
    threads.clear();
    std::cout << name << ": " << score.agreed[1] << " unique, " << score.agreed[2]
              << " multiple and " << score.agreed[0] << " unsolvable agree; " << score.differed
              << " differ\n"
              << std::flush;
    return score.differed == 0;
}

}  // namespace
}  // namespace gridwright::bench

int main(int count, char** words) try {
    using namespace gridwright::bench;
    if (count != 3) {
        throw std::invalid_argument("expected the numbers of Sudoku and of nonograms");
    }
    const bool sudoku = all_agree("Sudoku", std::stoull(words[1]), compare_sudoku);
    return all_agree("Nonograms", std::stoull(words[2]), compare_nonograms) && sudoku ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
