#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/cell_set.hpp"

namespace gridwright::sudoku {

/// Solves the puzzle that each set of clues cuts from the solved `grid`, up to `limit` solutions,
/// and reports each solution other than `grid` by the cells in which it differs. With a limit of 2
/// or more, a puzzle is unique exactly if it gets no report.
void for_each_other_solution(
    const Grid& grid, std::span<const CellSet> clue_sets, std::uint64_t limit,
    const std::function<void(std::size_t index, CellSet difference)>& report);

enum class Effort : std::uint8_t { quick, thorough };

/// Some of the unavoidable sets of a solved grid: sets of cells whose digits can be rearranged into
/// another solution, so that a unique puzzle has a clue in each. They are cut down to the `allowed`
/// cells, none holds another, and the smallest come first.
///
/// A search is exhaustive with any such list. A quick one takes about 10 ms to make, and a
/// thorough one, which prunes most, 0.2 s.
std::vector<CellSet> unavoidable_sets(const Grid& grid, CellSet allowed, Effort effort);

}  // namespace gridwright::sudoku
