#include "sudoku/graded/target.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/format.hpp"
#include "sudoku/logic/ladders.hpp"

namespace gridwright::sudoku::graded {
namespace {

/// Further than any puzzle that takes the right steps, and only then gets too hard.
constexpr int off_the_path = 200;

Tenths ratings_asked_for(const GenerateOptions& options) {
    if (options.rating && options.level) {
        throw Error("ask for a rating or a level, not both");
    }
    const Tenths ratings =
        tenths_within(options.level ? band_of(*options.level) : options.rating.value_or(Band()));
    const Band effort = options.effort.value_or(Band());
    if (const bool is_rising = effort.low >= 0 && effort.low <= effort.high; !is_rising) {
        throw Error("expected a band of effort from low to high");
    }
    return ratings;
}

Ladder ladder_with(Technique technique, std::optional<Ladder> asked, const Rules& rules) {
    const auto has_it = [&](Ladder ladder) {
        return logic::rung_of(technique, ladder, rules) != logic::no_id;
    };
    if (technique == Technique::search ||
        (!has_it(Ladder::explainer) && !has_it(Ladder::players))) {
        throw Error(core::format("puzzles that need {} cannot be made with these rules",
                                 to_string(technique)));
    }
    if (asked && !has_it(*asked)) {
        throw Error(
            core::format("{} is not on the ladder {}", to_string(technique), to_string(*asked)));
    }
    return asked.value_or(has_it(Ladder::explainer) ? Ladder::explainer : Ladder::players);
}

}  // namespace

Tenths tenths_within(Band band) {
    const bool is_band = band.low >= 0 && band.low <= band.high && band.high <= Band().high;
    if (!is_band) {
        throw Error("expected a band of ratings from low to high within 0:20");
    }
    constexpr double rounding = 1e-6;
    const Tenths tenths = {static_cast<int>(std::ceil(10 * band.low - rounding)),
                           static_cast<int>(std::floor(10 * band.high + rounding))};
    if (tenths.low > tenths.high) {
        throw Error("ratings go in tenths, and that band holds none");
    }
    return tenths;
}

Target::Target(const GenerateOptions& options, const Rules& rules)
    : min_clues_(options.min_clues),
      max_clues_(options.max_clues.value_or(rules.cell_count())),
      effort_(options.effort),
      technique_(options.technique),
      technique_is_hardest_(!options.rating && !options.level) {
    const Tenths ratings = ratings_asked_for(options);
    low_ = ratings.low;
    high_ = ratings.high;
    if (!technique_) {
        return;
    }
    ladder_ = ladder_with(*technique_, options.ladder, rules);
    const logic::TechniqueRow& row = logic::row_of(*technique_);
    const int rung = logic::rung_of(*technique_, ladder_, rules);
    if (ladder_ == Ladder::explainer && rules.is_classic_9x9()) {
        low_ = technique_is_hardest_ ? row.lowest : low_;
        high_ = technique_is_hardest_ ? row.highest : high_;
    } else {
        rung_ = rung;
    }
    const int price = rung_ ? logic::rungs_of(ladder_, rules)[rung]->rating : row.lowest;
    if (ladder_ == Ladder::explainer && price > high_) {
        throw Error(
            core::format("a puzzle that needs {} is harder than that", to_string(*technique_)));
    }
}

int Target::distance_by_rung(const Grader& grade_with) const {
    const logic::Grade grade = grade_with({.ladder = ladder_, .last_rung = *rung_});
    if (grade.uses(*technique_)) {
        return technique_is_hardest_ ? grade.empty_cells : 0;
    }
    return off_the_path + (grade.empty_cells > 0 ? 0 : *rung_ - grade.top_rung);
}

int Target::distance_by_rating(const logic::Grade& grade) const {
    const bool has_technique =
        !technique_ || rung_ ||
        (technique_is_hardest_ ? grade.hardest == *technique_ : grade.uses(*technique_));
    const int shortfall = std::max(0, low_ - grade.rating);
    if (shortfall == 0 && has_technique) {
        const double miss =
            effort_ ? std::max(effort_->low - grade.effort(), grade.effort() - effort_->high) : 0;
        return grade.empty_cells > 0 || miss <= 0
                   ? grade.empty_cells
                   : static_cast<int>(std::ceil(100 * miss / (miss + grade.effort())));
    }
    // Of the others, the harder ones have more steps, of which one may become the right one.
    return off_the_path + (grade.empty_cells > 0 ? 0 : shortfall) -
           (technique_ && !rung_ && has_technique ? 100 : 0);
}

int Target::distance(const Grid& puzzle, logic::Workspace& workspace) const {
    const int clues = puzzle.given_count();
    if (const int miss = std::max(min_clues_ - clues, clues - max_clues_); miss > 0) {
        return 1000 + 10 * miss;
    }
    const auto grade_with = [&](const logic::GradeOptions& options) {
        return grade_steps(puzzle, workspace, options);
    };
    if (const int miss = rung_ ? distance_by_rung(grade_with) : 0; miss > 0) {
        return off_the_path + miss;
    }
    return distance_by_rating(grade_with({.ceiling = high_}));
}

std::optional<double> Target::effort_if_wanted(const GeneratedPuzzle& made,
                                               const logic::Layout& layout,
                                               logic::Workspace& workspace) const {
    const logic::Board board = logic::Board::of(layout, made.puzzle.cells());
    const auto grade_with = [&](logic::GradeOptions options) {
        options.solution = made.solution.cells();
        return grade_steps(board, workspace, options);
    };
    if (rung_ && distance_by_rung(grade_with) > 0) {
        return std::nullopt;
    }
    // Past expert the steps are slow, and only an effort needs them.
    const int expert = logic::ceiling_of(Level::expert);
    if (high_ > expert && !effort_) {
        return low_ <= expert || grade_with({expert}).empty_cells > 0 ? std::optional(0.0)
                                                                      : std::nullopt;
    }
    const logic::Grade grade = grade_with({high_});
    return distance_by_rating(grade) == 0 ? std::optional(grade.effort()) : std::nullopt;
}

}  // namespace gridwright::sudoku::graded
