#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "commands/terminal.hpp"
#include "gridwright/sudoku/explain.hpp"

namespace gridwright::commands {

/// A key, then each step in words, with the grid as that step finds it.
std::string draw_steps(const Terminal& terminal, const sudoku::Grid& start,
                       const std::vector<sudoku::Deduction>& steps);

/// `text`, then the grid with its `wrong` digits picked out.
std::string draw_remark(const Terminal& terminal, const sudoku::Grid& filled,
                        const std::vector<sudoku::Candidate>& wrong, const std::string& text);

}  // namespace gridwright::commands
