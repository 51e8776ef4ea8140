#pragma once

#include <deque>
#include <string>

#include "core/json.hpp"
#include "core/json_line.hpp"
#include "sudoku/formats/cells.hpp"

namespace gridwright::sudoku {

/// The puzzles in a value, at any depth, good or bad.
std::deque<Parsed> read_json_puzzles(const core::Json& value, const Hints& hints);
/// The puzzle of a state of sudoku.coach.
Parsed read_coach_state(const core::Json& state);

/// Adds `puzzle`; `box` unless it is 9x9; `alphabet` unless that is plainly `digits`; and the
/// details.
void add_puzzle(core::JsonLine& json, const Puzzle& puzzle, Style style = {});
void write_json(std::string& text, const Puzzle& puzzle, Style style);

}  // namespace gridwright::sudoku
