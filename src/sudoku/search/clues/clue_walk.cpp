#include "sudoku/search/clues/clue_walk.hpp"

#include <algorithm>

#include "sudoku/search/clues/learner.hpp"

namespace gridwright::sudoku::search {
namespace {

constexpr std::size_t most_remembered = 16;
constexpr std::uint64_t first_restart = 800'000;
constexpr std::uint64_t last_restart = 200'000'000;

}  // namespace

ClueWalk::ClueWalk(const Rules& rules, const core::Deadline& deadline, const ClueEffort& effort,
                   core::Rng* rng)
    : Walk(rules), deadline_(deadline), effort_(effort), rng_(rng), plain_(geometry(), false) {}

ClueWalk::~ClueWalk() = default;

void ClueWalk::load(std::span<const Digits> puzzle, std::span<const Digits> /*near*/) {
    root_ = plain_.allowed;
    for (std::size_t cell = 0; cell < puzzle.size(); ++cell) {
        root_[cell] &= static_cast<Mask>(puzzle[cell].bits());
    }
    network_ = &plain_;
    search_.emplace(plain_, sweep_for(effort_.isa), rng_).restart(root_);
    waiting_.clear();
    given_.clear();
    learner_.reset();
    is_over_ = false;
    work_ = next_clock_reading_ = 0;
    next_restart_ = effort_.plain;
    next_turn_ = effort_.before_learning * (geometry().primitives().sums.empty() ? 1 : 4);
}

Step ClueWalk::find(std::span<Digits> solution) {
    return find_until(work_ + effort_.budget, solution);
}

Step ClueWalk::find_until(std::uint64_t work, std::span<Digits> solution) {
    while (!take_new(solution)) {
        if (is_over_ || search_->size() == 0) {
            return Step::exhausted;
        }
        if (work_ >= next_clock_reading_) {
            if (deadline_.passed()) {
                return Step::interrupted;
            }
            next_clock_reading_ = work_ + work_between_clock_readings;
        }
        if (work_ >= work) {
            return Step::interrupted;
        }
        if (work_ >= next_restart_) {
            review();
        }
        if (work_ >= next_turn_ && remembers_all()) {
            prepare_learner();
            is_over_ = !learn_for_a_turn(waiting_);
        } else {
            search_->run_round(waiting_);
            work_ += network_->cost;
        }
    }
    return Step::found;
}

bool ClueWalk::take_new(std::span<Digits> solution) {
    for (; !waiting_.empty(); waiting_.pop_back()) {
        const Node& found = waiting_.back();
        if (given_.contains(found)) {
            continue;
        }
        std::ranges::transform(found, solution.begin(), Digits::from_bits);
        if (remembers_all()) {
            given_.insert(found);
            if (learner_) {
                learner_->exclude(found);
            }
        }
        waiting_.pop_back();
        return true;
    }
    return false;
}

/// The first guesses were made knowing least. So a search that has hardly got anywhere starts
/// again, with the weights that it has learnt.
void ClueWalk::review() {
    const bool was_plain = network_ == &plain_;
    if (was_plain) {
        network_ = thorough_ ? &*thorough_ : &thorough_.emplace(geometry(), true);
        search_->use(*network_);
    }
    if (remembers_all() && search_->share_left() > (was_plain ? 0.5F : 0.9F)) {
        search_->restart(root_);
    }
    next_restart_ =
        work_ < last_restart ? std::max(2 * work_, first_restart) : ClueEffort::unlimited;
}

void ClueWalk::prepare_learner() {
    if (!learner_) {
        learner_ = std::make_unique<Learner>(geometry(), root_);
        for (const Node& solution : given_) {
            learner_->exclude(solution);
        }
    }
}

/// Sums make poor clauses, so under rules with sums the learner gets a smaller share of the work.
bool ClueWalk::learn_for_a_turn(std::vector<Node>& solutions) {
    const std::uint64_t stretch = std::max<std::uint64_t>(work_ / 4, 1000);
    next_turn_ = work_ + stretch;
    return learner_->search(stretch / (geometry().primitives().sums.empty() ? 3 : 12), deadline_,
                            solutions);
}

bool ClueWalk::remembers_all() const noexcept {
    return given_.size() < most_remembered;
}

}  // namespace gridwright::sudoku::search
