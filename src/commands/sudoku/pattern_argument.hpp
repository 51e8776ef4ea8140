#pragma once

#include <string>

#include "commands/settings.hpp"
#include "gridwright/sudoku/grid.hpp"

namespace gridwright::commands {

/// The pattern that `argument` holds or names the file of: a puzzle, or a mask with marks in place
/// of digits. Its clues are the filled cells of the result. Throws UsageError if it is neither.
sudoku::Grid pattern_argument(const std::string& argument, const Settings& settings);

}  // namespace gridwright::commands
