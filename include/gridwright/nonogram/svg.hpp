#pragma once

#include <string>
#include <vector>

#include "gridwright/nonogram/logic.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

struct SvgOptions {
    /// If false, the board stands alone.
    bool clues = true;
    /// Steps of a hint or an explanation, from the first. The last is marked, on the board as the
    /// others leave it.
    std::vector<Deduction> steps = {};
    /// Cells to strike out, as in `Hint::mistakes`.
    std::vector<Mark> mistakes = {};
    /// Stands above the puzzle.
    std::string title = {};
};

/// A picture of the puzzle with its givens and whatever its board holds, be it a solution or a
/// player's state; `emptied()` hides that. It is one `svg` element, for a file or for HTML. Throws
/// Error if a step or a mistake does not fit the board.
[[nodiscard]] std::string to_svg(const Nonogram& puzzle, const SvgOptions& options = {});

}  // namespace gridwright::nonogram
