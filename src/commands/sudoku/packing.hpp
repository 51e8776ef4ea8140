#pragma once

#include "gridwright/sudoku/puzzle.hpp"
#include "jobs/packing.hpp"

// Boards as a job stores and sends them.

namespace gridwright::commands {

void pack_board(jobs::Packer& to, const sudoku::Grid& grid);
void pack_board(jobs::Packer& to, const sudoku::Puzzle& puzzle);

/// For Grid and Puzzle. Throws Error if the bytes hold none.
template <class Board>
Board unpack_board(jobs::Unpacker& from);
template <>
sudoku::Grid unpack_board(jobs::Unpacker& from);
template <>
sudoku::Puzzle unpack_board(jobs::Unpacker& from);

}  // namespace gridwright::commands
