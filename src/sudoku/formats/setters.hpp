#pragma once

// The formats in which variants are set and shared. A reader gives nothing for text of another
// kind.

#include <optional>
#include <string>
#include <string_view>

#include "io/json.hpp"
#include "sudoku/formats/draft.hpp"
#include "sudoku/formats/format.hpp"

namespace gridwright::sudoku {

/// An object of f-puzzles or of SudokuPad.
std::optional<Parsed> read_setters_json(const io::Json& object);
/// What follows `?load=`, or the last `/` of a link to SudokuPad.
std::optional<Parsed> read_setters_code(std::string_view code);
/// The text of Interactive Sudoku Solver, on one line.
std::optional<Parsed> read_iss_line(std::string_view line);

/// A killer on one line: as JSudoku or SudokuWiki writes it, or in the short form with arrows.
std::optional<Parsed> read_killer(std::string_view line);
/// It starts like a classic puzzle.
bool is_sudokuwiki_killer(std::string_view line);

/// These throw Error with the cause.
Draft read_fpuzzles(const io::Json& object);
std::string fpuzzles_json(const Puzzle& puzzle, const Details& details);
/// The row of a format that holds what f-puzzles does.
FormatInfo like_fpuzzles(FormatInfo info);

}  // namespace gridwright::sudoku
