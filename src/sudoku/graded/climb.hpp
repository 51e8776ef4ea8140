#pragma once

#include <cstdint>

#include "gridwright/sudoku/generate.hpp"
#include "sudoku/generate/generation.hpp"
#include "sudoku/graded/target.hpp"

namespace gridwright::sudoku::graded {

/// Draws a batch of random puzzles, and keeps those that are wanted. If none is, it hill-climbs
/// from the nearest misses, best first, until it has one or stops getting nearer. The result
/// depends on `number` and the options alone, and no two of its puzzles come from one search.
TryResult<Grid> run_climb(std::uint64_t number, const Target& target, const Generation& run,
                          logic::Workspace& workspace);

}  // namespace gridwright::sudoku::graded
