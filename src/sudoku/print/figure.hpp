#pragma once

#include <span>
#include <vector>

#include "draw/figure.hpp"
#include "draw/signs.hpp"
#include "gridwright/sudoku/file.hpp"
#include "sudoku/print/worksheet.hpp"

namespace gridwright::sudoku {

/// How to draw a worksheet.
struct View {
    Alphabet alphabet = Alphabet::digits;
    /// Show the marks of each open cell, even where they are all digits.
    bool candidates = false;
    /// State a variant's rules below the grid.
    bool tells_rules = true;
    /// The rest is for 9x9: numbers for the rows and columns, and what to pick out.
    bool numbered = false;
    std::vector<Candidate> premises = {};
    std::vector<Candidate> placements = {};
    std::vector<Candidate> eliminations = {};
    std::vector<Candidate> mistakes = {};
};

/// Throws Error if a digit is not from 1 to 9.
void require_drawable(std::span<const Deduction> steps, const std::vector<Candidate>& mistakes);

[[nodiscard]] View view_of(const Deduction& step);

[[nodiscard]] draw::Figure figure_of(const Worksheet& sheet, const View& view = {});
/// A solution, for the back of a book.
[[nodiscard]] draw::Figure answer_figure(const Puzzle& puzzle, const Puzzle& solution,
                                         Alphabet alphabet);

/// What the signs mean that these steps are drawn with.
[[nodiscard]] draw::Key key_to_steps(std::span<const Deduction> steps);

}  // namespace gridwright::sudoku
