#include "gridwright/nonogram/select.hpp"

#include <algorithm>

#include "core/identity.hpp"

namespace gridwright::nonogram {
namespace {

/// A colour counts by how it looks, since its letter and its place in the palette are arbitrary.
Identity identity_of(const Nonogram& puzzle) {
    Identity identity = {};
    const auto add_cells = [&](std::span<const Cell> cells) {
        std::vector<std::int64_t> looks;
        for (const Cell cell : cells) {
            const int number = static_cast<int>(cell) - static_cast<int>(Cell::filled);
            const bool is_coloured = number >= 0 && number < std::ssize(puzzle.palette());
            looks.push_back(is_coloured ? puzzle.palette()[number].rgb + 256
                                        : static_cast<int>(cell));
        }
        core::add_to_identity(identity, looks);
    };
    core::add_to_identity(identity, std::array{puzzle.width(), puzzle.height()});
    for (const Axis axis : {Axis::row, Axis::column}) {
        for (const Clue& clue : puzzle.clues(axis)) {
            core::add_to_identity(identity, clue);
        }
        std::ranges::for_each(puzzle.colours(axis), add_cells);
    }
    add_cells(puzzle.givens());
    return identity;
}

int numbers_in(const Nonogram& puzzle) {
    std::size_t numbers = 0;
    for (const Axis axis : {Axis::row, Axis::column}) {
        std::ranges::for_each(puzzle.clues(axis),
                              [&](const Clue& clue) { numbers += clue.size(); });
    }
    return static_cast<int>(numbers);
}

}  // namespace

void Selector::exclude(const Nonogram& puzzle) {
    excluded_.insert(identity_of(puzzle));
}

Examined Selector::examine(const Nonogram& puzzle, const Limits& limits) const {
    const auto& [level, technique, list] = criteria_;
    const int clues = numbers_in(puzzle);
    if (clues < list.min_clues || clues > list.max_clues.value_or(clues)) {
        return {};
    }
    Examined result = {.key = static_cast<double>(
                           list.sort == SortKey::size ? puzzle.width() * puzzle.height() : clues),
                       .identity = identity_of(puzzle)};
    result.passes = !excluded_.contains(result.identity);
    const bool needs_rating = list.sort == SortKey::rating || list.sort == SortKey::effort;
    if (!result.passes || !(needs_rating || level || technique)) {
        return result;
    }
    std::set<Technique> used;
    const auto note = [&used](const Deduction& step) {
        used.insert(step.technique);
        return true;
    };
    const Rating rating =
        technique ? for_each_step(puzzle, note, {limits}) : rate(puzzle, {limits});
    result.status = rating.status;
    result.passes =
        rating.status == Status::unique && (!level || rating.level == level) &&
        (!technique || (used.contains(*technique) && (level || *used.rbegin() == technique)));
    if (result.passes && needs_rating) {
        result.key =
            list.sort == SortKey::rating ? static_cast<int>(rating.level.value()) : rating.effort;
    }
    return result;
}

std::vector<std::size_t> select(std::span<const Nonogram> puzzles, const Criteria& criteria,
                                std::span<const Nonogram> excluded, const SelectOptions& options) {
    Selector selector(criteria);
    std::ranges::for_each(excluded, [&](const Nonogram& puzzle) { selector.exclude(puzzle); });
    return pick(
        puzzles.size(),
        [&](std::size_t index) { return selector.examine(puzzles[index], options.limits); },
        criteria.list, options);
}

}  // namespace gridwright::nonogram
