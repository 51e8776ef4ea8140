#pragma once

#include <string>

#include "commands/terminal.hpp"
#include "gridwright/nonogram/logic.hpp"

namespace gridwright::commands {

/// The board in a frame, with the clues above it and to its left. No line is wider than the
/// terminal: first the clues go, then the cells shrink, and last the picture is cut into strips.
/// A board with no cell decided shows the puzzle's givens.
std::string draw_nonogram(const Terminal& terminal, const nonogram::Nonogram& board);

/// Two solutions of one puzzle, with the cells in which they differ marked and counted.
std::string draw_nonograms(const Terminal& terminal, const nonogram::Nonogram& first,
                           const nonogram::Nonogram& second);

/// A board with the cells in which it differs from another marked.
std::string draw_changes(const Terminal& terminal, const nonogram::Nonogram& board,
                         const nonogram::Nonogram& other);

/// A picture before and after its repair, without clues, and side by side if there is room.
std::string draw_before_and_after(const Terminal& terminal, const nonogram::Nonogram& before,
                                  const nonogram::Nonogram& after);

/// What opens an explanation: the board, and how to read the steps.
std::string draw_before_steps(const Terminal& terminal, const nonogram::Nonogram& board);
/// Takes a step on the board, and gives its words and what it changed. A step within one line draws
/// that line, and any other the whole board.
std::string draw_step(const Terminal& terminal, const nonogram::Deduction& step, int number,
                      nonogram::Nonogram& board);
/// The board after the steps, and then their words.
std::string draw_hint(const Terminal& terminal, const nonogram::Nonogram& board,
                      std::span<const nonogram::Deduction> steps);

/// `empty`, `filled`, or such as `colour b`.
std::string name_of_value(nonogram::Cell cell, const nonogram::Nonogram& puzzle);

}  // namespace gridwright::commands
