#pragma once

#include <span>
#include <vector>

#include "cli/json.hpp"
#include "gridwright/nonogram/logic.hpp"

// Puzzles and steps as JSON. The web module compiles this too, so that its keys are the command's.

namespace gridwright::cli {

/// Adds the keys that state a puzzle.
JsonLine& add_puzzle(JsonLine& json, const nonogram::Nonogram& puzzle);
void add_step(JsonLine& json, const nonogram::Nonogram& puzzle, const nonogram::Deduction& step);

std::vector<JsonText> marks_json(const nonogram::Nonogram& puzzle,
                                 std::span<const nonogram::Mark> marks);
std::vector<JsonText> steps_json(const nonogram::Nonogram& puzzle,
                                 std::span<const nonogram::Deduction> steps);

}  // namespace gridwright::cli
