#include "sudoku/search/walk.hpp"

#include "sudoku/search/clues/clue_walk.hpp"
#include "sudoku/search/marks_walk.hpp"
#include "sudoku/search/searcher.hpp"

namespace gridwright::sudoku::search {

void Walk::start(std::span<const Digits> puzzle, std::span<const Digits> near) {
    puzzle_.assign(puzzle.begin(), puzzle.end());
    load(puzzle, near);
}

Step Walk::next(std::span<Digits> solution) {
    const Step step = find(solution);
    if (step == Step::found) {
        check(solution);
    }
    return step;
}

Counted Walk::count(std::uint64_t limit, unsigned /*threads*/) {
    Counted counted = {0, puzzle_};
    Step step = Step::found;
    while (counted.solutions < limit && (step = next(counted.last)) == Step::found) {
        ++counted.solutions;
    }
    counted.is_interrupted = step == Step::interrupted;
    return counted;
}

std::unique_ptr<Walk> make_walk(const Rules& rules, const core::Deadline& deadline) {
    if (rules.is_classic_9x9()) {
        return std::make_unique<MarksWalk>(deadline);
    }
    if (has_clues(rules)) {
        return std::make_unique<ClueWalk>(rules, deadline);
    }
    return std::make_unique<Searcher>(rules, deadline);
}

}  // namespace gridwright::sudoku::search
