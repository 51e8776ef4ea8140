#include "sudoku/search/random_solution.hpp"

#include <algorithm>

#include "sudoku/search/backtracker.hpp"
#include "sudoku/search/clues/clue_walk.hpp"

namespace gridwright::sudoku::search {

namespace {

/// About two seconds.
constexpr std::uint64_t longest_start = 2'000'000'000;

std::optional<std::vector<Digits>> random_with_clues(const Rules& rules, core::Rng& rng,
                                                     const core::Deadline& deadline, int starts) {
    std::vector<Digits> solution(rules.cell_count());
    Step step = Step::interrupted;
    for (std::uint64_t budget = 20'000'000;
         step == Step::interrupted && starts-- > 0 && !deadline.passed(); budget += budget / 2) {
        ClueWalk walk(rules, deadline, {.budget = std::min(budget, longest_start)}, &rng);
        walk.start(Puzzle(rules).cells());
        step = walk.next(solution);
        starts = budget < longest_start ? starts : 0;
    }
    return step == Step::found ? std::optional(solution) : std::nullopt;
}

}  // namespace

std::optional<std::vector<Digits>> random_solution(const Rules& rules, core::Rng& rng,
                                                   const core::Deadline& deadline, int starts) {
    if (has_clues(rules)) {
        return random_with_clues(rules, rng, deadline, starts);
    }
    std::vector<std::uint32_t> cells(rules.cell_count(), rules.digits().bits());
    Cover cover;
    cover.load(Geometry::of(rules), cells);
    Backtracker backtracker(cover, deadline);
    // An early guess can leave a hard puzzle, and then it is quicker to start again.
    Step step = Step::interrupted;
    for (std::uint64_t budget = 64 * cover.options().size();
         step == Step::interrupted && starts-- > 0 && !deadline.passed(); budget += budget / 8) {
        backtracker.start();
        for (float& odds : backtracker.odds()) {
            odds = static_cast<float>(rng.below(1 << 24));
        }
        step = backtracker.advance(0, backtracker.work() + budget);
    }
    if (step != Step::found) {
        return std::nullopt;
    }
    cover.write(backtracker.top(), cells);
    std::vector<Digits> solution(cells.size());
    std::ranges::transform(cells, solution.begin(), Digits::from_bits);
    return solution;
}

}  // namespace gridwright::sudoku::search
