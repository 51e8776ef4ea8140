#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "sudoku/search/walk.hpp"

namespace gridwright::sudoku::search {

/// Takes clues from a puzzle for as long as it keeps its one solution.
class Thinning {
public:
    /// `solution` must be the only one of `puzzle`. The walk must outlive this.
    Thinning(Walk& walk, std::span<const Digits> puzzle, std::span<const Digits> solution);

    /// Gives `digits` back to each of `cells`, unless that lets in a second solution or the walk is
    /// interrupted. Returns whether it did.
    bool relax(std::span<const std::uint16_t> cells, Digits digits);

    [[nodiscard]] const std::vector<Digits>& puzzle() const noexcept { return puzzle_; }

private:
    Walk& walk_;
    std::vector<Digits> puzzle_;
    std::vector<Digits> solution_;
    std::vector<Digits> trial_;
    std::vector<Digits> other_solution_;
};

/// Leaves out one constraint after another, wherever `suffices` holds of the rest: in their order,
/// or with `rng` in a random one. Rules for the whole grid go first, and only if `any_kind`. A clue
/// stays if its absence would itself be a clue, as a dot's is beside the negative form.
[[nodiscard]] Rules without_needless(Rules rules, bool any_kind, core::Rng* rng,
                                     const core::Deadline& deadline,
                                     const std::function<bool(const Rules&)>& suffices);

}  // namespace gridwright::sudoku::search
