#pragma once

#include <array>
#include <vector>

#include "sudoku/search/clues/sweep.hpp"

namespace gridwright::sudoku::search {

/// How often each cell and each digit has lately had a part in a dead end. Guessing at the heaviest
/// keeps a search in the hard part of a puzzle.
class Weights {
public:
    /// A cell starts with a share of each rule that it is in.
    explicit Weights(const Network& network);

    /// `node` is as it was before the sweep in which `rule` failed.
    void blame_rule(const Network& network, const Network::Rule& rule, Mask digits,
                    const Mask* node) noexcept;
    void blame_guess(int cell) noexcept { cells_[cell] += step_; }
    /// Call it after each dead end, so that the old ones fade.
    void age() noexcept;

    void write(int side, Preferences& preferences) const noexcept;

private:
    std::vector<float> cells_;
    std::array<float, largest_variant_side> digits_{};
    /// What the next dead end adds.
    float step_ = 1;
};

}  // namespace gridwright::sudoku::search
