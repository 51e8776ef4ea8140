#include "nonogram/solve/portfolio.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/workers.hpp"

namespace gridwright::nonogram {
namespace {

/// The clauses' work for each unit of the beliefs', in eighths, after so many sweeps on a question.
/// The beliefs find most solutions sooner but can prove nothing, so the longer they fail, the less
/// they get.
std::uint64_t clause_share(const Question& question, std::uint64_t sweeps,
                           std::uint64_t sweep_work) noexcept {
    if (!question.excluded->empty()) {
        return 128;
    }
    const std::uint64_t age = std::min(sweeps * sweep_work / 3'000'000, sweeps / 300);
    return std::min<std::uint64_t>((question.assumed.empty() ? 1 : 8) + age * age / 9, 48);
}

}  // namespace

Team::Team(ClauseSearch clauses, const BeliefGraph& graph)
    : clauses_(std::move(clauses)), graph_(&graph), annealer_(graph) {}

std::optional<Team> Team::split() {
    std::optional<ClauseSearch> clauses = clauses_.split();
    if (!clauses) {
        return std::nullopt;
    }
    Team other(std::move(*clauses), *graph_);
    other.annealer_ = annealer_;
    other.planned_sweeps_ = planned_sweeps_;
    return other;
}

void Team::plan(const Question& question, int round, core::Rng& rng) {
    if (round == 0) {
        annealer_.forget();
        planned_sweeps_ = 0;
    }
    schedule_ = annealer_.plan(rng);
    allowed_ = graph_->network->values;
    for (const auto [cell, values] : question.assumed) {
        allowed_[cell] &= values;
    }
    clauses_.apply_certain(allowed_);
    if (!schedule_.reach && rng.chance(0.5)) {
        clauses_.apply_best(allowed_, static_cast<double>(1 + rng.below(7)) / 10);
    }
    const std::uint64_t sweeps = schedule_.calm_sweeps + schedule_.sweeps;
    const std::uint64_t share = clause_share(question, planned_sweeps_, graph_->sweep_work());
    planned_sweeps_ += sweeps;
    work_ = round == 0 ? 0 : sweeps * graph_->sweep_work() * share / 8;
    if (round > 0) {
        clauses_.aim_at(annealer_.sketch());
    }
}

void Team::plan_near(const Sketch& solution) {
    constexpr std::uint64_t sweeps = 500;
    work_ = sweeps * graph_->sweep_work();
    clauses_.aim_at(solution);
}

std::optional<Outcome> Team::learn(const Question& question) {
    const std::uint64_t before = clauses_.conflicts();
    const std::optional<Outcome> outcome =
        clauses_.run(question.assumed, work_, *question.deadline);
    conflicts_ += clauses_.conflicts() - before;
    return outcome;
}

std::optional<Outcome> Team::believe(const Question& question,
                                     const std::function<bool()>& abandoned) {
    const Annealing result = annealer_.run(allowed_, schedule_, *question.deadline, abandoned);
    sweeps_ += result.sweeps;
    if (question.deadline->passed()) {
        return Outcome::stopped;
    }
    const Filling& cells = annealer_.sketch().cells;
    const bool answers =
        result.solved && cells != *question.excluded && keeps_to(cells, question.assumed);
    return answers ? std::optional(Outcome::consistent) : std::nullopt;
}

void Team::add_work_to(Statistics& statistics) noexcept {
    statistics.conflicts += std::exchange(conflicts_, 0);
    statistics.sweeps += std::exchange(sweeps_, 0);
}

namespace {

/// A variable takes about 200 bytes, and the clock is not read while a team's are laid out.
constexpr std::uint64_t most_variables = 400'000;
constexpr std::size_t most_teams = 4;
constexpr int rounds_per_team = 128;

/// Lowers `number` to `bound`, unless another thread makes it lower.
void lower_to(std::atomic<std::size_t>& number, std::size_t bound) noexcept {
    for (std::size_t seen = number; bound < seen && !number.compare_exchange_weak(seen, bound);) {
    }
}

}  // namespace

bool Portfolio::can_take(const Network& region) noexcept {
    return BeliefGraph::can_take(region) && Encoding::size_for(region) <= most_variables;
}

Portfolio::Portfolio(const Network& region, const SearchContext& context)
    : region_(&region), context_(context), encoding_(region), graph_(region) {}

Outcome Portfolio::find(std::span<const Restriction> assumed) {
    if (!set_up()) {
        return Outcome::stopped;
    }
    // Branches that were refuted under other assumptions may hold solutions now.
    teams_.erase(teams_.begin() + 1, teams_.end());
    teams_.front().clauses().widen();
    return answer({assumed, &excluded_, context_.deadline});
}

Outcome Portfolio::find_other(const Filling& solution) {
    if (!set_up()) {
        return Outcome::stopped;
    }
    excluded_ = solution_ = solution;
    for (Team& team : teams_) {
        team.clauses().exclude(excluded_);
    }
    return answer({{}, &excluded_, context_.deadline});
}

std::vector<Values> Portfolio::possible_values() const {
    std::vector<Values> values = region_->values;
    for (const Team& team : teams_) {
        team.clauses().apply_certain(values);
    }
    for (CellId cell = 0; cell < excluded_.size(); ++cell) {
        values[cell] |= only(excluded_[cell]);
    }
    return values;
}

bool Portfolio::set_up() {
    if (teams_.empty()) {
        if (const std::optional<sat::Formula> formula = encoding_.write(*context_.deadline)) {
            teams_.emplace_back(ClauseSearch(encoding_, *formula), graph_);
        }
    }
    return !teams_.empty();
}

Outcome Portfolio::answer(const Question& question) {
    std::optional<Outcome> outcome;
    if (!solution_.empty()) {
        const Sketch last = sketch_of(*region_, solution_);
        for (Team& team : teams_) {
            team.plan_near(last);
        }
        outcome = play_round(question, teams_.size());
    }
    for (int round = 0; !outcome; ++round) {
        add_team(round);
        for (Team& team : teams_) {
            team.plan(question, round, rng_);
        }
        outcome = play_round(question, 2 * teams_.size());
    }
    return *outcome;
}

/// A team whose branch is refuted leaves, so the teams take turns at being split.
void Portfolio::add_team(int round) {
    const std::size_t wanted = std::min<std::size_t>(1 + round / rounds_per_team, most_teams);
    if (teams_.size() < wanted) {
        if (std::optional<Team> other = teams_[round % teams_.size()].split()) {
            teams_.push_back(std::move(*other));
        }
    }
}

std::optional<Outcome> Portfolio::play_round(const Question& question, std::size_t tasks) {
    const std::vector<std::optional<Outcome>> outcomes = run_tasks(question, tasks);
    const std::size_t count = teams_.size();
    for (Team& team : teams_) {
        team.add_work_to(*context_.statistics);
    }
    for (std::size_t task = 0; task < outcomes.size(); ++task) {
        if (outcomes[task] == Outcome::consistent) {
            solution_ = task < count ? teams_[task].clauses().solution()
                                     : teams_[task - count].sketch().cells;
        }
        if (outcomes[task] && outcomes[task] != Outcome::contradiction) {
            return outcomes[task];
        }
    }
    for (std::size_t team = count; team-- > 0;) {
        if (outcomes[team] && teams_.size() == 1) {
            return Outcome::contradiction;
        }
        if (outcomes[team]) {
            teams_.erase(teams_.begin() + static_cast<std::ptrdiff_t>(team));
        }
    }
    return std::nullopt;
}

/// Each team's clauses, then perhaps each team's beliefs. Beliefs start afresh each time, so theirs
/// are the tasks that can be dropped once an earlier one has the answer.
std::vector<std::optional<Outcome>> Portfolio::run_tasks(const Question& question,
                                                         std::size_t tasks) {
    const std::size_t count = teams_.size();
    std::vector<std::optional<Outcome>> outcomes(tasks);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> end = outcomes.size();
    const auto threads = std::min<std::size_t>(core::thread_count(context_.threads), end);
    core::run_workers(static_cast<unsigned>(threads), [&] {
        for (std::size_t task = next++; task < end; task = next++) {
            outcomes[task] =
                task < count ? teams_[task].learn(question)
                             : teams_[task - count].believe(question, [&] { return task >= end; });
            if (outcomes[task] && (outcomes[task] != Outcome::contradiction || count == 1)) {
                lower_to(end, std::max(task, count));
            }
        }
    });
    return outcomes;
}

}  // namespace gridwright::nonogram
