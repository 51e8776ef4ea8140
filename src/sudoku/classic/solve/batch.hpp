#pragma once

#include <cstdint>
#include <span>

#include "gridwright/sudoku/solve.hpp"
#include "sudoku/classic/solve/kernel.hpp"

namespace gridwright::sudoku {

/// Solves each puzzle into the result at its index, on the calling thread. The results must be
/// fresh; those that a stop request leaves unreached stay so. Returns the number of search nodes.
std::uint64_t solve_batch(std::span<const Grid> puzzles, std::span<Result> results,
                          const SolveOptions& options, const Kernel& kernel);

}  // namespace gridwright::sudoku
