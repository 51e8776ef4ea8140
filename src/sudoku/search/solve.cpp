#include "gridwright/sudoku/solve.hpp"

#include <utility>

#include "sudoku/puzzle_access.hpp"
#include "sudoku/search/batch.hpp"
#include "sudoku/search/marks_batch.hpp"
#include "sudoku/search/walk.hpp"

namespace gridwright::sudoku {
namespace {

PuzzleResult solve_by_walking(const Puzzle& puzzle, const SolveOptions& options) {
    const core::Deadline deadline(options.limits);
    const auto walk = search::make_walk(puzzle.rules(), deadline);
    walk->start(puzzle.cells());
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
    puzzle.validate();
    return solve_by_walking(puzzle, options);
}

std::vector<PuzzleResult> solve(std::span<const Puzzle> puzzles, const SolveOptions& options) {
    std::vector<PuzzleResult> quick = search::solve_quick_marks(puzzles, options);
    return search::answer_batch<PuzzleResult>(
        puzzles, options, [](auto grids, const SolveOptions& part) { return solve(grids, part); },
        [](Result result) {
            return PuzzleResult{result.status, search::to_puzzle(result.solution),
                                search::to_puzzle(result.other), std::move(result.error)};
        },
        [&](std::size_t index) {
            return quick[index].status != Status::unknown
                       ? std::move(quick[index])
                       : solve_by_walking(puzzles[index], options);
        });
}

}  // namespace gridwright::sudoku
