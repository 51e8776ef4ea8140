#pragma once

#include "gridwright/sudoku/puzzle.hpp"
#include "jobs/packing.hpp"

namespace gridwright::jobs {

void pack_board(Packer& to, const sudoku::Grid& grid);
void pack_board(Packer& to, const sudoku::Puzzle& puzzle);

/// For Grid and Puzzle. Throws Error if the bytes hold none.
template <class Board>
Board unpack_board(Unpacker& from);
template <>
sudoku::Grid unpack_board(Unpacker& from);
template <>
sudoku::Puzzle unpack_board(Unpacker& from);

}  // namespace gridwright::jobs
