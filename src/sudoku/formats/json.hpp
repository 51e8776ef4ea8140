#pragma once

#include <deque>
#include <string>

#include "io/json.hpp"
#include "io/json_line.hpp"
#include "sudoku/formats/cells.hpp"

namespace gridwright::sudoku {

/// The puzzles in a value, at any depth, good or bad.
std::deque<Parsed> read_json_puzzles(const io::Json& value, const Hints& hints);
/// The puzzle of a state of sudoku.coach.
Parsed read_coach_state(const io::Json& state);

/// Adds `puzzle`; its rules, as `add_rules` does; `alphabet` unless that is plainly `digits`; and
/// the details.
void add_puzzle(io::JsonLine& json, const Puzzle& puzzle, Style style = {});
void write_json(std::string& text, const Puzzle& puzzle, Style style);

}  // namespace gridwright::sudoku
