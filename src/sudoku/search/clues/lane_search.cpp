#include "sudoku/search/clues/lane_search.hpp"

#include <algorithm>

namespace gridwright::sudoku::search {
namespace {

/// A node in which a sweep still changed this many variables is swept again before any guess. Idle
/// lanes cost nothing, so while there are many, guesses come sooner.
constexpr int restless_changes = 2;
constexpr int restless_changes_when_idle = 10;
constexpr int dead_ends_between_preferences = 32;

}  // namespace

LaneSearch::LaneSearch(const Network& network, Sweep sweep, core::Rng* rng)
    : network_(&network),
      sweep_(sweep),
      rng_(rng),
      width_(network.allowed.size()),
      weights_(network),
      nodes_(3 * width_ * sweep_lanes),
      swept_(4 * width_ * sweep_lanes) {
    weights_.write(network.side, preferences_);
    guesses_.reserve(std::size_t{4} * sweep_lanes);
}

void LaneSearch::restart(const Node& root) {
    guesses_.clear();
    push(root.data(), {0, 1});
}

void LaneSearch::use(const Network& network) {
    network_ = &network;
    weights_ = Weights(network);
    weights_.write(network.side, preferences_);
}

void LaneSearch::run_round(std::vector<Node>& solutions) {
    const std::ptrdiff_t first = std::ssize(guesses_) - sweep_lanes;
    const auto first_lane = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, -first));
    SweepResults results;
    sweep_(*network_, preferences_, node(first), swept_.data(),
           swept_.data() + sweep_lanes * width_, results);

    std::array<Guess, sweep_lanes> guesses;
    std::ranges::copy(std::span(guesses_).last(sweep_lanes - first_lane), &guesses[first_lane]);
    guesses_.resize(std::max<std::ptrdiff_t>(0, first));
    for (std::size_t lane = first_lane; lane < sweep_lanes; ++lane) {
        if (results.is_dead[lane] != 0) {
            weights_.blame_guess(guesses[lane].cell);
            if (results.failed_rule[lane] != 0) {
                weights_.blame_rule(*network_, network_->rules[results.failed_rule[lane] - 1],
                                    results.failed_digits[lane], node(first) + lane * width_);
            }
            weights_.age();
            ++new_dead_ends_;
        }
    }
    for (std::size_t lane = first_lane; lane < sweep_lanes; ++lane) {
        const Mask* const digits = &swept_[lane * width_];
        if (results.is_dead[lane] != 0) {
            continue;
        }
        if (results.digit[lane] == 0 && results.changes[lane] == 0) {
            solutions.emplace_back(digits, digits + network_->cell_count);
        } else if (results.digit[lane] == 0 ||
                   results.changes[lane] >= (first_lane > sweep_lanes / 2
                                                 ? restless_changes_when_idle
                                                 : restless_changes)) {
            push(digits, guesses[lane]);
        } else {
            branch(digits, results.cell[lane], results.digit[lane], guesses[lane].share);
        }
    }
    if (new_dead_ends_ >= dead_ends_between_preferences) {
        new_dead_ends_ = 0;
        weights_.write(network_->side, preferences_);
    }
}

LaneSearch::Node LaneSearch::give_away() {
    Node lowest(node(0), node(1));
    std::copy(node(1), node(std::ssize(guesses_) - 1) + width_, node(0));
    guesses_.erase(guesses_.begin());
    return lowest;
}

float LaneSearch::share_left() const noexcept {
    float left = 0;
    for (const Guess& guess : guesses_) {
        left += guess.share;
    }
    return left;
}

Mask* LaneSearch::push(const Mask* digits, Guess guess) {
    if (nodes_.size() < (guesses_.size() + sweep_lanes + 1) * width_) {
        nodes_.resize(2 * nodes_.size());
    }
    guesses_.push_back(guess);
    Mask* const top = node(std::ssize(guesses_) - 1);
    std::copy_n(digits, width_, top);
    return top;
}

/// The node with the digit goes on top of the one without it.
void LaneSearch::branch(const Mask* digits, int cell, Mask digit, float share) {
    const int ways = core::count_bits(digits[cell]);
    if (rng_ != nullptr) {
        digit = only(*std::next(Digits::from_bits(digits[cell]).begin(), rng_->below(ways)));
    }
    const float own = share / static_cast<float>(ways);
    push(digits, {cell, share - own})[cell] ^= digit;
    push(digits, {cell, own})[cell] = digit;
}

std::vector<Digits> digits_of(std::span<const Mask> cells) {
    std::vector<Digits> digits(cells.size());
    std::ranges::transform(cells, digits.begin(), Digits::from_bits);
    return digits;
}

}  // namespace gridwright::sudoku::search
