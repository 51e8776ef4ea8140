#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "core/random.hpp"
#include "nonogram/belief/annealer.hpp"
#include "nonogram/solve/clause_search.hpp"
#include "nonogram/solve/statistics.hpp"

namespace gridwright::nonogram {

/// What a Portfolio is asked for, and by when.
struct Question {
    std::span<const Restriction> assumed;
    /// A solution that does not count; empty if there is none.
    const Filling* excluded;
    const core::Deadline* deadline;
};

/// Clause learning and belief propagation that help each other, in rounds. The beliefs of one round
/// sketch where the clauses should look in the next. The clauses say which cells are certain, and
/// pin part of the best assignment that they reached. Within a round the two share nothing, so they
/// can run at once.
class Team {
public:
    /// The graph must outlive the team.
    Team(ClauseSearch clauses, const BeliefGraph& graph);

    /// Between rounds, hands one branch of the search to a copy.
    [[nodiscard]] std::optional<Team> split();

    /// Starts a round, numbered from 0 for each question.
    void plan(const Question& question, int round, core::Rng& rng);
    /// Starts a round in which only the clauses run, aimed at a known solution.
    void plan_near(const Sketch& solution);
    /// The two halves of a round. Each gives nothing unless it answers the question.
    [[nodiscard]] std::optional<Outcome> learn(const Question& question);
    [[nodiscard]] std::optional<Outcome> believe(const Question& question,
                                                 const std::function<bool()>& abandoned);
    /// Ends a round.
    void add_work_to(Statistics& statistics) noexcept;

    [[nodiscard]] ClauseSearch& clauses() noexcept { return clauses_; }
    [[nodiscard]] const ClauseSearch& clauses() const noexcept { return clauses_; }
    [[nodiscard]] const Sketch& sketch() const noexcept { return annealer_.sketch(); }

private:
    ClauseSearch clauses_;
    const BeliefGraph* graph_;
    Annealer annealer_;
    /// For this question so far.
    std::uint64_t planned_sweeps_ = 0;
    // The plan.
    std::uint64_t work_ = 0;
    std::vector<Values> allowed_;
    Schedule schedule_{};
    // Not yet in the statistics.
    std::uint64_t conflicts_ = 0;
    std::uint64_t sweeps_ = 0;
};

/// What the searches of one call share.
struct SearchContext {
    const core::Deadline* deadline;
    Statistics* statistics;
    /// 0 means one for each core.
    unsigned threads = 1;
};

/// The strong search, for one region. It starts with one Team, and as a question proves hard splits
/// the search among more. A round's tasks have a fixed order and budgets of work, and the first
/// that finds a solution wins, so the answer does not depend on how many threads run them.
class Portfolio {
public:
    /// Whether the region's clauses fit the memory that we allow them.
    [[nodiscard]] static bool can_take(const Network& region) noexcept;

    /// The network must be one of `regions_of` that it can take, and outlive the portfolio.
    Portfolio(const Network& region, const SearchContext& context);
    Portfolio(const Portfolio&) = delete;
    Portfolio& operator=(const Portfolio&) = delete;

    /// Looks for a solution that keeps to `assumed`, first near the last one. The restrictions must
    /// leave each cell a value.
    [[nodiscard]] Outcome find(std::span<const Restriction> assumed = {});
    /// Looks for a solution other than this one, which no later call finds either. Call it once,
    /// and not after a search under assumptions.
    [[nodiscard]] Outcome find_other(const Filling& solution);
    /// The last one found.
    [[nodiscard]] const Filling& solution() const noexcept { return solution_; }
    /// By cell, the values that solutions may still give it.
    [[nodiscard]] std::vector<Values> possible_values() const;

private:
    [[nodiscard]] bool set_up();
    [[nodiscard]] Outcome answer(const Question& question);
    void add_team(int round);
    [[nodiscard]] std::optional<Outcome> play_round(const Question& question, std::size_t tasks);
    [[nodiscard]] std::vector<std::optional<Outcome>> run_tasks(const Question& question,
                                                                std::size_t tasks);

    const Network* region_;
    SearchContext context_;
    Encoding encoding_;
    BeliefGraph graph_;
    std::vector<Team> teams_;
    core::Rng rng_{0};
    Filling solution_;
    Filling excluded_;
};

}  // namespace gridwright::nonogram
