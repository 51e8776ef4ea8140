#pragma once

/// For setters: why a puzzle of any size or variant does not have exactly one solution.

#include <cstdint>
#include <optional>
#include <vector>

#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku {

struct ExactCandidates {
    /// As from `solve`.
    Status status = Status::unknown;
    /// Each cell has the digits that it has in some solution. Absent for `unknown`.
    std::optional<Puzzle> candidates = {};
};

/// Throws Error if two givens clash.
[[nodiscard]] ExactCandidates exact_candidates(const Puzzle& puzzle, const Limits& limits = {});

/// A digit for a cell, whose row and column count from 0.
struct Given {
    int row = 0;
    int column = 0;
    int digit = 0;

    friend bool operator==(Given, Given) = default;
};

/// `diagnose` suggests no given that leaves more solutions than this.
inline constexpr std::uint64_t most_solutions_left = 1000;

struct Diagnosis {
    /// As from `solve`, but a puzzle whose givens clash has `none`.
    Status status = Status::unknown;
    /// For `multiple`: each single given that leaves the fewest solutions, in row order.
    std::vector<Given> best_givens = {};
    /// How many each of those leaves: 1 if it makes the puzzle unique.
    std::uint64_t solutions_left = 0;
    /// For `none`: the puzzle with only some of its givens and constraints. These contradict each
    /// other, and would not if any one more were left out. A cell's pencil marks count as one
    /// given, and a clue stays if its absence would be a clue, as a dot's is beside its negative
    /// form.
    std::optional<Puzzle> contradiction = {};
};

/// What a setter needs to know of a puzzle that has no solution, or several.
[[nodiscard]] Diagnosis diagnose(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace gridwright::sudoku
