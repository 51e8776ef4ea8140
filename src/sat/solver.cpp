#include "sat/solver.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "sat/upkeep.hpp"

namespace gridwright::sat {

Activity::Activity(std::uint32_t variable_count) : scores_(variable_count), heap_(variable_count) {
    std::iota(heap_.begin(), heap_.end(), 0);
    places_ = heap_;
}

void Activity::bump(std::uint32_t variable, double conflicts) noexcept {
    scores_[variable] += conflicts * step_;
    if (places_[variable] != absent) {
        rise(variable, places_[variable]);
    }
}

void Activity::fade(double share) noexcept {
    constexpr double too_large = 0x1p400;
    step_ /= share;
    if (step_ > too_large) {
        step_ /= too_large;
        for (double& score : scores_) {
            // Subnormal numbers are slow, so the oldest scores drop to zero at once.
            score = score * too_large < 1 ? 0 : score / too_large;
        }
    }
}

void Activity::pop() noexcept {
    places_[heap_.front()] = absent;
    const std::uint32_t last = heap_.back();
    heap_.pop_back();
    if (heap_.empty()) {
        return;
    }
    std::uint32_t place = 0;
    for (std::uint32_t child = 1; child < heap_.size(); child = 2 * place + 1) {
        if (child + 1 < heap_.size()) {
            child += scores_[heap_[child + 1]] > scores_[heap_[child]] ? 1 : 0;
        }
        if (scores_[heap_[child]] <= scores_[last]) {
            break;
        }
        heap_[place] = heap_[child];
        places_[heap_[place]] = place;
        place = child;
    }
    heap_[place] = last;
    places_[last] = place;
}

void Activity::rise(std::uint32_t variable, std::uint32_t place) noexcept {
    while (place > 0 && scores_[heap_[(place - 1) / 2]] < scores_[variable]) {
        heap_[place] = heap_[(place - 1) / 2];
        places_[heap_[place]] = place;
        place = (place - 1) / 2;
    }
    heap_[place] = variable;
    places_[variable] = place;
}

namespace {

constexpr std::uint64_t work_between_clock_readings = 200'000;
// In conflicts.
constexpr std::uint64_t first_upkeep = 1000;
constexpr std::uint64_t upkeep_growth = 50;

/// 1, 1, 2, 1, 1, 2, 4, ... for an index from 0.
std::uint64_t luby(std::uint64_t index) noexcept {
    std::uint64_t position = index + 1;
    while (!std::has_single_bit(position + 1)) {
        position -= std::bit_floor(position) - 1;
    }
    return (position + 1) / 2;
}

/// Over the last `span` values or so, and exactly the mean while there are fewer.
void update_average(std::int64_t& average, std::uint32_t value, std::uint64_t count,
                    std::uint64_t span) noexcept {
    average +=
        ((std::int64_t{value} << 24) - average) / static_cast<std::int64_t>(std::min(count, span));
}

}  // namespace

Solver::Solver(const Formula& formula)
    : state_(formula), learner_(formula.variable_count()), activity_(formula.variable_count()) {
    preferred_.reserve(formula.variable_count());
    for (std::uint32_t variable = 0; variable < formula.variable_count(); ++variable) {
        preferred_.push_back(~Literal::of(variable));
    }
    last_values_ = preferred_;
    for (std::span<const Literal> rest = formula.others(); !rest.empty();) {
        const std::size_t size = std::ranges::find(rest, never) - rest.begin();
        add(rest.first(size));
        rest = rest.subspan(size + 1);
    }
}

void Solver::add(std::span<const Literal> clause) {
    backtrack(0);
    scratch_.clear();
    for (const Literal literal : clause) {
        if (state_.is_true(literal)) {
            return;
        }
        if (state_.is_open(literal)) {
            scratch_.push_back(literal);
        }
    }
    if (scratch_.empty()) {
        refuted_ = true;
    } else if (scratch_.size() == 1) {
        state_.imply(scratch_.front(), {});
    } else {
        state_.clauses().add(scratch_, {});
    }
}

Answer Solver::solve(const core::Deadline& deadline, const Tactics& tactics) {
    backtrack(0);
    best_.clear();
    first_guess_.reset();
    const std::uint64_t start = work();
    std::uint64_t next_reading = start;
    while (!refuted_) {
        if (!state_.propagate()) {
            learn(tactics);
            continue;
        }
        if (work() >= next_reading) {
            if (work() - start >= tactics.work || deadline.passed()) {
                if (const auto assumed = static_cast<std::uint32_t>(tactics.assumptions.size());
                    state_.level() > assumed) {
                    first_guess_ = state_.trail()[state_.end_of_level(assumed)];
                }
                backtrack(0);
                return Answer::unknown;
            }
            next_reading =
                work() + std::min(work_between_clock_readings, tactics.work - (work() - start));
        }
        if (conflicts_ - last_upkeep_ >= first_upkeep + upkeep_growth * upkeeps_) {
            keep_up(tactics);
        } else if (wants_restart(tactics)) {
            restart(tactics);
        } else if (const std::optional<Literal> guess = next_guess(tactics); !guess) {
            return Answer::satisfiable;
        } else if (state_.is_false(*guess)) {
            break;  // an assumption
        } else {
            state_.decide(*guess);
        }
    }
    return Answer::unsatisfiable;
}

void Solver::learn(const Tactics& tactics) {
    if (state_.level() == 0) {
        refuted_ = true;
        return;
    }
    ++conflicts_;
    if (const std::uint32_t sound = state_.end_of_level(state_.level() - 1);
        tactics.keep_best && sound > best_.size()) {
        best_.assign(state_.trail().begin(), state_.trail().begin() + sound);
    }
    learner_.analyse(state_);
    for (const Literal literal : learner_.involved()) {
        activity_.bump(literal.variable(), literal.variable() < tactics.minor_variables ? 0.3 : 1);
    }
    activity_.fade(tactics.fade);
    update_average(recent_glue_, learner_.glue(), conflicts_, 32);
    update_average(usual_glue_, learner_.glue(), conflicts_, 16384);

    const std::span<const Literal> clause = learner_.clause();
    if (clause.size() == 1) {
        backtrack(0);
        state_.imply(clause[0], {});
    } else {
        backtrack(state_.origin(clause[1]).level);
        state_.imply(clause[0],
                     Reason::of(state_.clauses().add(clause, fresh_rating(learner_.glue()))));
    }
}

bool Solver::wants_restart(const Tactics& tactics) const noexcept {
    const std::uint64_t since = conflicts_ - last_restart_;
    if (tactics.restart_unit > 0) {
        return since >= tactics.restart_unit && since >= tactics.restart_unit * luby(restarts_);
    }
    return since >= tactics.restart_gap && recent_glue_ > usual_glue_ + usual_glue_ / 10;
}

/// Keeps the decisions that would be made again at once.
void Solver::restart(const Tactics& tactics) {
    last_restart_ = conflicts_;
    ++restarts_;
    auto level = static_cast<std::uint32_t>(tactics.assumptions.size());
    const std::optional<Literal> next = level < state_.level() ? next_guess(tactics) : std::nullopt;
    if (!next) {
        return;
    }
    const double threshold = activity_.score(next->variable());
    while (level < state_.level() &&
           activity_.score(state_.trail()[state_.end_of_level(level)].variable()) > threshold) {
        ++level;
    }
    backtrack(level);
}

void Solver::keep_up(const Tactics& tactics) {
    constexpr std::uint64_t most_vivifying = 10'000'000;  // the clock is not read meanwhile
    backtrack(0);
    refuted_ = !vivify(
        state_, std::min((work() - work_at_upkeep_) / tactics.work_per_vivifying, most_vivifying));
    if (!refuted_) {
        reduce(state_);
    }
    ++upkeeps_;
    last_upkeep_ = conflicts_;
    work_at_upkeep_ = work();
}

std::optional<Literal> Solver::next_guess(const Tactics& tactics) noexcept {
    if (state_.level() < tactics.assumptions.size()) {
        return tactics.assumptions[state_.level()];
    }
    if (state_.trail().size() == state_.variable_count()) {
        return std::nullopt;
    }
    while (!state_.is_open(Literal::of(activity_.top()))) {
        activity_.pop();
        state_.add_work(16);
    }
    return (tactics.loyal ? preferred_ : last_values_)[activity_.top()];
}

void Solver::backtrack(std::uint32_t level) {
    for (const Literal literal : state_.trail().subspan(state_.end_of_level(level))) {
        last_values_[literal.variable()] = literal;
        activity_.restore(literal.variable());
    }
    state_.undo_to(level);
}

}  // namespace gridwright::sat
