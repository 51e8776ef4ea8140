#include "nonogram/generate/level_check.hpp"

#include "gridwright/nonogram/solve.hpp"
#include "nonogram/logic/grading.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/solve/deducer.hpp"

namespace gridwright::nonogram {
namespace {

using enum LevelFit::Kind;

/// Blames the cells of `other` that are unknown or not the picture's.
LevelFit blame(const Nonogram& picture, const Nonogram& other) {
    LevelFit fit{too_hard};
    for (std::size_t place = 0; place < picture.cells().size(); ++place) {
        if (picture.cells()[place] != other.cells()[place]) {
            fit.open.push_back(place);
        }
    }
    return fit;
}

/// A search of few cells is quick, which keeps the work of a round bounded.
LevelFit by_searching(const Nonogram& picture, const Sheet& sheet, const core::Deadline& deadline) {
    constexpr std::size_t most_open = 400;
    Nonogram rest = sheet.picture();
    if (sheet.open_count() > most_open) {
        return blame(picture, rest);
    }
    rest.set_givens(rest.cells());
    const Result result = solve(rest, {.limits = deadline.rest()});
    if (result.status == Status::multiple) {
        return blame(picture, result.solution == picture ? *result.other : *result.solution);
    }
    return {result.status == Status::unique ? right : stopped};
}

}  // namespace

LevelFit check_level(const Nonogram& picture, std::optional<Level> wanted,
                     const core::Deadline& deadline) {
    // The solver's line logic is far faster than grading, and settles most rounds.
    Deducer lines(picture, deadline);
    if (lines.apply_line_logic() == Outcome::stopped) {
        return {stopped};
    }
    const bool is_filled = lines.open_count() == 0;
    if (wanted >= Level::hard ? is_filled : !is_filled) {
        return is_filled ? LevelFit{too_easy} : blame(picture, lines.picture());
    }
    if (!wanted) {
        return {right};
    }
    const Nonogram start = is_filled ? showing_givens(picture) : lines.picture();
    Sheet sheet(start);
    const std::optional<Level> level =
        grade(sheet, is_filled ? Level::easy : Level::hard, deadline);
    if (!level || level < wanted) {
        return {level ? too_easy : stopped};
    }
    if (level > wanted) {
        return blame(picture, sheet.picture());
    }
    return level == Level::expert ? by_searching(picture, sheet, deadline) : LevelFit{right};
}

}  // namespace gridwright::nonogram
