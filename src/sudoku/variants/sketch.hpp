#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "sudoku/variants/clue.hpp"

namespace gridwright::sudoku {

/// A solved grid that is being given clues.
struct Sketch {
    /// For its geometry; it has no cells.
    Clue grid;
    Filling digits;
    core::Rng& rng;
    std::vector<Constraint> clues = {};
    /// The cells that a line or a mark covers, and the corners that a line crosses, each named by
    /// the cell above and left of it.
    CellBits taken_cells = {};
    CellBits taken_corners = {};

    [[nodiscard]] std::vector<int> shuffled_cells();

    /// Draws lines that touch no other, over about two fifths of the grid. One grows
    /// while `may_grow` says so of its cells, and is kept if it is long enough and `is_whole`.
    void add_lines(std::string_view kind, int shortest, int longest,
                   const std::function<bool(Cells)>& may_grow,
                   const std::function<bool(Cells)>& is_whole = {});
};

}  // namespace gridwright::sudoku
