#pragma once

#include <string>
#include <vector>

#include "commands/json.hpp"
#include "gridwright/sudoku/explain.hpp"

// Ratings and steps as JSON. The web module compiles this too, so that its keys are the command's.

namespace gridwright::commands {

/// Such as "7.0".
std::string rating_text(double rating);
void add_rating(JsonLine& json, const sudoku::Rating& rating);

std::vector<JsonText> candidates_json(const std::vector<sudoku::Candidate>& candidates);
void add_step(JsonLine& json, const sudoku::Deduction& step);
std::vector<JsonText> steps_json(const std::vector<sudoku::Deduction>& steps);

}  // namespace gridwright::commands
