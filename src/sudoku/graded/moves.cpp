#include "sudoku/graded/moves.hpp"

#include <algorithm>
#include <functional>

#include "gridwright/sudoku/search.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/generate/added_clues.hpp"
#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/queries.hpp"
#include "sudoku/generate/thinning.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku::graded {
namespace {

/// A puzzle on its way to having one solution.
struct Draft {
    Grid clues;
    /// The orbit of which only the first cell has its clue so far.
    const Orbit* started;
};

void copy_orbit(const Orbit& orbit, const Grid& from, Grid& to) {
    for (const int cell : orbit.cells) {
        to.put(Cell::at(cell), from.digits()[cell]);
    }
}

/// A random orbit, of which there must be one, that has a cell which is `wanted`.
const Orbit& pick_orbit(const std::vector<Orbit>& orbits, core::Rng& rng, const auto& wanted) {
    for (;;) {
        const Orbit& orbit = orbits[rng.below(static_cast<int>(orbits.size()))];
        if (std::ranges::any_of(orbit.cells, wanted)) {
            return orbit;
        }
    }
}

/// Takes out an orbit, and starts one with a digit that none of its peers has.
Draft swap_orbit(Grid clues, const std::vector<Orbit>& orbits, core::Rng& rng) {
    const auto is_clue = [&](int cell) { return clues.digits()[cell] != 0; };
    copy_orbit(pick_orbit(orbits, rng, is_clue), Grid(), clues);
    const Orbit& started = pick_orbit(orbits, rng, std::not_fn(is_clue));
    const auto is_taken = [&](int digit) {
        return std::ranges::any_of(peers[started.cells[0]],
                                   [&](int peer) { return clues.digits()[peer] == digit; });
    };
    int digit = 1 + rng.below(9);
    while (is_taken(digit)) {
        digit = 1 + rng.below(9);
    }
    clues.put(Cell::at(started.cells[0]), digit);
    return {clues, &started};
}

/// Completes the started orbit from a solution, and then adds one more if that is needed.
std::vector<Generated> settle(std::vector<Draft> drafts, const std::vector<Orbit>& orbits,
                              core::Rng& rng) {
    std::vector<Generated> unique;
    for (int round = 0; round < 3; ++round) {
        std::vector<Grid> puzzles(drafts.size());
        std::ranges::transform(drafts, puzzles.begin(), &Draft::clues);
        std::vector<Draft> unsettled;
        for (std::size_t index = 0; const Result& result : solve(puzzles)) {
            Draft& draft = drafts[index++];
            if (!result.solution) {
                continue;
            }
            const auto differs = [&](int cell) {
                return result.solution->digits()[cell] != result.other->digits()[cell];
            };
            const bool is_unique = result.status == Status::unique;
            copy_orbit(round == 0 || is_unique ? *draft.started : pick_orbit(orbits, rng, differs),
                       *result.solution, draft.clues);
            if (is_unique) {
                unique.push_back({draft.clues, *result.solution});
            } else {
                unsettled.push_back(draft);
            }
        }
        drafts = std::move(unsettled);
    }
    return unique;
}

/// Those of the puzzles that have one solution.
std::vector<Generated> unique_among(std::span<const Grid> puzzles) {
    std::vector<Generated> unique;
    for (std::size_t index = 0; const Result& result : solve(puzzles)) {
        if (result.status == Status::unique) {
            unique.push_back({puzzles[index], *result.solution});
        }
        ++index;
    }
    return unique;
}

}  // namespace

void thin_out(std::span<Generated> puzzles, const GenerateOptions& options, core::Rng& rng) {
    std::vector<Orbit> orbits = orbits_of(options.symmetry);
    const Kernel& kernel = kernel_for(simd::default_isa());
    const auto start = [&](std::size_t index, std::optional<Thinning>& thinning) {
        rng.shuffle(orbits);
        thinning.emplace(puzzles[index].puzzle, orbits, draw_floor(options, rng), kernel);
    };
    const auto finish = [&](std::size_t index, const Thinning& thinning) {
        puzzles[index].puzzle = thinning.puzzle();
    };
    run_sequences<Thinning>(puzzles.size(), start, finish, kernel);
}

std::vector<Generated> neighbours_of(const Grid& puzzle, int tries, const GenerateOptions& options,
                                     core::Rng& rng) {
    const std::vector<Orbit> orbits = orbits_of(options.symmetry);
    std::vector<Draft> drafts;
    drafts.reserve(tries);
    while (std::ssize(drafts) < tries) {
        drafts.push_back(swap_orbit(puzzle, orbits, rng));
    }
    std::vector<Generated> found = settle(std::move(drafts), orbits, rng);
    thin_out(found, options, rng);
    return found;
}

std::vector<Generated> swaps_of(const Grid& puzzle, core::Rng& rng) {
    std::vector<Stem> stems;
    for (const CellSet clue : each_cell(givens_of(puzzle))) {
        stems.push_back(stem_of(puzzle, clue));
    }
    std::vector<Generated> found =
        unique_among(add_one_clue(stems, kernel_for(simd::default_isa())));
    const std::vector<Generated> unthinned = found;
    thin_out(found, {}, rng);
    found.insert(found.end(), unthinned.begin(), unthinned.end());
    return found;
}

std::vector<Generated> refillings_of(const Grid& puzzle) {
    std::vector<Cell> cells;
    for (int index = 0; index < cell_count; ++index) {
        if (puzzle.digits()[index] != 0) {
            cells.push_back(Cell::at(index));
        }
    }
    std::vector<Grid> fillings;
    // A cell paired with itself stands for a change of one digit.
    for (std::size_t count = 0; const Cell second : cells) {
        for (const Cell first : std::span(cells).first(++count)) {
            Grid filling = puzzle;
            filling.put(first, 0);
            filling.put(second, 0);
            const Search search(filling);
            for (const int a : search.candidates(first)) {
                for (const int b : search.candidates(second)) {
                    const bool fit = first == second ? a == b : a != b || !are_peers(first, second);
                    if (fit && a != puzzle.get(first) && b != puzzle.get(second)) {
                        filling.put(first, a);
                        filling.put(second, b);
                        fillings.push_back(filling);
                    }
                }
            }
        }
    }
    return unique_among(fillings);
}

}  // namespace gridwright::sudoku::graded
