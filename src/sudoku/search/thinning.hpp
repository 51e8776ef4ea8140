#pragma once

#include <cstdint>
#include <span>
#include <vector>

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
    std::vector<Digits> rival_;
};

}  // namespace gridwright::sudoku::search
