#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku {

struct SvgOptions {
    /// A solution, or a player's digits and pencil marks, drawn lighter than the givens.
    std::optional<Puzzle> state = {};
    /// Show in each open cell the digits that its row, column and box allow.
    bool candidates = false;
    /// Steps of a hint or an explanation, from the first. The last is marked, on the grid as the
    /// others leave it, and with candidates if it needs them.
    std::vector<Deduction> steps = {};
    /// As in `Hint::mistakes`: digits to strike out, and in blank cells candidates to put back.
    std::vector<Candidate> mistakes = {};
    Alphabet alphabet = Alphabet::digits;
    /// Stands above the grid.
    std::string title = {};
};

/// A picture of the puzzle: one `svg` element, for a file or for HTML. Digits may clash. Throws
/// Error if the state, steps or mistakes do not fit the puzzle's shape.
[[nodiscard]] std::string to_svg(const Puzzle& puzzle, const SvgOptions& options = {});
[[nodiscard]] std::string to_svg(const Grid& puzzle, const SvgOptions& options = {});
/// With `state` in place of that of the options, so that a lone mark can stay a mark.
[[nodiscard]] std::string to_svg(const Puzzle& puzzle, const State& state,
                                 const SvgOptions& options);

/// The empty grid with its regions and clues, for an app that writes the digits itself. A margin of
/// exactly one cell is all around it.
[[nodiscard]] std::string backdrop_svg(const Rules& rules);

}  // namespace gridwright::sudoku
