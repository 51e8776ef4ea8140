#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "sat/formula.hpp"
#include "sat/learner.hpp"
#include "sat/propagator.hpp"

namespace gridwright::sat {

/// Variables by how often they took part in recent conflicts: a heap of scores that fade.
class Activity {
public:
    /// Starts with every variable waiting, the lowest first.
    explicit Activity(std::uint32_t variable_count);

    /// Adds to a variable's score what `conflicts` conflicts would add now.
    void bump(std::uint32_t variable, double conflicts) noexcept;
    /// Makes all scores so far worth `share` of what they were.
    void fade(double share) noexcept;

    [[nodiscard]] std::uint32_t top() const noexcept { return heap_.front(); }
    void pop() noexcept;
    /// Lets a variable wait again, unless it does.
    void restore(std::uint32_t variable) {
        if (places_[variable] == absent) {
            heap_.push_back(variable);
            rise(variable, static_cast<std::uint32_t>(heap_.size() - 1));
        }
    }
    [[nodiscard]] double score(std::uint32_t variable) const noexcept { return scores_[variable]; }

private:
    static constexpr std::uint32_t absent = ~std::uint32_t{0};

    void rise(std::uint32_t variable, std::uint32_t place) noexcept;

    std::vector<double> scores_;
    std::vector<std::uint32_t> heap_;
    std::vector<std::uint32_t> places_;
    double step_ = 1;
};

enum class Answer : std::uint8_t { satisfiable, unsatisfiable, unknown };

/// How one call searches.
struct Tactics {
    /// How much `work` the call may add before it answers `unknown`.
    std::uint64_t work = std::numeric_limits<std::uint64_t>::max();
    /// Literals that hold for this call alone.
    std::span<const Literal> assumptions = {};
    /// Guess the preferred values every time, in place of the values that variables last had.
    bool loyal = false;
    /// What a conflict leaves of the variables' scores. Less keeps the search in one place.
    double fade = 0.95;
    /// Restarts follow Luby's sequence in units of this many conflicts. With 0 they come whenever
    /// recent clauses are worse than usual.
    std::uint32_t restart_unit = 0;
    /// With a `restart_unit` of 0, the fewest conflicts between two restarts.
    std::uint32_t restart_gap = 4;
    /// So much searching pays for one unit of work on shortening learnt clauses.
    std::uint32_t work_per_vivifying = 4;
    /// The variables below this one earn less from a conflict, and so are guessed later.
    std::uint32_t minor_variables = 0;
    /// See `Solver::best`.
    bool keep_best = false;
};

/// Conflict-driven clause learning, made for many small formulas: setting up takes a few
/// allocations and no preprocessing. Its steps depend on its calls alone, and not on the clock.
class Solver {
public:
    explicit Solver(const Formula& formula);

    /// Adds a clause for good, under the rules of `Formula::add`.
    void add(std::span<const Literal> clause);
    /// Makes this the value that its variable is given first. The default is false.
    void prefer(Literal literal) noexcept {
        preferred_[literal.variable()] = last_values_[literal.variable()] = literal;
    }
    /// Moves a variable up the order of guesses as far as this many conflicts would.
    void favour(Literal literal, double conflicts) noexcept {
        activity_.bump(literal.variable(), conflicts);
    }

    /// `unsatisfiable` may rest on the assumptions. What was learnt stays for later calls.
    [[nodiscard]] Answer solve(const core::Deadline& deadline, const Tactics& tactics = {});
    /// After `satisfiable`, and until the next `add` or `solve`, a literal's value in the model.
    [[nodiscard]] bool holds(Literal literal) const noexcept { return state_.is_true(literal); }

    /// The literals known to be true in every model, in the order of their discovery.
    [[nodiscard]] std::span<const Literal> certain() const noexcept {
        return state_.trail().first(state_.end_of_level(0));
    }
    /// The longest assignment without a conflict that the last call reached, in the order made.
    /// Kept only with `Tactics::keep_best`.
    [[nodiscard]] std::span<const Literal> best() const noexcept { return best_; }
    /// After `unknown`, the first guess past the assumptions, if the call ended with one.
    [[nodiscard]] std::optional<Literal> first_guess() const noexcept { return first_guess_; }

    /// In units of a few nanoseconds.
    [[nodiscard]] std::uint64_t work() const noexcept { return state_.work(); }
    [[nodiscard]] std::uint64_t conflicts() const noexcept { return conflicts_; }

private:
    void learn(const Tactics& tactics);
    [[nodiscard]] bool wants_restart(const Tactics& tactics) const noexcept;
    void restart(const Tactics& tactics);
    void keep_up(const Tactics& tactics);
    [[nodiscard]] std::optional<Literal> next_guess(const Tactics& tactics) noexcept;
    void backtrack(std::uint32_t level);

    Propagator state_;
    Learner learner_;
    Activity activity_;
    std::vector<Literal> preferred_;
    std::vector<Literal> last_values_;
    std::vector<Literal> scratch_;
    std::vector<Literal> best_;
    std::optional<Literal> first_guess_;
    bool refuted_ = false;
    std::uint64_t conflicts_ = 0;
    std::uint64_t last_restart_ = 0;
    std::uint64_t restarts_ = 0;
    std::uint64_t last_upkeep_ = 0;
    std::uint64_t upkeeps_ = 0;
    std::uint64_t work_at_upkeep_ = 0;
    // Moving averages of the glue of learnt clauses, in fixed point.
    std::int64_t recent_glue_ = 0;
    std::int64_t usual_glue_ = 0;
};

}  // namespace gridwright::sat
