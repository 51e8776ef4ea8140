#pragma once

#include <optional>

#include "gridwright/sudoku/generate.hpp"
#include "sudoku/logic/workspace.hpp"

namespace gridwright::sudoku::graded {

inline bool is_graded(const GenerateOptions& options) noexcept {
    return options.rating || options.level || options.technique;
}

/// The puzzles that a run is after.
class Target {
public:
    /// Throws Error if no puzzle can be one.
    explicit Target(const GenerateOptions& options);

    /// 0 for a puzzle that is wanted, and otherwise a guess at how far it is from one. It must have
    /// one solution. The answer is worthless if the workspace was stopped.
    [[nodiscard]] int distance(const Grid& puzzle, logic::Workspace& workspace) const;

private:
    int min_clues_;
    int max_clues_;
    /// In tenths.
    int low_;
    int high_;
    std::optional<Technique> technique_;
    bool technique_is_hardest_;
};

}  // namespace gridwright::sudoku::graded
