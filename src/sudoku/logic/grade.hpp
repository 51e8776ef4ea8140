#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "gridwright/sudoku/rate.hpp"
#include "sudoku/logic/workspace.hpp"

namespace gridwright::sudoku::logic {

inline constexpr int no_ceiling = 200;

/// The highest rating of a level, in tenths.
[[nodiscard]] int ceiling_of(Level level) noexcept;

/// What the steps taken so far add up to. Ratings are in tenths.
struct Grade {
    /// Of the hardest step, of the hardest up to the first placement, and of the first step.
    int rating = 0;
    int pearl = 0;
    int diamond = 0;
    /// That of the first of the hardest steps.
    Technique hardest = Technique::full_house;
    BitSet<technique_count> techniques = {};
    /// The index of the highest rung that had a step.
    int top_rung = 0;
    /// In hundredths.
    int effort_sum = 0;
    /// Not 0 if the steps ended early.
    int empty_cells = 0;

    [[nodiscard]] bool uses(Technique technique) const noexcept {
        return techniques.contains(static_cast<int>(technique));
    }
    [[nodiscard]] double effort() const noexcept;
};

struct GradeOptions {
    /// End before the first step that rates higher.
    int ceiling = no_ceiling;
    Ladder ladder = Ladder::explainer;
    /// Or that needs a rung with a higher index.
    int last_rung = no_id;
    /// If it is given, forcing chains get only so much work, and then digits are taken from it.
    std::span<const Digits> solution = {};
    /// If set, it is told each move, with its chain in full, before that is made on the board. It
    /// returns whether to go on. Not for the 9x9 specialisation.
    std::function<bool(const Board& board, const Move& move)> on_move = {};
};

/// Solves a puzzle that has one solution, always by a step from the lowest rung that has any. It
/// also ends if no rung has one, or if the workspace is stopped.
template <int Side>
Grade grade_steps(BoardOf<Side> board, Workspace& workspace, const GradeOptions& options = {});
/// On the specialisation, unless it is for the players' ladder.
Grade grade_steps(const Grid& puzzle, Workspace& workspace, const GradeOptions& options = {});

/// That, or the general board for any other puzzle.
Grade grade_puzzle(const Puzzle& puzzle, Workspace& workspace, GradeOptions options);

/// A grade on Explainer's ladder, as the library reports it.
[[nodiscard]] Rating rating_of(const Grade& grade, const Workspace& workspace, bool is_on_scale);

/// That of any puzzle with this one solution.
[[nodiscard]] Rating rate_unique(const Puzzle& puzzle, const Puzzle& solution,
                                 const core::Deadline& deadline);
/// The same level, without the minutes that an extreme puzzle may take. Nothing for a full grid, or
/// if the deadline passes.
[[nodiscard]] std::optional<Level> level_of_unique(const Puzzle& puzzle,
                                                   const core::Deadline& deadline);

/// Makes on the board all the steps that a level allows, many at once, and returns whether it is
/// then full. It must have a solution, and from `expert` on just one, unless clues bear on all its
/// cells.
bool fill_at(Level level, Board& board, Workspace& workspace);

}  // namespace gridwright::sudoku::logic
