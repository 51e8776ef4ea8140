#pragma once

#include <cstdint>

#include "commands/session.hpp"
#include "commands/sudoku/printer.hpp"
#include "gridwright/sudoku/find.hpp"

namespace gridwright::commands {

/// Runs the search with the session's threads and limits, prints its puzzles as they come, and says
/// how it ended. Returns the exit status.
int run_finder(Session& session, const sudoku::Finder& finder, sudoku::FindOptions options);

/// `number` counts from 1.
void write_found(const SudokuPrinter& printer, const sudoku::Grid& puzzle, std::uint64_t number,
                 Report& report);

}  // namespace gridwright::commands
