#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

/// Lets readers and solvers fill a board in bulk.
struct NonogramAccess {
    static std::span<Cell> cells(Nonogram& nonogram) noexcept { return nonogram.cells_; }
    /// The puzzle of a picture with no unknown cell, given row by row. Its colours must be those
    /// of `palette`, which is empty for black and white.
    static Nonogram from_cells(int width, int height, std::vector<Cell> cells,
                               std::vector<Colour> palette = {});
};

/// The puzzle with these cells on its board, or with none if there are none.
inline Nonogram showing(const Nonogram& puzzle, std::span<const Cell> cells) {
    Nonogram shown = puzzle.emptied();
    std::ranges::copy(cells, NonogramAccess::cells(shown).begin());
    return shown;
}

}  // namespace gridwright::nonogram
