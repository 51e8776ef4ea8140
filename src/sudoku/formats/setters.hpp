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
/// Whether a word has the start of such a code, which may go on past a space that was a `+`.
bool has_setters_code(std::string_view word);
/// The text of Interactive Sudoku Solver, on one line.
std::optional<Parsed> read_iss_line(std::string_view line);

/// A killer on one line: as JSudoku or SudokuWiki writes it, or in the short form with arrows.
std::optional<Parsed> read_killer(std::string_view line);
/// Whether the text starts with one of SudokuWiki's, whose colours look like a classic puzzle.
bool starts_sudokuwiki_killer(std::string_view text);

/// These two throw Error with the cause.
Draft read_fpuzzles(const io::Json& object);
/// One of SudokuPad's notes, such as `title` or `antiknight`, which a cage may hold in either form.
void read_note(std::string_view key, const io::Json& note, Draft& draft);

std::string fpuzzles_json(const Puzzle& puzzle, const Details& details);
/// The row of a format that holds what f-puzzles does.
FormatInfo like_fpuzzles(FormatInfo info);

}  // namespace gridwright::sudoku
