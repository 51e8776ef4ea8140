#pragma once

#include <string>
#include <vector>

#include "gridwright/sudoku/file.hpp"
#include "io/line_reader.hpp"

namespace gridwright::sudoku {

/// The cause of the error where only a Grid will do.
[[nodiscard]] std::string not_a_grid(const Puzzle& puzzle);

// Each reads a whole stream, and throws Error if it has no puzzle or at the first that is
// malformed.

[[nodiscard]] std::vector<Entry> read_entries(io::LineReader& lines, const ReadOptions& options);
/// Also throws at a puzzle that is not a plain 9x9 one.
[[nodiscard]] std::vector<Grid> read_grids(io::LineReader& lines, const ReadOptions& options);
/// Also throws at a second puzzle.
[[nodiscard]] Puzzle read_only_puzzle(io::LineReader& lines, const ReadOptions& options);
[[nodiscard]] Grid read_only_grid(io::LineReader lines);

}  // namespace gridwright::sudoku
