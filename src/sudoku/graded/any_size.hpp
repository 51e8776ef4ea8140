#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "gridwright/sudoku/puzzle.hpp"
#include "gridwright/sudoku/technique.hpp"

namespace gridwright::sudoku::graded {

/// Whether a level's techniques fill in a puzzle under any rules, which then has one solution.
/// `easy` has hidden singles; `medium` adds naked singles and locked candidates; `hard` adds naked
/// and hidden pairs and triples. `cells` are as in a Puzzle, and must allow a solution.
bool is_solved_at(Level level, const Rules& rules, std::span<const Digits> cells);

/// Takes clues from a full grid for as long as a level's techniques can put them back.
class LevelThinning {
public:
    LevelThinning(const Rules& rules, std::vector<Digits> solution)
        : rules_(rules), puzzle_(std::move(solution)) {}

    /// Returns whether it blanked the cells.
    bool relax(std::span<const std::uint16_t> cells, Level level);
    /// Whether the level below is too weak for the puzzle.
    [[nodiscard]] bool needs(Level level) const;

    [[nodiscard]] const std::vector<Digits>& puzzle() const noexcept { return puzzle_; }

private:
    Rules rules_;
    std::vector<Digits> puzzle_;
};

}  // namespace gridwright::sudoku::graded
