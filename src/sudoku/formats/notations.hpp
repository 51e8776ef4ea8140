#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sudoku/formats/cells.hpp"

// The ways to put a whole puzzle on one line. Each reader gives nothing for a line of another kind,
// and a fault for one of its kind that is bad.

namespace gridwright::sudoku {

/// Cells as people type them, in one run or spread along a plain line. A run may have an id before
/// it and a tail after it, whose digits never count; `run` is set to it. With fewer than 28 cells,
/// a line may as well be a row, so it is read only if `is_alone` or the rest of the line rules that
/// out.
std::optional<Parsed> read_line(std::string_view line, const Hints& hints, bool is_alone,
                                Token* run = nullptr);

/// A library line of HoDoKu. One that deletes candidates is a position, with pencil marks and the
/// digits placed so far; any other gives its givens alone.
std::optional<Parsed> read_hodoku(std::string_view line);
void write_hodoku(std::string& text, const Puzzle& puzzle, Style style);

/// A word that is a game ID of Solo, or a link that ends in one.
std::optional<Parsed> read_solo(std::string_view line);
void write_solo(std::string& text, const Puzzle& puzzle, Style style);

/// A link that holds a puzzle, or what sudoku.coach or SudokuWiki puts in one.
std::optional<Parsed> read_link(std::string_view line, const Hints& hints);

/// Any of the last three.
std::optional<Parsed> read_notation(std::string_view line, const Hints& hints);
/// Any of them, in a field of a table or a string of JSON.
std::optional<Parsed> read_field(std::string_view text, Hints hints);

}  // namespace gridwright::sudoku
