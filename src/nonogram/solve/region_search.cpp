#include "nonogram/solve/region_search.hpp"

#include <utility>

#include "nonogram/belief/beliefs.hpp"
#include "nonogram/network/walk.hpp"
#include "nonogram/solve/swap.hpp"

namespace gridwright::nonogram {

RegionSearch::RegionSearch(const Network& region, const Effort& effort, std::span<const Cell> board)
    : region_(&region), effort_(effort) {
    if (board[region.places.back()] != Cell::unknown) {
        for (CellId cell = 0; cell < region.values.size(); ++cell) {
            first_.push_back(region.is_constant(cell)
                                 ? static_cast<Value>(cell)
                                 : static_cast<Value>(board[region.places[cell]]));
        }
        found_ = first_;
    }
}

std::optional<Outcome> RegionSearch::find_first(Depth depth) {
    if (!first_.empty()) {
        return Outcome::consistent;
    }
    const std::optional<Outcome> outcome = find(depth);
    if (outcome == Outcome::consistent) {
        first_ = found_;
    }
    return outcome;
}

bool RegionSearch::find_second_nearby() {
    std::optional<Filling> other = swap_corners(*region_, first_, *effort_.deadline);
    if (other) {
        found_ = std::move(*other);
    }
    return other.has_value();
}

std::optional<Outcome> RegionSearch::find_second(Depth depth) {
    const std::optional<Outcome> outcome = find(depth);
    is_unique_ = outcome == Outcome::contradiction;
    return outcome;
}

void RegionSearch::paint_solution(std::span<Cell> board) const noexcept {
    region_->paint(found_, board);
}

void RegionSearch::paint_certain(std::span<Cell> board) const {
    if (is_unique_) {
        region_->paint(first_, board);
    } else if (portfolio_) {
        region_->paint_decided(portfolio_->possible_values(), board);
    }
}

/// A solution other than the first, if there is one.
std::optional<Outcome> RegionSearch::find(Depth depth) {
    std::uint64_t dead_ends = 4;
    std::optional<Outcome> outcome = walk(dead_ends);
    if (depth == Depth::quick) {
        return outcome || !first_.empty() ? outcome : anneal_once(0);
    }
    if (!outcome && Portfolio::can_take(*region_)) {
        return ask_portfolio();
    }
    // Without clauses, only the walk can prove anything.
    for (std::uint64_t round = 1; !outcome; ++round) {
        outcome = anneal_once(round);
        outcome = outcome ? outcome : walk(dead_ends *= 4);
    }
    return outcome;
}

std::optional<Outcome> RegionSearch::walk(std::uint64_t dead_ends) {
    Walk walk(*region_, *effort_.deadline);
    walk.follow(first_);
    std::optional<Outcome> outcome = walk.next(dead_ends);
    if (outcome == Outcome::consistent && !first_.empty()) {
        outcome = walk.next(dead_ends);
    }
    if (outcome == Outcome::consistent) {
        found_ = walk.solution();
    }
    effort_.statistics->guesses += walk.guesses();
    return outcome;
}

std::optional<Outcome> RegionSearch::anneal_once(std::uint64_t seed) {
    if (!BeliefGraph::can_take(*region_)) {
        return std::nullopt;
    }
    const BeliefGraph graph(*region_);
    Beliefs beliefs(graph);
    const Schedule schedule{
        .seed = seed, .sweeps = 100, .reinforcement = 0.5F, .damping = 0, .noise = 0.3F};
    const Annealing result = anneal(beliefs, region_->values, schedule, *effort_.deadline);
    effort_.statistics->sweeps += result.sweeps;
    if (result.solved && beliefs.filling() != first_) {
        found_ = beliefs.filling();
        return Outcome::consistent;
    }
    return effort_.deadline->passed() ? std::optional(Outcome::stopped) : std::nullopt;
}

Outcome RegionSearch::ask_portfolio() {
    if (!portfolio_) {
        portfolio_ = std::make_unique<Portfolio>(*region_, effort_);
    }
    const Outcome outcome = first_.empty() ? portfolio_->find() : portfolio_->find_other(first_);
    if (outcome == Outcome::consistent) {
        found_ = portfolio_->solution();
    }
    return outcome;
}

}  // namespace gridwright::nonogram
