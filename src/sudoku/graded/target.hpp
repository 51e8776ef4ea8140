#pragma once

#include <functional>
#include <optional>

#include "gridwright/sudoku/generate.hpp"
#include "sudoku/logic/grade.hpp"

namespace gridwright::sudoku::graded {

inline bool is_graded(const GenerateOptions& options) noexcept {
    return options.rating || options.level || options.technique || options.effort;
}

/// A band of ratings in whole tenths, as grading counts them.
struct Tenths {
    int low;
    int high;
};

/// Throws Error unless the band rises, lies on the scale, and holds a tenth.
[[nodiscard]] Tenths tenths_within(Band band);

/// The puzzles that a run is after.
class Target {
public:
    /// The rules are those of a puzzle of the run. Throws Error if no puzzle can be one.
    explicit Target(const GenerateOptions& options, const Rules& rules = {});

    /// In tenths.
    [[nodiscard]] int lowest_rating() const noexcept { return low_; }

    /// 0 for a puzzle that is wanted, and otherwise a guess at how far it is from one. It must have
    /// one solution. The answer is worthless if the workspace was stopped.
    [[nodiscard]] int distance(const Grid& puzzle, logic::Workspace& workspace) const;

    /// The effort of a puzzle that is wanted, or 0 if the options do not need that.
    [[nodiscard]] std::optional<double> effort_if_wanted(const GeneratedPuzzle& made,
                                                         const logic::Layout& layout,
                                                         logic::Workspace& workspace) const;

private:
    using Grader = std::function<logic::Grade(const logic::GradeOptions&)>;

    [[nodiscard]] int distance_by_rung(const Grader& grade_with) const;
    [[nodiscard]] int distance_by_rating(const logic::Grade& grade) const;

    int min_clues_;
    int max_clues_;
    /// In tenths.
    int low_;
    int high_;
    std::optional<Band> effort_;
    std::optional<Technique> technique_;
    bool technique_is_hardest_;
    Ladder ladder_ = Ladder::explainer;
    /// That of the technique, unless it is judged by Explainer's ratings of a classic 9x9.
    std::optional<int> rung_;
};

}  // namespace gridwright::sudoku::graded
