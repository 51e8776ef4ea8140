#pragma once

#include <string>
#include <vector>

#include "core/line_reader.hpp"
#include "gridwright/sudoku/file.hpp"

namespace gridwright::sudoku {

/// The cause of the error where only a Grid will do.
[[nodiscard]] std::string not_a_grid(const Puzzle& puzzle);

// Each reads a whole stream, and throws Error if it has no puzzle or at the first that is
// malformed.

[[nodiscard]] std::vector<Entry> read_entries(core::LineReader& lines, const ReadOptions& options);
/// Also throws at a puzzle that is not a plain 9x9 one.
[[nodiscard]] std::vector<Grid> read_grids(core::LineReader& lines, const ReadOptions& options);
/// Also throws at a second puzzle.
[[nodiscard]] Puzzle read_only_puzzle(core::LineReader& lines, const ReadOptions& options);
[[nodiscard]] Grid read_only_grid(core::LineReader lines);

}  // namespace gridwright::sudoku
