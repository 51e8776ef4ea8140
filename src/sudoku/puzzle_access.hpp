#pragma once

#include <span>

#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku {

/// Lets the engines fill a Puzzle in bulk. They must write no digit past its side.
struct PuzzleAccess {
    static std::span<Digits> cells(Puzzle& puzzle) noexcept { return puzzle.cells_; }
};

/// Whether a cell has exactly one candidate.
constexpr bool is_given(Digits digits) noexcept {
    // One comparison, since givens lie too randomly for a branch: the lowest bit and those below it
    // exceed the rest only if that bit is alone.
    const unsigned below = digits.bits() - 1;
    return (digits.bits() ^ below) > below;
}

}  // namespace gridwright::sudoku
