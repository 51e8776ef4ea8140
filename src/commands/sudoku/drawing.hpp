#pragma once

#include <string>
#include <vector>

#include "commands/terminal.hpp"
#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/file.hpp"

namespace gridwright::commands {

/// Grids in a frame that shows their regions and cages. The names of any variants stand above it,
/// and the other constraints below.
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

/// A key, then each step in words, with the grid as that step finds it.
std::string draw_steps(const Terminal& terminal, const sudoku::Grid& start,
                       const std::vector<sudoku::Deduction>& steps);

/// `text`, then the grid with its `wrong` digits picked out.
std::string draw_remark(const Terminal& terminal, const sudoku::Grid& filled,
                        const std::vector<sudoku::Candidate>& wrong, const std::string& text);

}  // namespace gridwright::commands
