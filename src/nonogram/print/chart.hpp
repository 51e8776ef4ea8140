#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridwright/nonogram/logic.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

/// What a figure shows: a whole board, or one of its lines laid out as a row.
struct Chart {
    struct Run {
        int length;
        /// `empty` for the 0 of a line with no runs.
        Cell colour;
    };
    using Clues = std::vector<std::vector<Run>>;

    int width = 0;
    int height = 0;
    /// Row by row.
    std::vector<Cell> cells = {};
    std::vector<Colour> palette = {};
    Shades shades = {};
    /// Empty for a side that shows no clues.
    Clues rows = {};
    Clues columns = {};
    /// Whether the rows and columns are numbered.
    bool numbered = false;
    /// Is marked over the cells, which are as it finds them.
    std::optional<Deduction> step = {};
    std::vector<Mark> mistakes = {};

    [[nodiscard]] Cell at(int x, int y) const noexcept { return cells[y * width + x]; }
};

/// The board with its givens and clues.
[[nodiscard]] Chart chart_of(const Nonogram& board);
/// The board with its givens, and no clues.
[[nodiscard]] Chart bare_chart(const Nonogram& board);
/// `board` is as the step finds it.
[[nodiscard]] Chart step_chart(const Nonogram& board, const Deduction& step);
/// Only the step's line, for a step that looks at no other.
[[nodiscard]] Chart line_chart(const Nonogram& board, const Deduction& step);

}  // namespace gridwright::nonogram
