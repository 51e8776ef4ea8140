#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridwright/limits.hpp"
#include "gridwright/nonogram/logic.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/status.hpp"

namespace gridwright::nonogram {

struct RepairOptions {
    /// The search is measured in work, so the same seed gives the same puzzle everywhere.
    std::uint64_t seed = 0;
    /// The hardest that the puzzle may be. `medium` is all that line logic solves.
    Level level = Level::medium;
    /// Keep the picture, and add givens instead.
    bool reveal = false;
    /// For each cell, row by row, from 0 if a change would hardly show to 255. Left out, all 255.
    std::vector<std::uint8_t> firmness = {};
    Limits limits = {};
    /// Counts work. The search often ends before it has used all.
    Progress progress = {};
};

struct Repair {
    /// `unique` if there is a `puzzle`, `none` if the clues have no solution to start from, and
    /// `unknown` if a limit came first.
    Status status = Status::unknown;
    /// Checked to have one solution, which is on its board, and to be no harder than was asked.
    std::optional<Nonogram> puzzle = {};
    /// The picture before the edits. Present with `puzzle`.
    std::optional<Nonogram> original = {};
    /// The changed cells with their new values, or the new givens, in row order.
    std::vector<Mark> edits = {};
    std::vector<Mark> revealed = {};
    /// Whether the search came to its end, so that no single one of them can be left out. If a
    /// limit cut it short, the puzzle is fair all the same.
    bool finished = false;
};

/// Makes a puzzle fair by as few and as slight changes as it can find, and keeps its details and
/// givens. The picture is the board if that is solved, and otherwise one of the solutions. Throws
/// Error if `firmness` is neither empty nor as large as the board.
[[nodiscard]] Repair repair(const Nonogram& puzzle, const RepairOptions& options = {});

}  // namespace gridwright::nonogram
