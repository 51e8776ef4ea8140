#pragma once

#include <span>
#include <vector>

#include "draw/figure.hpp"
#include "draw/signs.hpp"
#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/worksheet.hpp"

namespace gridwright::sudoku {

/// How to draw a worksheet.
struct View {
    Alphabet alphabet = Alphabet::digits;
    /// Show the marks of each open cell, even where they are all digits.
    bool candidates = false;
    /// State a variant's rules below the grid.
    bool tells_rules = true;
    /// Write the numbers and letters of its clues, which an answer can do without.
    bool small_print = true;
    /// Number the rows and columns.
    bool numbered = false;
    /// The rest is what to pick out.
    std::vector<Candidate> premises = {};
    std::vector<Candidate> placements = {};
    std::vector<Candidate> eliminations = {};
    std::vector<Candidate> mistakes = {};
    std::vector<NamedHouse> houses = {};
    std::vector<ChainLink> links = {};
    /// One of the two colours of a colouring.
    std::vector<Candidate> coloured = {};
    std::vector<std::vector<Cell>> sets = {};
};

/// Throws Error if a cell or a digit is not of the sheet's grid.
void require_drawable(const Worksheet& sheet, std::span<const Deduction> steps,
                      const std::vector<Candidate>& mistakes);

[[nodiscard]] View view_of(const Deduction& step, const Worksheet& sheet);

/// For a grid whose pencil marks must be studied, or share their cells with arrows or clues.
[[nodiscard]] draw::CellSizes roomy(draw::CellSizes sizes);

[[nodiscard]] draw::Figure figure_of(const Worksheet& sheet, const View& view = {});
/// A solution, for the back of a book.
[[nodiscard]] draw::Figure answer_figure(const Puzzle& puzzle, const Puzzle& solution,
                                         Alphabet alphabet);

/// What the signs mean that these steps are drawn with.
[[nodiscard]] draw::Key key_to_steps(std::span<const Deduction> steps);

}  // namespace gridwright::sudoku
