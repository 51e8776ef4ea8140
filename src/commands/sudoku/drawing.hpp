#pragma once

#include <string>

#include "commands/terminal.hpp"
#include "gridwright/sudoku/file.hpp"

namespace gridwright::commands {

struct SudokuDrawing {
    const Terminal& terminal;
    sudoku::Alphabet alphabet = sudoku::Alphabet::digits;

    /// `filled` in a frame. The givens of `puzzle` are bold, or without colour in square brackets.
    /// Cells in which it differs from `other`, if that is given, are in round brackets.
    [[nodiscard]] std::string grid(const sudoku::Puzzle& puzzle, const sudoku::Puzzle& filled,
                                   const sudoku::Puzzle* other = nullptr) const;
    /// The candidates of `marked` in a frame, with the givens of `puzzle` set apart likewise.
    [[nodiscard]] std::string candidates(const sudoku::Puzzle& puzzle,
                                         const sudoku::Puzzle& marked) const;

    /// A puzzle as it was given: its pencil marks if it has any.
    [[nodiscard]] std::string of(const sudoku::Puzzle& puzzle) const {
        return puzzle.has_pencil_marks() ? candidates(puzzle, puzzle) : grid(puzzle, puzzle);
    }
    [[nodiscard]] std::string of(const sudoku::Grid& puzzle) const {
        return of(sudoku::Puzzle(puzzle));
    }
};

}  // namespace gridwright::commands
