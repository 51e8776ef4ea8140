#include "commands/sudoku/drawing.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "commands/frame.hpp"
#include "sudoku/formats/alphabet.hpp"

namespace gridwright::commands {
namespace {

using sudoku::Puzzle;

/// `text_of` must fill the width of the cell's column.
std::string draw_boxes(const Terminal& terminal, sudoku::Shape shape,
                       const std::vector<int>& box_widths,
                       const std::function<std::string(int row, int column)>& text_of) {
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

std::string enclosed(char left, const std::string& cell, char right) {
    return left + cell + right;
}

}  // namespace

std::string SudokuDrawing::grid(const Puzzle& puzzle, const Puzzle& filled,
                                const Puzzle* other) const {
    const sudoku::Shape shape = puzzle.shape();
    const std::size_t width = sudoku::spell_cell(0, alphabet, shape.side()).size();
    const std::vector box_widths(shape.box_height(),
                                 shape.box_width() * static_cast<int>(width + 2));
    return draw_boxes(terminal, shape, box_widths, [&](int row, int column) {
        const int digit = filled.get(row, column);
        const std::string cell = sudoku::spell_cell(digit, alphabet, shape.side());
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
    const sudoku::Shape shape = puzzle.shape();
    const auto text_of = [&](int row, int column) {
        const std::string digits =
            sudoku::spell_candidates(marked.candidates(row, column), alphabet, shape.side());
        return puzzle.get(row, column) != 0 && !terminal.colour ? enclosed('[', digits, ']')
                                                                : digits;
    };
    std::vector<std::size_t> widths(shape.side());
    std::vector box_widths(shape.box_height(), 1);
    for (int column = 0; column < shape.side(); ++column) {
        for (int row = 0; row < shape.side(); ++row) {
            widths[column] = std::max(widths[column], text_of(row, column).size());
        }
        box_widths[column / shape.box_width()] += static_cast<int>(widths[column]) + 1;
    }
    return draw_boxes(terminal, shape, box_widths, [&](int row, int column) {
        std::string text = text_of(row, column);
        text.resize(widths[column] + 1, ' ');
        const std::string margin(column % shape.box_width() == 0 ? 1 : 0, ' ');
        return margin +
               terminal.styled(puzzle.get(row, column) != 0 ? style::bold : style::cyan, text);
    });
}

}  // namespace gridwright::commands
