#pragma once

#include <span>
#include <string>

#include "draw/lesson.hpp"
#include "gridwright/nonogram/logic.hpp"

// Hints and explanations for PDF, SVG and PNG.

namespace gridwright::commands {

/// Each step, on the board as that step finds it.
draw::Lesson lesson_of_hint(const nonogram::Nonogram& board,
                            std::span<const nonogram::Deduction> steps);
/// The same from the puzzle to its solution. On a large board a step shows only its line.
draw::Lesson lesson_of_explanation(const nonogram::Nonogram& puzzle,
                                   std::span<const nonogram::Deduction> steps);

/// The board with its `wrong` cells picked out, and these words.
draw::Lesson::Step remark_on_board(const nonogram::Nonogram& board,
                                   std::span<const nonogram::Mark> wrong, std::string heading,
                                   std::string text);

}  // namespace gridwright::commands
