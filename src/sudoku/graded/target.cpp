#include "sudoku/graded/target.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/format.hpp"
#include "sudoku/logic/ladder.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::graded {
namespace {

Band band_asked_for(const GenerateOptions& options) {
    if (options.rating && options.level) {
        throw Error("ask for a rating or a level, not both");
    }
    if (options.technique && !options.rating && !options.level) {
        return {logic::from_tenths(logic::lowest_rating(*options.technique)),
                logic::from_tenths(logic::highest_rating(*options.technique))};
    }
    const Band band = options.level ? band_of(*options.level) : options.rating.value_or(Band());
    const bool is_band = band.low >= 0 && band.low <= band.high && band.high <= Band().high;
    if (!is_band) {
        throw Error("expected a band of ratings from low to high within 0:20");
    }
    return band;
}

}  // namespace

Target::Target(const GenerateOptions& options)
    : min_clues_(options.min_clues),
      max_clues_(options.max_clues.value_or(cell_count)),
      technique_(options.technique),
      technique_is_hardest_(!options.rating && !options.level) {
    constexpr double rounding = 1e-6;
    const Band band = band_asked_for(options);
    low_ = static_cast<int>(std::ceil(10 * band.low - rounding));
    high_ = static_cast<int>(std::floor(10 * band.high + rounding));
    if (technique_ && logic::lowest_rating(*technique_) > high_) {
        throw Error(
            core::format("a puzzle that needs {} is harder than that", to_string(*technique_)));
    }
}

int Target::distance(const Grid& puzzle, logic::Workspace& workspace) const {
    const int clues = puzzle.given_count();
    if (const int miss = std::max(min_clues_ - clues, clues - max_clues_); miss > 0) {
        return 1000 + 10 * miss;
    }
    const logic::Grade grade = logic::grade_steps(puzzle, workspace, {.ceiling = high_});
    const bool has_technique =
        !technique_ ||
        (technique_is_hardest_ ? grade.hardest == *technique_
                               : (grade.techniques >> static_cast<int>(*technique_) & 1) != 0);
    // A puzzle that takes the right steps, and only then gets too hard, is close.
    const int shortfall = std::max(0, low_ - grade.rating);
    if (shortfall == 0 && has_technique) {
        return grade.empty_cells;
    }
    // Of the others, the harder ones have more steps, of which one may become the right one.
    return 200 + (grade.empty_cells > 0 ? 0 : shortfall) - (technique_ && has_technique ? 100 : 0);
}

}  // namespace gridwright::sudoku::graded
