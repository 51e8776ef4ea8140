#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "sudoku/search/clues/weights.hpp"

namespace gridwright::sudoku::search {

/// Depth-first search in which each round sweeps the top sixteen nodes of the stack at once. The
/// nodes share no solution.
class LaneSearch {
public:
    using Node = std::vector<Mask>;

    /// The network must outlive it. With `rng`, guesses take a random digit.
    LaneSearch(const Network& network, Sweep sweep, core::Rng* rng = nullptr);

    /// Leaves only this node on the stack, and keeps the weights.
    void restart(const Node& root);
    /// Goes on with the same variables under other rules, and starts the weights afresh.
    void use(const Network& network);
    /// The stack must not be empty. Adds to `solutions` the nodes that turn out to be such.
    void run_round(std::vector<Node>& solutions);
    /// Removes the lowest node, which has about the most below it, for another search to take.
    [[nodiscard]] Node give_away();

    [[nodiscard]] std::size_t size() const noexcept { return guesses_.size(); }
    /// A rough share of the root that is left, as if each digit of a cell were as much work.
    [[nodiscard]] float share_left() const noexcept;

private:
    /// How a node came about.
    struct Guess {
        int cell;
        float share;
    };

    /// Below the stack lie dead nodes, to fill the lanes with.
    [[nodiscard]] Mask* node(std::ptrdiff_t index) noexcept {
        return &nodes_[(index + sweep_lanes) * width_];
    }
    Mask* push(const Mask* digits, Guess guess);
    void branch(const Mask* digits, int cell, Mask digit, float share);

    const Network* network_;
    Sweep sweep_;
    core::Rng* rng_;
    std::size_t width_;
    Weights weights_;
    Preferences preferences_;
    /// Dead ends since the preferences were written.
    int new_dead_ends_ = 0;
    std::vector<Mask> nodes_;
    std::vector<Guess> guesses_;
    /// The nodes after a sweep, and then its scratch.
    std::vector<Mask> swept_;
};

[[nodiscard]] std::vector<Digits> digits_of(std::span<const Mask> cells);

}  // namespace gridwright::sudoku::search
