#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"
#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/puzzle.hpp"
#include "gridwright/sudoku/rate.hpp"
#include "gridwright/sudoku/technique.hpp"

namespace gridwright::sudoku {

/// A digit, from 1, in a cell.
struct Candidate {
    Cell cell;
    int digit;

    friend bool operator==(Candidate, Candidate) = default;
};

/// A house that a step's reason speaks of.
struct NamedHouse {
    /// Such as `row`, `column`, `box`, `region`, `diagonal` or `window`.
    std::string kind;
    /// From 1, or 0 if houses of its kind have no numbers.
    int number;
    std::vector<Cell> cells;
};

/// A link of a chain. Each end is a candidate, or a group of one digit's, which is true if any is.
struct ChainLink {
    std::vector<Candidate> from;
    std::vector<Candidate> to;
    /// If so, `to` is true where `from` is false. Otherwise `to` is false where `from` is true.
    bool is_strong;
};

/// One step of a person's solving. It has either one placement or some eliminations. A placed digit
/// also leaves the cells that must differ from it.
struct Deduction {
    Technique technique;
    /// Sudoku Explainer's price for the same deduction, or the nearest.
    double rating;
    /// The candidates and filled cells that the reason speaks of, for a drawing to pick out.
    std::vector<Candidate> premises;
    std::vector<Candidate> placements;
    std::vector<Candidate> eliminations;
    /// Where to look, and no more.
    std::string nudge;
    /// The reason and the conclusion in plain English. A chain has a line for each link.
    std::string text;
    /// What the nudge names. Each is a house, a clue or a single cell, with its cells in row order.
    std::vector<std::vector<Cell>> focus = {};
    std::vector<NamedHouse> houses = {};
    std::vector<ChainLink> links = {};
    /// The links in Eureka notation, such as "(4)r3c2=(4)r3c6-(4)r4c6=(4)r4c1 => r1c1<>4". Empty
    /// if there are none, or if they form a net.
    std::string eureka = {};
    /// The cells of what the words call set A, B and so on.
    std::vector<std::vector<Cell>> sets = {};
};

/// Its technique and rating, such as "X-wing (3.2)".
[[nodiscard]] std::string title_of(const Deduction& step);

/// How to read the text of a step.
inline constexpr std::string_view notation_guide =
    "r2c7 is the cell in row 2 and column 7, and its candidates are the digits that it may still "
    "take.";

struct ExplainOptions {
    Limits limits = {};
    Ladder ladder = Ladder::players;
    /// How the words write the digits of a grid larger than 9x9.
    Alphabet alphabet = Alphabet::digits;
};

struct Explanation {
    /// As `rate` gives it, whichever ladder the steps are from.
    Rating rating;
    /// If a limit was hit, those found until then.
    std::vector<Deduction> steps;
    /// Present if the puzzle has exactly one.
    std::optional<Puzzle> solution = {};
};

/// Every step from the puzzle to its solution; none unless it has exactly one. Throws Error if two
/// givens clash.
[[nodiscard]] Explanation explain(const Grid& puzzle, const ExplainOptions& options = {});
[[nodiscard]] Explanation explain(const Puzzle& puzzle, const ExplainOptions& options = {});

/// What a player has written into a puzzle. Each list is empty, or has every cell in row order.
struct State {
    /// 0 for a blank. They need not repeat the givens.
    std::vector<int> digits = {};
    /// A lone mark is only a mark. A blank cell with none has all that its peers allow.
    std::vector<Digits> marks = {};

    /// Takes a lone candidate for an entered digit, and a cell with all candidates for unmarked.
    [[nodiscard]] static State of(const Puzzle& written);
    /// Reads JSON with `digits` and `marks` apart, or as `of` a grid in any format. Of the rules
    /// only the side counts. Throws Error if the text is malformed or of another size.
    [[nodiscard]] static State parse(std::string_view text, const Rules& rules = {},
                                     Alphabet alphabet = Alphabet::digits);

    friend bool operator==(const State&, const State&) = default;
};

struct Hint {
    /// That of the puzzle. There are mistakes or steps only if it has exactly one solution.
    Status status = Status::unknown;
    /// The digits of the state that are wrong, and in its blank cells the candidates that were
    /// wrongly removed, in row order. If there are any, there are no steps.
    std::vector<Candidate> mistakes;
    /// If the state has marks, the one next step. Otherwise the way to the next digit: the steps
    /// that it needs, then the one that places it. None if the state is the solution.
    std::vector<Deduction> steps;
};

/// Throws Error if the state changes a given or does not fit the grid, or if two givens clash.
[[nodiscard]] Hint hint(const Puzzle& puzzle, const State& state = {},
                        const ExplainOptions& options = {});
[[nodiscard]] Hint hint(const Grid& puzzle, const Grid& state = {},
                        const ExplainOptions& options = {});

}  // namespace gridwright::sudoku
