#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/classic/marks/kernel.hpp"

namespace gridwright::sudoku {

/// A QuerySequence that finds which clues of a unique puzzle could each go alone. A clue can go if
/// no solution has another digit in its cell, so the puzzle's own solution is not needed.
class Redundancy {
public:
    enum class Wanted : std::uint8_t { first, all };

    Redundancy(const Grid& puzzle, Wanted wanted, const Kernel& kernel) : wanted_(wanted) {
        kernel.to_candidates(puzzle, clues_);
    }

    std::uint64_t ask(Candidates& puzzle);
    void found(const Candidates& /*solution*/) {}
    void answered(std::uint64_t solutions);

    /// In row order.
    [[nodiscard]] const std::vector<Cell>& redundant() const noexcept { return redundant_; }

private:
    Candidates clues_;
    Wanted wanted_;
    int cell_ = 0;
    std::vector<Cell> redundant_;
};

/// For each puzzle, whether no clue can go. Every puzzle must have exactly one solution.
std::vector<bool> are_minimal(std::span<const Grid> puzzles, const Kernel& kernel);

/// Drops the puzzles that are not minimal, and keeps the order of the rest.
void keep_minimal(std::vector<Grid>& puzzles, const Kernel& kernel);

}  // namespace gridwright::sudoku
