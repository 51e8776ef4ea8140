#pragma once

#include "commands/page_settings.hpp"
#include "commands/report.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/formats/details.hpp"

namespace gridwright::commands {

/// Binds what `add_to_book` reports.
Pictures sudoku_book();

/// Reports the puzzle for a book, with its answer and level if `result` is `unique`. A level that
/// `limits` leave no time for is left out.
void add_to_book(const sudoku::Puzzle& puzzle, const sudoku::PuzzleResult& result,
                 sudoku::Style style, const PageSettings& pages, const Limits& limits,
                 Report& report);

}  // namespace gridwright::commands
