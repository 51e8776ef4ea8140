#include "sudoku/graded/neighbours.hpp"

#include <algorithm>
#include <functional>

#include "gridwright/sudoku/solve.hpp"
#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/inquiries.hpp"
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

}  // namespace

std::vector<Generated> neighbours_of(const Grid& puzzle, int tries, const GenerateOptions& options,
                                     core::Rng& rng) {
    std::vector<Orbit> orbits = orbits_of(options.symmetry);
    std::vector<Draft> drafts;
    drafts.reserve(tries);
    while (std::ssize(drafts) < tries) {
        drafts.push_back(swap_orbit(puzzle, orbits, rng));
    }
    std::vector<Generated> found = settle(std::move(drafts), orbits, rng);
    const Kernel& kernel = kernel_for(simd::default_isa());
    const auto start = [&](std::size_t index, std::optional<Thinning>& thinning) {
        rng.shuffle(orbits);
        thinning.emplace(found[index].puzzle, orbits, draw_floor(options, rng), kernel);
    };
    const auto finish = [&](std::size_t index, const Thinning& thinning) {
        found[index].puzzle = thinning.puzzle();
    };
    run_inquiries<Thinning>(found.size(), start, finish, kernel);
    return found;
}

}  // namespace gridwright::sudoku::graded
