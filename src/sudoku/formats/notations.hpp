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

/// A link that holds a puzzle, or what sudoku.coach or SudokuWiki puts in one.
std::optional<Parsed> read_link(std::string_view line, const Hints& hints);

/// A link, or a line of any format that has a `read_line` of its own.
std::optional<Parsed> read_notation(std::string_view line, const Hints& hints);
/// Any of them, in a field of a table or a string of JSON.
std::optional<Parsed> read_field(std::string_view text, Hints hints);

}  // namespace gridwright::sudoku
