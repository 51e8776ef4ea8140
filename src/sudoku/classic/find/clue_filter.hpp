#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "gridwright/sudoku/find.hpp"
#include "sudoku/cell_set.hpp"
#include "sudoku/classic/find/unit_search.hpp"

namespace gridwright::sudoku {

/// Throws Error unless the query is valid. Returns the cells that may be clues.
CellSet allowed_cells(const GridQuery& query);

/// Passes on, in their order, the sets of clues that make a puzzle of the kind that a query asks
/// for. It tests them in batches, to fill the engine's lanes.
class ClueFilter {
public:
    ClueFilter(const GridQuery& query, UnitOutput& output);

    void add(CellSet clues);
    /// Tests what is waiting. Returns whether the unit should go on.
    bool flush();

private:
    const GridQuery& query_;
    UnitOutput& output_;
    std::vector<CellSet> waiting_;
    /// The unavoidable sets that the latest failures showed. Consecutive sets of clues are much
    /// alike, so most fail for one of the same reasons, and need no test.
    std::array<CellSet, 64> recent_;
    std::size_t failures_ = 0;
};

}  // namespace gridwright::sudoku
