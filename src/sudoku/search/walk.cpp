#include "sudoku/search/walk.hpp"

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
        geometry_.check(solution, puzzle_);
    }
    return step;
}

std::unique_ptr<Walk> make_walk(const Rules& rules, const core::Deadline& deadline) {
    if (rules.is_classic_9x9()) {
        return std::make_unique<MarksWalk>(deadline);
    }
    return std::make_unique<Searcher>(rules, deadline);
}

}  // namespace gridwright::sudoku::search
