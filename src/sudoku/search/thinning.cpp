#include "sudoku/search/thinning.hpp"
#include <algorithm>

namespace gridwright::sudoku::search {

Thinning::Thinning(Walk& walk, std::span<const Digits> puzzle, std::span<const Digits> solution)
    : walk_(walk),
      puzzle_(puzzle.begin(), puzzle.end()),
      solution_(solution.begin(), solution.end()),
      other_solution_(solution.size()) {}

bool Thinning::relax(std::span<const std::uint16_t> cells, Digits digits) {
    // A second solution must use a new candidate, and each search rules that out for one more cell.
    trial_ = puzzle_;
    for (const int cell : cells) {
        trial_[cell] = Digits::from_bits(digits.bits() & ~puzzle_[cell].bits());
        walk_.start(trial_, solution_);
        if (walk_.next(other_solution_) != Step::exhausted) {
            return false;
        }
        trial_[cell] = Digits::from_bits(digits.bits() | puzzle_[cell].bits());
    }
    puzzle_.swap(trial_);
    return true;
}

namespace {

/// Only pairs ever come from the absence of a clue.
bool adds_nothing(const Rules& fewer, const Rules& rules) {
    const Primitives& now = Geometry::of(fewer).primitives();
    const Primitives& before = Geometry::of(rules).primitives();
    return std::ranges::all_of(now.pairs, [&](const Primitives::Pair& pair) {
        return std::ranges::any_of(before.pairs, [&](const Primitives::Pair& old) {
            return old.first == pair.first && old.second == pair.second &&
                   before.relations[old.relation] == now.relations[pair.relation];
        });
    });
}

}  // namespace

Rules without_needless(Rules rules, bool any_kind, core::Rng* rng, const core::Deadline& deadline,
                       const std::function<bool(const Rules&)>& suffices) {
    std::vector<Constraint> order(rules.constraints().begin(), rules.constraints().end());
    if (rng != nullptr) {
        rng->shuffle(order);
    }
    for (const bool has_cells : {false, true}) {
        for (const Constraint& constraint : order) {
            if (constraint.cells.empty() == has_cells || !(has_cells || any_kind) ||
                deadline.passed()) {
                continue;
            }
            std::vector<Constraint> rest(rules.constraints().begin(), rules.constraints().end());
            std::erase(rest, constraint);
            if (Rules fewer = rules.with_only(rest);
                adds_nothing(fewer, rules) && suffices(fewer)) {
                rules = std::move(fewer);
            }
        }
    }
    return rules;
}

}  // namespace gridwright::sudoku::search
