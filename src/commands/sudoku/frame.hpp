#pragma once

// The frame around a grid on a terminal, which shows its regions and cages.

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "commands/terminal.hpp"
#include "gridwright/sudoku/rules.hpp"

namespace gridwright::commands {

/// How many cells stand between two places where a border may pass.
int box_width_of(const sudoku::Rules& rules);

/// It must fill the width of the cell's column.
using CellText = std::function<std::string(int row, int column)>;

/// `widths` are those between the borders.
std::string frame_cells(const Terminal& terminal, const sudoku::Rules& rules,
                        const std::vector<int>& widths, const CellText& text_of);

/// What a cell shows, and how many columns that takes.
struct Face {
    std::string text;
    int width = 0;

    void add(const Terminal& terminal, std::string_view style, const std::string& ascii) {
        text += terminal.styled(style, ascii);
        width += static_cast<int>(ascii.size());
    }
};

/// Each column is as wide as its widest face. Any numbers of rows and columns stand around it.
std::string frame_faces(const Terminal& terminal, const sudoku::Rules& rules,
                        std::span<const Face> faces, bool is_numbered);

/// The names of any variants, the frame, and the constraints that it does not show: all, or those
/// with a cell that `matters`.
std::string with_rules_around(const std::string& frame, const sudoku::Rules& rules,
                              const std::function<bool(int cell)>& matters = {});

}  // namespace gridwright::commands
