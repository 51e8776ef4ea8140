#include "gridwright/sudoku/solve.hpp"

#include <utility>

#include "sudoku/puzzle_access.hpp"
#include "sudoku/search/batch.hpp"
#include "sudoku/search/marks_batch.hpp"
#include "sudoku/search/walk.hpp"

namespace gridwright::sudoku {
namespace {

PuzzleResult widened(Result result) {
    return {result.status, search::to_puzzle(result.solution), search::to_puzzle(result.other),
            std::move(result.error)};
}

PuzzleResult solve_by_walking(const Puzzle& puzzle, const SolveOptions& options, unsigned threads) {
    const core::Deadline deadline(options.limits);
    const auto walk = search::make_walk(puzzle.rules(), deadline);
    walk->start(puzzle.cells());
    if (threads != 1 && !options.first && has_clues(puzzle.rules())) {
        const search::Counted counted = walk->count(2, threads);
        if (counted.is_interrupted || counted.solutions == 0) {
            return {counted.is_interrupted ? Status::unknown : Status::none};
        }
        if (counted.solutions == 1) {
            return {Status::unique, Puzzle(puzzle.rules(), counted.last)};
        }
        // Threads find solutions in any order, so the two to report come from one alone.
        walk->start(puzzle.cells());
    }
    Puzzle first = puzzle;
    if (const Step step = walk->next(PuzzleAccess::cells(first)); step != Step::found) {
        return {step == Step::exhausted ? Status::none : Status::unknown};
    }
    if (options.first) {
        return {Status::solved, std::move(first)};
    }
    Puzzle second = puzzle;
    const Step step = walk->next(PuzzleAccess::cells(second));
    if (step == Step::found) {
        return {Status::multiple, std::move(first), std::move(second)};
    }
    return step == Step::exhausted ? PuzzleResult{Status::unique, std::move(first)}
                                   : PuzzleResult{};
}

}  // namespace

PuzzleResult solve(const Puzzle& puzzle, const SolveOptions& options) {
    if (const std::optional<Grid> grid = puzzle.to_grid()) {
        return widened(solve(*grid, options));
    }
    puzzle.validate();
    return solve_by_walking(puzzle, options, options.threads);
}

std::vector<PuzzleResult> solve(std::span<const Puzzle> puzzles, const SolveOptions& options) {
    std::vector<PuzzleResult> quick = search::solve_quick_marks(puzzles, options);
    return search::answer_batch<PuzzleResult>(
        puzzles, options, [](auto grids, const SolveOptions& part) { return solve(grids, part); },
        widened,
        [&](std::size_t index) {
            return quick[index].status != Status::unknown
                       ? std::move(quick[index])
                       : solve_by_walking(puzzles[index], options,
                                          puzzles.size() == 1 ? options.threads : 1);
        });
}

}  // namespace gridwright::sudoku
