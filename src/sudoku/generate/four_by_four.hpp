#pragma once

#include <cstdint>
#include <span>

#include "core/random.hpp"
#include "gridwright/sudoku/generate.hpp"

namespace gridwright::sudoku {

/// A random 4x4 grid that clues are taken from. It looks the 287 other grids up instead of
/// searching, since a run for all 4x4 puzzles takes millions of attempts to see that no more are
/// left.
class FourByFour {
public:
    explicit FourByFour(core::Rng& rng);

    /// Blanks the cells, unless that lets in a second solution. Returns whether it did.
    bool relax(std::span<const std::uint16_t> cells);
    [[nodiscard]] GeneratedPuzzle made() const;

private:
    int grid_;
    /// A bit for each cell.
    unsigned clues_ = 0xFFFF;
};

}  // namespace gridwright::sudoku
