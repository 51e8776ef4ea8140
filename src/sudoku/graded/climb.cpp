#include "sudoku/graded/climb.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/level_defaults.hpp"
#include "sudoku/graded/hunt.hpp"
#include "sudoku/graded/moves.hpp"

namespace gridwright::sudoku::graded {

namespace {

constexpr std::size_t batch_size = 64;
/// In tenths. Past it, rating every puzzle on the way is too slow.
constexpr int lowest_hunted = 94;
constexpr std::uint64_t attempts_per_hunt_step = 50;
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
        const std::vector<Generated> batch = draw_batch(number);
        // The batch's attempts have the streams from 0 up.
        core::Rng rng = core::Rng::for_item(run_.stream(), ~number);
        if (target_.lowest_rating() >= lowest_hunted) {
            hunt_from(batch, rng);
            return std::move(result_);
        }
        std::ranges::for_each(batch, [&](const Generated& made) { examine(made); });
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

    std::vector<Generated> draw_batch(std::uint64_t number) {
        // A puzzle with the wrong number of clues is still a place to start from.
        GenerateOptions options = run_.options();
        if (is_minimal(options)) {
            options.min_clues = 0;
            options.max_clues.reset();
        }
        std::vector<std::optional<Generated>> batch(batch_size);
        make_attempts(run_.stream(), number * batch_size, batch, options,
                      kernel_for(simd::default_isa()));
        std::vector<Generated> drawn;
        for (const std::optional<Generated>& made : batch) {
            if (made) {
                drawn.push_back(*made);
            } else {
                ++result_.fruitless;
            }
        }
        return drawn;
    }

    /// Rates only the toughest puzzles.
    void hunt_from(const std::vector<Generated>& starts, core::Rng& rng) {
        const GenerateOptions& options = run_.options();
        const bool has_free_pattern = options.symmetry == Symmetry::none && is_minimal(options) &&
                                      options.min_clues == 0 && !options.max_clues;
        const auto moves = [&](const Grid& puzzle) -> std::vector<Generated> {
            result_.cut_short = run_.over() || run_.deadline().passed();
            result_.fruitless += attempts_per_hunt_step;
            if (!may_go_on()) {
                return {};
            }
            return has_free_pattern ? swaps_of(puzzle, rng)
                                    : neighbours_of(puzzle, 4 * tries_per_visit, options, rng);
        };
        Hunt hunt(starts, moves, rng.next());
        hunt.run(Hunt::work_per_second * 3, [&](Generated made) {
            if (has_free_pattern) {
                thin_out({&made, 1}, options, rng);
            }
            examine(made);
            return is_searching() ? std::optional(workspace_.work()) : std::nullopt;
        });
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
        if (!may_go_on() || !seen_.insert(made.puzzle.to_string()).second) {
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
