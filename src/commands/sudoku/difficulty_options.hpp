#pragma once

#include "commands/command.hpp"
#include "gridwright/sudoku/generate.hpp"

namespace gridwright::commands {

/// `--level`, `--rating` and `--technique`, which store their values in `options`.
Option level_option(sudoku::GenerateOptions& options);
Option rating_option(sudoku::GenerateOptions& options);
Option technique_option(sudoku::GenerateOptions& options);

}  // namespace gridwright::commands
