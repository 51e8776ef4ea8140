#pragma once

#include <span>
#include <vector>

#include "commands/json.hpp"
#include "gridwright/nonogram/logic.hpp"
#include "nonogram/formats/format.hpp"

// Steps as JSON. The web module compiles this too, so that its keys are the command's.

namespace gridwright::commands {

using nonogram::add_puzzle;

void add_step(JsonLine& json, const nonogram::Nonogram& puzzle, const nonogram::Deduction& step);

std::vector<JsonText> marks_json(const nonogram::Nonogram& puzzle,
                                 std::span<const nonogram::Mark> marks);
std::vector<JsonText> steps_json(const nonogram::Nonogram& puzzle,
                                 std::span<const nonogram::Deduction> steps);

}  // namespace gridwright::commands
