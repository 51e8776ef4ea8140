#pragma once

#include "commands/sudoku/each_puzzle.hpp"

namespace gridwright::commands {

/// `for_each_sudoku` for a session that is part of a job. Puzzles lose their details.
int hand_over_sudoku(Session& session, const Intake& intake, const SudokuAnswer& answer);

}  // namespace gridwright::commands
