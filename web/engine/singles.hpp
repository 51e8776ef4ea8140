#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridwright/sudoku/puzzle.hpp"
#include "gridwright/sudoku/technique.hpp"

// Hints for the Sudoku that the library does not explain: other sizes, and pencil marks.

namespace gridwright::web {

/// A digit in a cell, which is counted in row order.
struct Placed {
    int cell;
    int digit;
};

struct Single {
    /// None if the digit is taken from the solution.
    std::optional<sudoku::Technique> technique;
    Placed placement;
    std::vector<Placed> premises;
    std::string nudge;
    std::string text;
};

/// A hidden or a naked single, or else the solution's digit in a cell with the fewest candidates.
/// `filled` must agree with `solution`. Gives nothing once it is full.
[[nodiscard]] std::optional<Single> next_single(const sudoku::Puzzle& filled,
                                                const sudoku::Puzzle& solution);

/// Whether two cells share a row, a column or a box.
[[nodiscard]] bool are_peers(sudoku::Shape shape, int first, int second) noexcept;
/// The given of a cell, or 0.
[[nodiscard]] int digit_at(const sudoku::Puzzle& puzzle, int cell);

}  // namespace gridwright::web
