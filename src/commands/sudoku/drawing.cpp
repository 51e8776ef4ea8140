#include "commands/sudoku/drawing.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "core/format.hpp"
#include "gridwright/sudoku/writer.hpp"

namespace gridwright::commands {
namespace {

using sudoku::Puzzle;

/// It must fill the width of the cell's column.
using CellText = std::function<std::string(int row, int column)>;

/// Without boxes, a border may pass between any two columns.
int box_width_of(const sudoku::Rules& rules) {
    return rules.boxes() ? rules.boxes()->box_width() : 1;
}

std::string draw_boxes(const Terminal& terminal, sudoku::Shape shape,
                       const std::vector<int>& box_widths, const CellText& text_of) {
    std::string text;
    for (int row = 0; row < shape.side(); ++row) {
        if (row % shape.box_height() == 0) {
            text += frame_rule(terminal, row == 0 ? Edge::top : Edge::middle, box_widths);
        }
        for (int column = 0; column < shape.side(); ++column) {
            text += column % shape.box_width() == 0 ? frame_bar(terminal) : "";
            text += text_of(row, column);
        }
        text.append(frame_bar(terminal)) += '\n';
    }
    return text + frame_rule(terminal, Edge::bottom, box_widths);
}

std::string draw_regions(const Terminal& terminal, const sudoku::Rules& rules,
                         const std::vector<int>& widths, const CellText& text_of) {
    // By the borders that meet there: 1 from above, 2 from below, 4 from the left, 8 from the
    // right.
    constexpr std::array<std::string_view, 16> joints = {" ", "",  "",  "│", "",  "┘", "┐", "┤",
                                                         "",  "└", "┌", "├", "─", "┴", "┬", "┼"};
    constexpr std::string_view ascii_joints = " ++|++++++++-+++";
    const int side = rules.side();
    const auto region = [&](int row, int column) {
        const bool is_inside = std::min(row, column) >= 0 && std::max(row, column) < side;
        return !is_inside ? -1 : rules.regions().empty() ? 0 : rules.regions()[row * side + column];
    };
    const auto border_left = [&](int row, int column) {
        return region(row, column) != region(row, column - 1);
    };
    const auto border_above = [&](int row, int column) {
        return region(row, column) != region(row - 1, column);
    };
    const auto piece = [&](std::size_t arms) {
        return terminal.pick(joints[arms], ascii_joints.substr(arms, 1));
    };
    std::string text;
    for (int row = 0; row <= side; ++row) {
        std::string cells;
        for (int column = 0; column <= side; ++column) {
            text += piece(border_left(row - 1, column) + 2 * border_left(row, column) +
                          4 * border_above(row, column - 1) + 8 * border_above(row, column));
            text += column < side
                        ? repeated(piece(12UL * border_above(row, column)), widths[column])
                        : "\n";
            if (row < side) {
                cells += piece(3UL * border_left(row, column));
                cells += column < side ? text_of(row, column) : "\n";
            }
        }
        text += cells;
    }
    return text;
}

std::string framed(const Terminal& terminal, const sudoku::Rules& rules,
                   const std::vector<int>& widths, const CellText& text_of) {
    return (rules.is_classic() ? ""
                               : core::format("rules: {}\n", core::joined(rules.names(), ", "))) +
           (rules.boxes() ? draw_boxes(terminal, *rules.boxes(), widths, text_of)
                          : draw_regions(terminal, rules, widths, text_of));
}

std::string enclosed(char left, const std::string& cell, char right) {
    return left + cell + right;
}

}  // namespace

std::string SudokuDrawing::grid(const Puzzle& puzzle, const Puzzle& filled,
                                const Puzzle* other) const {
    const int side = puzzle.side();
    const int box_width = box_width_of(puzzle.rules());
    const std::size_t width = sudoku::spell_cell(0, alphabet, side).size();
    const std::vector box_widths(side / box_width, box_width * static_cast<int>(width + 2));
    return framed(terminal, puzzle.rules(), box_widths, [&](int row, int column) {
        const int digit = filled.get(row, column);
        const std::string cell = sudoku::spell_cell(digit, alphabet, side);
        if (digit == 0) {
            return terminal.styled(style::faint,
                                   std::string(width, ' ').append(terminal.pick("· ", ". ")));
        }
        if (puzzle.get(row, column) != 0) {
            return terminal.colour ? terminal.styled(style::bold, enclosed(' ', cell, ' '))
                                   : enclosed('[', cell, ']');
        }
        if (other != nullptr && other->get(row, column) != digit) {
            return terminal.styled(style::yellow, enclosed('(', cell, ')'));
        }
        return terminal.styled(style::cyan, enclosed(' ', cell, ' '));
    });
}

std::string SudokuDrawing::candidates(const Puzzle& puzzle, const Puzzle& marked) const {
    const int side = puzzle.side();
    const int box_width = box_width_of(puzzle.rules());
    const auto text_of = [&](int row, int column) {
        const std::string digits =
            sudoku::spell_candidates(marked.candidates(row, column), alphabet, side);
        return puzzle.get(row, column) != 0 && !terminal.colour ? enclosed('[', digits, ']')
                                                                : digits;
    };
    std::vector<std::size_t> widths(side);
    std::vector box_widths(side / box_width, 1);
    for (int column = 0; column < side; ++column) {
        for (int row = 0; row < side; ++row) {
            widths[column] = std::max(widths[column], text_of(row, column).size());
        }
        box_widths[column / box_width] += static_cast<int>(widths[column]) + 1;
    }
    return framed(terminal, puzzle.rules(), box_widths, [&](int row, int column) {
        std::string text = text_of(row, column);
        text.resize(widths[column] + 1, ' ');
        const std::string margin(column % box_width == 0 ? 1 : 0, ' ');
        return margin +
               terminal.styled(puzzle.get(row, column) != 0 ? style::bold : style::cyan, text);
    });
}

}  // namespace gridwright::commands
