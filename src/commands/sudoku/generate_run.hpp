#pragma once

#include <cstdint>

#include "commands/session.hpp"
#include "commands/sudoku/printer.hpp"
#include "gridwright/sudoku/generate.hpp"

namespace gridwright::commands {

/// The puzzles that `sudoku generate` is asked for.
struct Order {
    sudoku::Shape shape = {};
    std::uint64_t count = 1;
    sudoku::GenerateOptions options = {};
};

/// Prints the puzzles as they are made, and says how that ended. Returns the exit status.
int run_generator(Session& session, const Order& order);

/// For Grid and Puzzle. `number` counts from 1.
template <class Board>
void write_generated(const SudokuPrinter& printer, const sudoku::GenerateOptions& options,
                     std::uint64_t number, const sudoku::BasicGenerated<Board>& made,
                     Report& report);
Conclusion conclude_generating(Session& session, const Order& order, bool timed_out);

}  // namespace gridwright::commands
