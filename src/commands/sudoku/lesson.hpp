#pragma once

#include <string>
#include <vector>

#include "draw/lesson.hpp"
#include "gridwright/sudoku/explain.hpp"

// As in step_drawing.hpp, but for PDF, SVG and PNG.

namespace gridwright::commands {

/// Each step, on the grid as that step finds it. `filled` has the givens and a player's digits.
draw::Lesson lesson_of_steps(const sudoku::Grid& puzzle, const sudoku::Grid& filled,
                             const std::vector<sudoku::Deduction>& steps);

/// The grid with its `wrong` digits picked out, and these words.
draw::Lesson::Step remark_on_grid(const sudoku::Grid& puzzle, const sudoku::Grid& filled,
                                  const std::vector<sudoku::Candidate>& wrong, std::string heading,
                                  std::string text);

}  // namespace gridwright::commands
