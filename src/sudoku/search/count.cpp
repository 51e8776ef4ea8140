#include "gridwright/sudoku/count.hpp"

#include <bit>
#include <functional>
#include <limits>

#include "core/count_result.hpp"
#include "sudoku/puzzle_access.hpp"
#include "sudoku/search/batch.hpp"
#include "sudoku/search/walk.hpp"

namespace gridwright::sudoku {
namespace {

/// Past this side, a puzzle with two digits alike has too many solutions to count in any case.
constexpr int largest_side_to_relabel = 6;

/// The largest set of digits that are candidates in the same cells, as those of no given are.
unsigned digits_alike(const Puzzle& puzzle) {
    unsigned best = 0;
    for (const int digit : puzzle.rules().digits()) {
        unsigned alike = puzzle.rules().digits().bits();
        for (const Digits cell : puzzle.cells()) {
            alike &= cell.contains(digit) ? cell.bits() : ~cell.bits();
        }
        best = std::popcount(alike) > std::popcount(best) ? alike : best;
    }
    return best;
}

/// Parts of a puzzle that share no solution. Each of their solutions stands for `weight` of its.
struct Parts {
    std::vector<Puzzle> puzzles;
    std::uint64_t weight = 1;
};

/// Houses treat all digits alike, so those can be swapped in any solution, and it is enough to
/// count the solutions whose first row has them in rising order. There is a part for each choice of
/// their columns.
Parts parts_of(const Puzzle& puzzle) {
    const int side = puzzle.side();
    const Digits alike = Digits::from_bits(
        side <= largest_side_to_relabel && !has_clues(puzzle.rules()) ? digits_alike(puzzle) : 0);
    if (alike.size() < 2) {
        return {{puzzle}};
    }
    Parts parts;
    for (int factor = 2; factor <= alike.size(); ++factor) {
        parts.weight *= factor;
    }
    for (unsigned columns = 0; columns < 1U << side; ++columns) {
        if (std::popcount(columns) != alike.size()) {
            continue;
        }
        const std::span<Digits> row = PuzzleAccess::cells(parts.puzzles.emplace_back(puzzle));
        for (unsigned rest = columns; const int digit : alike) {
            Digits& cell = row[std::countr_zero(rest)];
            cell = Digits::from_bits(cell.bits() & 1U << (digit - 1));
            rest &= rest - 1;
        }
    }
    return parts;
}

CountResult count_by_walking(const Puzzle& puzzle, const CountOptions& options, unsigned threads) {
    const core::Deadline deadline(options.limits);
    const std::uint64_t limit = options.limit.value_or(std::numeric_limits<std::uint64_t>::max());
    const auto [parts, weight] = parts_of(puzzle);
    const auto walk = search::make_walk(puzzle.rules(), deadline);
    std::uint64_t solutions = 0;
    for (std::size_t part = 0; part < parts.size() && solutions < limit; ++part) {
        walk->start(parts[part].cells());
        const search::Counted counted = walk->count((limit - solutions - 1) / weight + 1, threads);
        if (counted.is_interrupted) {
            return {};
        }
        solutions += counted.solutions * weight;
    }
    return core::count_result<CountResult>(solutions, options.limit);
}

}  // namespace

CountResult count(const Puzzle& puzzle, const CountOptions& options) {
    if (const std::optional<Grid> grid = puzzle.to_grid()) {
        return count(*grid, options);
    }
    puzzle.validate();
    return count(std::span(&puzzle, 1), options).front();
}

std::vector<CountResult> count(std::span<const Puzzle> puzzles, const CountOptions& options) {
    return search::answer_batch<CountResult>(
        puzzles, options, [](auto grids, const CountOptions& part) { return count(grids, part); },
        std::identity(),
        [&](std::size_t index) {
            return count_by_walking(puzzles[index], options,
                                    puzzles.size() == 1 ? options.threads : 1);
        });
}

}  // namespace gridwright::sudoku
