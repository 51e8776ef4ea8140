#include "gridwright/sudoku/select.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/identity.hpp"
#include "gridwright/sudoku/canon.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/graded/target.hpp"
#include "sudoku/logic/grade.hpp"
#include "sudoku/logic/ladders.hpp"

namespace gridwright::sudoku {
namespace {

Identity identity_of(const Puzzle& puzzle) {
    Identity identity = {};
    if (const std::optional<Grid> grid = puzzle.to_grid()) {
        core::add_to_identity(identity, canonical_form(*grid).digits());
    } else {
        core::add_to_identity(identity, puzzle.to_json());
    }
    return identity;
}

/// The ratings that are in both the band and the level. Throws Error if the band is malformed.
graded::Tenths bounds_of(const Criteria& criteria) {
    const graded::Tenths band = graded::tenths_within(criteria.rating.value_or(Band()));
    const graded::Tenths level =
        graded::tenths_within(criteria.level ? band_of(*criteria.level) : Band());
    return {std::max(band.low, level.low), std::min(band.high, level.high)};
}

/// Takes only as many steps as the criteria need.
class Grading {
public:
    Grading(const Puzzle& puzzle, const Puzzle& solution, const core::Deadline& deadline)
        : puzzle_(puzzle), solution_(solution) {
        workspace_.start(deadline);
    }

    /// It leaves the puzzle's grade in `grade` if that is the key to sort by.
    bool meets(const Criteria& criteria, bool needs_grade) {
        const auto [low, high] = bounds_of(criteria);
        if (high == logic::no_ceiling && !needs_grade && !criteria.technique) {
            return low == 0 || grade_with({.ceiling = low - 1}).empty_cells > 0;
        }
        const bool is_hardest = !criteria.rating && !criteria.level;
        const Ladder ladder =
            criteria.technique ? ladder_of(*criteria.technique) : Ladder::explainer;
        const bool is_own_path = criteria.technique && ladder == Ladder::explainer;
        if (criteria.technique && !has_technique(*criteria.technique, ladder, is_hardest, high)) {
            return false;
        }
        if (!is_own_path && (needs_grade || !is_hardest)) {
            grade_with({.ceiling = high});
        }
        return grade.empty_cells == 0 && grade.rating >= low;
    }

    [[nodiscard]] bool was_stopped() const noexcept { return workspace_.stopped(); }

    logic::Grade grade;

private:
    [[nodiscard]] Ladder ladder_of(Technique technique) const {
        return logic::rung_of(technique, Ladder::explainer, puzzle_.rules()) != logic::no_id
                   ? Ladder::explainer
                   : Ladder::players;
    }

    bool has_technique(Technique technique, Ladder ladder, bool is_hardest, int high) {
        const int rung = logic::rung_of(technique, ladder, puzzle_.rules());
        if (rung == logic::no_id) {
            return false;
        }
        // Explainer's rungs overlap in price, so there the price says what is hardest.
        if (ladder == Ladder::explainer) {
            const bool is_priced = is_hardest && puzzle_.to_grid().has_value();
            grade_with({.ceiling = is_priced ? logic::row_of(technique).highest : high});
            return is_hardest ? grade.rating > 0 && grade.hardest == technique
                              : grade.uses(technique);
        }
        grade_with({.ladder = ladder, .last_rung = is_hardest ? rung : logic::no_id});
        return grade.uses(technique) && grade.empty_cells == 0;
    }

    const logic::Grade& grade_with(logic::GradeOptions options) {
        options.solution = solution_.cells();
        return grade = logic::grade_puzzle(puzzle_, workspace_, options);
    }

    const Puzzle& puzzle_;
    const Puzzle& solution_;
    logic::Workspace workspace_;
};

}  // namespace

Selector::Selector(const Criteria& criteria) : criteria_(criteria) {
    if (const auto [low, high] = bounds_of(criteria); low > high) {
        throw Error("no puzzle has such a rating at that level");
    }
}

void Selector::exclude(const Puzzle& puzzle) {
    puzzle.validate();
    excluded_.insert(identity_of(puzzle));
}

Examined Selector::examine(const Puzzle& puzzle, const Limits& limits) const {
    const ListCriteria& list = criteria_.list;
    puzzle.validate();
    if ((criteria_.rating || list.sort == SortKey::rating) && !puzzle.to_grid()) {
        throw Error("only a plain 9x9 puzzle has a rating; others have a level and an effort");
    }
    const int clues = puzzle.given_count();
    if (clues < list.min_clues || clues > list.max_clues.value_or(clues)) {
        return {};
    }
    Examined result = {.key = static_cast<double>(
                           list.sort == SortKey::size ? puzzle.rules().cell_count() : clues)};
    if (list.unique || !excluded_.empty()) {
        result.identity = identity_of(puzzle);
    }
    result.passes = !excluded_.contains(result.identity);
    const bool needs_grade = list.sort == SortKey::rating || list.sort == SortKey::effort;
    if (!result.passes ||
        !(needs_grade || criteria_.level || criteria_.rating || criteria_.technique)) {
        return result;
    }
    const core::Deadline deadline(limits);
    const PuzzleResult solved = solve(puzzle, {.limits = limits});
    if (solved.status != Status::unique) {
        return {.status = solved.status};
    }
    Grading grading(puzzle, *solved.solution, deadline);
    result.passes = grading.meets(criteria_, needs_grade);
    if (grading.was_stopped()) {
        return {.status = Status::unknown};
    }
    result.status = Status::unique;
    if (needs_grade) {
        result.key = list.sort == SortKey::rating ? grading.grade.rating : grading.grade.effort();
    }
    return result;
}

std::vector<std::size_t> select(std::span<const Puzzle> puzzles, const Criteria& criteria,
                                std::span<const Puzzle> excluded, const SelectOptions& options) {
    Selector selector(criteria);
    std::ranges::for_each(excluded, [&](const Puzzle& puzzle) { selector.exclude(puzzle); });
    const auto examine = [&](std::size_t index) {
        try {
            return selector.examine(puzzles[index], options.limits);
        } catch (const Error& error) {
            throw Error(core::format("puzzle {}: {}", index + 1, error.cause()));
        }
    };
    return pick(puzzles.size(), examine, criteria.list, options);
}

}  // namespace gridwright::sudoku
