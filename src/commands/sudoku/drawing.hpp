#pragma once

#include <span>
#include <string>
#include <vector>

#include "commands/terminal.hpp"
#include "gridwright/sudoku/worksheet.hpp"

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

    /// A key, then each step in words, with the grid as that step finds it.
    [[nodiscard]] std::string steps(sudoku::Worksheet sheet,
                                    std::span<const sudoku::Deduction> steps) const;
    /// The parts of that. After the first, a step lists only the constraints that it touches.
    [[nodiscard]] std::string key_to_steps() const;
    [[nodiscard]] std::string step(const sudoku::Worksheet& sheet, const sudoku::Deduction& step,
                                   int number) const;
    /// `text`, then the player's digits and marks, with `!` after each of the mistakes.
    [[nodiscard]] std::string remark(const std::string& text, const sudoku::Worksheet& sheet,
                                     const std::vector<sudoku::Candidate>& mistakes = {}) const;

    /// A digit as it stands in words.
    [[nodiscard]] std::string spelt(int digit, int side) const;
};

}  // namespace gridwright::commands
