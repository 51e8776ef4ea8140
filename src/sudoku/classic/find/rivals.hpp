#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/cell_set.hpp"

namespace gridwright::sudoku {

/// Solves the puzzle that each set of clues cuts from the solved `grid`, up to `limit` solutions,
/// and reports each solution other than `grid` by the cells in which it differs. With a limit of 2
/// or more, a puzzle is unique exactly if it gets no report.
void for_each_rival(const Grid& grid, std::span<const CellSet> clue_sets, std::uint64_t limit,
                    const std::function<void(std::size_t index, CellSet difference)>& report);

}  // namespace gridwright::sudoku
