#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/rate.hpp"
#include "gridwright/sudoku/technique.hpp"

namespace gridwright::sudoku {

/// A digit, from 1 to 9, in a cell.
struct Candidate {
    Cell cell;
    int digit;

    friend bool operator==(Candidate, Candidate) = default;
};

/// One step of a person's solving. It has either one placement or some eliminations. A placed digit
/// also leaves the other cells of its row, column and box.
struct Deduction {
    Technique technique;
    double rating;
    /// The candidates and filled cells that the reason speaks of, for a drawing to pick out.
    std::vector<Candidate> premises;
    std::vector<Candidate> placements;
    std::vector<Candidate> eliminations;
    /// Where to look, and no more.
    std::string nudge;
    /// The reason and the conclusion in plain English. A chain has a line for each link.
    std::string text;
    /// What the nudge names. Each is a house or a single cell, with its cells in row order.
    std::vector<std::vector<Cell>> focus = {};
};

/// Its technique and rating, such as "X-wing (3.2)".
[[nodiscard]] std::string title_of(const Deduction& step);

/// How to read the text of a step.
inline constexpr std::string_view notation_guide =
    "r2c7 is the cell in row 2 and column 7, and its candidates are the digits that it may still "
    "take.";

struct ExplainOptions {
    Limits limits = {};
};

struct Explanation {
    Rating rating;
    /// The steps that the rating is taken from. If a limit was hit, those found until then.
    std::vector<Deduction> steps;
};

/// Every step from the puzzle to its solution; none unless it has exactly one. Throws Error if two
/// givens clash.
[[nodiscard]] Explanation explain(const Grid& puzzle, const ExplainOptions& options = {});

struct Hint {
    /// That of the puzzle. There are mistakes or steps only if it has exactly one solution.
    Status status = Status::unknown;
    /// The digits of the state that are wrong. If there are any, there are no steps.
    std::vector<Candidate> mistakes;
    /// The way to the next digit: any steps that remove candidates, then the one that places it.
    /// None if the state is the solution.
    std::vector<Deduction> steps;
};

/// Helps a player who has filled in the digits of `state`, which need not repeat the givens. Throws
/// Error if it changes a given, or if two givens clash.
[[nodiscard]] Hint hint(const Grid& puzzle, const Grid& state = {},
                        const ExplainOptions& options = {});

}  // namespace gridwright::sudoku
