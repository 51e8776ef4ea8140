#pragma once

#include <cstdint>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/cell_set.hpp"

namespace gridwright::sudoku {

enum class Effort : std::uint8_t { quick, thorough };

/// Some of the unavoidable sets of a solved grid: sets of cells whose digits can be rearranged into
/// another solution, so that a unique puzzle has a clue in each. They are cut down to the `allowed`
/// cells, none holds another, and the smallest come first.
///
/// A search is exhaustive with any such list. A thorough one takes ten times as long to make, about
/// 0.3 s, and prunes more.
std::vector<CellSet> unavoidable_sets(const Grid& grid, CellSet allowed, Effort effort);

}  // namespace gridwright::sudoku
