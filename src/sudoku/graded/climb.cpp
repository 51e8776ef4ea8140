#include "sudoku/graded/climb.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <set>

#include "gridwright/sudoku/solve.hpp"
#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/level_defaults.hpp"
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
    run_sequences<Thinning>(found.size(), start, finish, kernel);
    return found;
}

namespace {

constexpr std::size_t batch_size = 64;
constexpr int tries_per_visit = 64;
/// A climb turns back after this many visits in a row that bring it no nearer.
constexpr int most_idle_visits = 100;
/// The work of rating that counts as one attempt: about a tenth of a millisecond.
constexpr std::uint64_t work_per_attempt = 2000;

class Climb {
public:
    Climb(const Target& target, const Generation& run, logic::Workspace& workspace)
        : target_(target),
          run_(run),
          workspace_(workspace),
          patience_(std::min(run.options().patience.value_or(endless), endless)) {}

    TryResult<Grid> run(std::uint64_t number) {
        draw_batch(number);
        // The batch's attempts have the streams from 0 up.
        core::Rng rng = core::Rng::for_item(run_.stream(), ~number);
        while (is_searching() && !leads_.empty() && idle_visits_++ < most_idle_visits) {
            visit_best_lead(rng);
        }
        return std::move(result_);
    }

private:
    static constexpr std::uint64_t endless =
        std::numeric_limits<std::uint64_t>::max() / work_per_attempt;

    [[nodiscard]] bool may_go_on() const {
        return !result_.cut_short && result_.fruitless < patience_;
    }
    [[nodiscard]] bool is_searching() const { return may_go_on() && result_.puzzles.empty(); }

    void draw_batch(std::uint64_t number) {
        // A puzzle with the wrong number of clues is still a place to start from.
        GenerateOptions options = run_.options();
        if (is_minimal(options)) {
            options.min_clues = 0;
            options.max_clues.reset();
        }
        std::vector<std::optional<Generated>> batch(batch_size);
        make_attempts(run_.stream(), number * batch_size, batch, options,
                      kernel_for(simd::default_isa()));
        for (const std::optional<Generated>& made : batch) {
            if (!made) {
                ++result_.fruitless;
            } else if (may_go_on()) {
                examine(*made);
            }
        }
    }

    void visit_best_lead(core::Rng& rng) {
        const auto best = leads_.extract(leads_.begin());
        const Grid& puzzle = best.mapped();
        // It may be visited again, after those that are as good and new.
        add_lead(best.key().first + 1, puzzle);
        result_.fruitless += tries_per_visit / 16;
        for (const Generated& made : neighbours_of(puzzle, tries_per_visit, run_.options(), rng)) {
            if (is_searching()) {
                examine(made);
            }
        }
    }

    void examine(const Generated& made) {
        if (!seen_.insert(made.puzzle.to_string()).second) {
            return;
        }
        workspace_.start(run_.deadline(), (patience_ - result_.fruitless) * work_per_attempt);
        const int distance = target_.distance(made.puzzle, workspace_);
        result_.fruitless += 1 + workspace_.work() / work_per_attempt;
        result_.cut_short = run_.over() || run_.deadline().passed();
        if (workspace_.stopped()) {
            return;
        }
        if (distance == 0) {
            result_.puzzles.push_back(made);
            result_.fruitless = 0;
            return;
        }
        add_lead(distance, made.puzzle);
        if (distance < nearest_) {
            nearest_ = distance;
            idle_visits_ = 0;
        }
    }

    void add_lead(int distance, const Grid& puzzle) {
        leads_.emplace(std::pair(distance, --age_), puzzle);
    }

    const Target& target_;
    const Generation& run_;
    logic::Workspace& workspace_;
    std::uint64_t patience_;
    TryResult<Grid> result_;
    /// Nearest first, and of those the newest.
    std::map<std::pair<int, int>, Grid> leads_;
    int age_ = 0;
    std::set<std::string> seen_;
    int nearest_ = std::numeric_limits<int>::max();
    int idle_visits_ = 0;
};

}  // namespace

TryResult<Grid> run_climb(std::uint64_t number, const Target& target, const Generation& run,
                          logic::Workspace& workspace) {
    return Climb(target, run, workspace).run(number);
}

}  // namespace gridwright::sudoku::graded
