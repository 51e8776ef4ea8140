#pragma once

#include <cstdint>
#include <functional>

#include "gridwright/sudoku/rate.hpp"
#include "sudoku/logic/workspace.hpp"

namespace gridwright::sudoku::logic {

inline constexpr int no_ceiling = 200;

/// What the steps taken so far add up to. Ratings are in tenths.
struct Grade {
    /// Of the hardest step, of the hardest up to the first placement, and of the first step.
    int rating = 0;
    int pearl = 0;
    int diamond = 0;
    /// That of the first of the hardest steps.
    Technique hardest = Technique::full_house;
    /// A bit for each technique.
    std::uint64_t techniques = 0;
    /// Not 0 if the steps ended early.
    int empty_cells = 0;
};

struct GradeOptions {
    /// End before the first step that rates higher.
    int ceiling = no_ceiling;
    /// If set, it is told each move, with its chain in full, before that is made on the board.
    /// It returns whether to go on.
    std::function<bool(const Board& board, const Move& move)> on_move = {};
};

/// Solves a puzzle that has one solution, always by a step from the lowest rung that has any. It
/// also ends if no rung has one, or if the workspace is stopped.
Grade grade_steps(const Grid& puzzle, Workspace& workspace, const GradeOptions& options = {});

/// The same, as the library reports it. The workspace must have been started.
Rating rate_unique(const Grid& puzzle, Workspace& workspace, const GradeOptions& options = {});

}  // namespace gridwright::sudoku::logic
