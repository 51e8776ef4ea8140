#include "commands/sudoku/drawing.hpp"

#include "commands/sudoku/frame.hpp"
#include "gridwright/sudoku/writer.hpp"

namespace gridwright::commands {
namespace {

using sudoku::Puzzle;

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
    const auto text_of = [&](int row, int column) {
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
    };
    return with_rules_around(frame_cells(terminal, puzzle.rules(), box_widths, text_of),
                             puzzle.rules());
}

std::string SudokuDrawing::candidates(const Puzzle& puzzle, const Puzzle& marked) const {
    std::vector<Face> faces(marked.cells().size());
    for (std::size_t index = 0; index < faces.size(); ++index) {
        const std::string digits =
            sudoku::spell_candidates(marked.cells()[index], alphabet, puzzle.side());
        const bool is_given = puzzle.cells()[index].size() == 1;
        faces[index].add(terminal, is_given ? style::bold : style::cyan,
                         is_given && !terminal.colour ? enclosed('[', digits, ']') : digits);
    }
    return with_rules_around(frame_faces(terminal, puzzle.rules(), faces, false), puzzle.rules());
}

}  // namespace gridwright::commands
