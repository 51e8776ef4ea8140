#pragma once

// What the commands that run through numbered units share.

#include "commands/sudoku/session.hpp"
#include "gridwright/sudoku/grids.hpp"

namespace gridwright::commands {

Option units_option(sudoku::FindOptions& target);
/// `--band`, which picks some of all the grids.
Option bands_option(std::optional<sudoku::Grids>& target);

/// Says so if the options' share of so many units, which take `whole` on one core, would be long.
void warn_if_long(Session& session, std::uint64_t units, std::chrono::duration<double> whole,
                  const sudoku::FindOptions& options);

/// Prints what it finds, or hands it to a job. Returns the exit status.
int run_finder(SudokuSession& session, const sudoku::Finder& finder, sudoku::FindOptions options);

}  // namespace gridwright::commands
