#include "gridwright/sudoku/minimize.hpp"

#include <utility>

#include "core/random.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/search/batch.hpp"
#include "sudoku/search/thinning.hpp"

namespace gridwright::sudoku {
namespace {

/// A clue, as the digits that it takes from its cell.
struct Exclusion {
    std::uint16_t cell;
    Digits digits;
};

/// Every clue that the puzzle could have, so that a seed's order depends on its kind alone.
std::vector<Exclusion> possible_clues(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules();
    const bool has_marks = puzzle.has_pencil_marks();
    std::vector<Exclusion> clues;
    for (int index = 0; index < rules.cell_count(); ++index) {
        const auto cell = static_cast<std::uint16_t>(index);
        if (!has_marks) {
            clues.push_back({cell, rules.digits()});
        }
        for (int bit = 0; has_marks && bit < rules.side(); ++bit) {
            clues.push_back({cell, Digits::from_bits(1U << bit)});
        }
    }
    return clues;
}

MinimizedPuzzle minimize_by_searching(const Puzzle& puzzle, const MinimizeOptions& options) {
    const core::Deadline deadline(options.limits);
    const PuzzleResult verdict = solve(puzzle, {.limits = options.limits});
    if (verdict.status != Status::unique) {
        return {verdict.status};
    }
    auto clues = options.keep_givens ? std::vector<Exclusion>() : possible_clues(puzzle);
    if (options.seed) {
        core::Rng(*options.seed).shuffle(clues);
    }
    const auto walk = search::make_walk(puzzle.rules(), deadline);
    search::Thinning thinning(*walk, puzzle.cells(), verdict.solution->cells());
    for (const auto& [cell, digits] : clues) {
        if ((digits.bits() & ~puzzle.cells()[cell].bits()) != 0) {
            thinning.relax({&cell, 1}, digits);
        }
        if (deadline.passed()) {
            return {};
        }
    }
    const auto is_unique = [&](const Rules& rules) {
        const auto other = search::make_walk(rules, deadline);
        other->start(thinning.puzzle());
        return other->count(2, 1).solutions == 1;
    };
    core::Rng rng(options.seed.value_or(0));
    const Rules rules =
        options.keep_constraints
            ? puzzle.rules()
            : search::without_needless(puzzle.rules(), false, options.seed ? &rng : nullptr,
                                       deadline, is_unique);
    return deadline.passed() ? MinimizedPuzzle()
                             : MinimizedPuzzle{Status::unique, Puzzle(rules, thinning.puzzle())};
}

}  // namespace

MinimizedPuzzle minimize(const Puzzle& puzzle, const MinimizeOptions& options) {
    puzzle.validate();
    return std::move(minimize(std::span(&puzzle, 1), options).front());
}

std::vector<MinimizedPuzzle> minimize(std::span<const Puzzle> puzzles,
                                      const MinimizeOptions& options) {
    return search::answer_batch<MinimizedPuzzle>(
        puzzles, options,
        [](auto grids, const MinimizeOptions& part) { return minimize(grids, part); },
        [](Minimized result) {
            return MinimizedPuzzle{result.status, search::to_puzzle(result.minimal),
                                   std::move(result.error)};
        },
        [&](std::size_t index) { return minimize_by_searching(puzzles[index], options); });
}

}  // namespace gridwright::sudoku
