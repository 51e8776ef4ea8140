#pragma once

#include <cstdint>
#include <vector>

#include "gridwright/sudoku/find.hpp"

namespace gridwright::sudoku {

/// One search, to be made in each of some grids.
struct GridsQuery {
    /// Its grid is ignored, and so are its ranks unless `walks`.
    WalkQuery each = {};
    bool walks = false;

    /// Throws Error if the search cannot be made in this grid.
    void check(const Grid& grid) const;
    [[nodiscard]] Finder in(const Grid& grid) const;
    /// Searches the grids in turn, each cut into `slices` units, so that a unit's number tells its
    /// grid. They must have passed `check`.
    [[nodiscard]] Finder in(std::vector<Grid> grids, std::uint64_t slices) const;
    /// Enough that a unit of a typical grid is short.
    [[nodiscard]] std::uint64_t usual_slices() const;
};

}  // namespace gridwright::sudoku
