#include "sudoku/search/searcher.hpp"

#include <algorithm>

#include "sudoku/search/beliefs.hpp"
#include "sudoku/search/learning.hpp"
#include "sudoku/search/matchings.hpp"
#include "sudoku/search/singles.hpp"

namespace gridwright::sudoku::search {

void Searcher::load(std::span<const Digits> puzzle, std::span<const Digits> near) {
    cells_.resize(puzzle.size());
    std::ranges::transform(puzzle, cells_.begin(), &Digits::bits);
    if (!apply_singles(geometry(), cells_)) {
        backtracker_.cut_to(0);
        return;
    }
    cover_.load(geometry(), cells_);
    backtracker_.start();
    if (!near.empty()) {
        std::ranges::transform(cover_.options(), backtracker_.odds().begin(), [&](auto option) {
            return near[option.cell].bits() == option.digit_bit ? 1.0F : 0.0F;
        });
    }
}

Step Searcher::find(std::span<Digits> solution) {
    limit_ = backtracker_.work() + effort_.budget;
    Step step = Step::exhausted;
    while (step == Step::exhausted && backtracker_.size() > 0) {
        step = search_top();
    }
    if (step == Step::found) {
        cover_.write(backtracker_.top(), cells_);
        std::ranges::transform(cells_, solution.begin(), Digits::from_bits);
        backtracker_.cut_to(backtracker_.size() - 1);
    }
    return step;
}

/// No solution has yet come from the top node, so any means may search it again from its start.
Step Searcher::search_top() {
    floor_ = backtracker_.size() - 1;
    origin_.assign(backtracker_.top().begin(), backtracker_.top().end());
    const Step step = backtrack(effort_.plain * cover_.options().size() + 1);
    return step == Step::interrupted && can_go_on() ? search_informed() : step;
}

Step Searcher::search_informed() {
    return_to_origin();
    cover_.write(origin_, cells_);
    if (!apply_matchings(geometry(), cells_)) {
        backtracker_.cut_to(floor_);
        return Step::exhausted;
    }
    backtracker_.narrow_top(cells_);
    std::ranges::copy(backtracker_.top(), origin_.begin());
    backtracker_.odds() = estimate_odds(cover_, origin_);
    const Step step = backtrack(effort_.informed * cover_.options().size());
    return step == Step::interrupted && can_go_on() ? take_turns() : step;
}

/// Each of the two resumes where it stopped.
Step Searcher::take_turns() {
    Learning learning(cover_, origin_, backtracker_.odds());
    for (;;) {
        const std::uint64_t work = std::min(effort_.turn, limit_ - backtracker_.work());
        limit_ -= work;
        const Step learnt = learning.advance(work, deadline_);
        if (learnt == Step::exhausted) {
            backtracker_.cut_to(floor_);
            return learnt;
        }
        if (learnt == Step::found) {
            return follow(learning);
        }
        const Step step = backtrack(3 * effort_.turn);
        if (step != Step::interrupted || !can_go_on()) {
            return step;
        }
    }
}

/// Backtracking goes straight to the learner's solution, and stacks all that it passes.
Step Searcher::follow(const Learning& learning) {
    for (std::size_t option = 0; option < cover_.options().size(); ++option) {
        backtracker_.odds()[option] = learning.has(option) ? 1 : 0;
    }
    return_to_origin();
    return backtracker_.advance(floor_, Effort::unlimited);
}

Step Searcher::backtrack(std::uint64_t work) {
    return backtracker_.advance(floor_, std::min(limit_, backtracker_.work() + work));
}

bool Searcher::can_go_on() const {
    return backtracker_.work() < limit_ && !deadline_.passed();
}

void Searcher::return_to_origin() {
    backtracker_.cut_to(floor_);
    std::ranges::copy(origin_, backtracker_.push().begin());
}

}  // namespace gridwright::sudoku::search
