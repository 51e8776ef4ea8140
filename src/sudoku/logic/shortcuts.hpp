#pragma once

#include "sudoku/logic/board.hpp"

// Following a mark link by link is slow. On a classic 9x9 these say, by bit sets, where it is worth
// doing.

namespace gridwright::sudoku::logic {

/// The cells in which `digit` is in every way to place it all over the grid, or in none. Only there
/// can a chain of that one digit lead to a contradiction.
[[nodiscard]] CellsOf<9> decided_by_templates(const BoardOf<9>& board, int digit);

/// The groups whose cases agree on something by the fewest static links in all, and perhaps others.
/// The board must have no single chain, so the cases of a pair agree on nothing.
[[nodiscard]] BitSet<4 * 9 * 9> groups_that_agree_soonest(const BoardOf<9>& board);

}  // namespace gridwright::sudoku::logic
