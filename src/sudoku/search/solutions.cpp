#include "gridwright/sudoku/solutions.hpp"

#include <optional>
#include <type_traits>
#include <utility>

#include "core/deadline.hpp"
#include "sudoku/classic/solve/grid_walk.hpp"
#include "sudoku/puzzle_access.hpp"
#include "sudoku/search/walk.hpp"

namespace gridwright::sudoku {
namespace {

/// As `solve` does, it takes a plain grid to the engine for those.
class PuzzleWalk {
public:
    PuzzleWalk(const Puzzle& puzzle, const core::Deadline& deadline) {
        if (const std::optional<Grid> grid = puzzle.to_grid()) {
            plain_.emplace(*grid, deadline);
        } else {
            general_ = search::make_walk(puzzle.rules(), deadline);
            general_->start(puzzle.cells());
        }
    }

    Step next(Puzzle& solution) {
        if (!plain_) {
            return general_->next(PuzzleAccess::cells(solution));
        }
        Grid grid;
        const Step step = plain_->next(grid);
        solution = Puzzle(grid);
        return step;
    }

private:
    std::optional<solving::GridWalk> plain_;
    std::unique_ptr<search::Walk> general_;
};

}  // namespace

/// A search that pauses at each solution, with the limits that it refers to.
template <class Board>
class SolutionWalk {
public:
    SolutionWalk(const Board& puzzle, Limits limits)
        : limits_(std::move(limits)),
          deadline_(limits_),
          walk_(puzzle, deadline_),
          solution_(puzzle) {}

    /// The solution last reached, or else the first. Null at the end.
    const Board* current() {
        if (!last_step_) {
            return next();
        }
        return last_step_ == Step::found ? &solution_ : nullptr;
    }

    const Board* next() {
        if (last_step_.value_or(Step::found) == Step::found) {
            last_step_ = limits_.stop.stop_requested() ? Step::interrupted : walk_.next(solution_);
        }
        return current();
    }

    [[nodiscard]] bool interrupted() const noexcept { return last_step_ == Step::interrupted; }

private:
    const Limits limits_;
    const core::Deadline deadline_;
    std::conditional_t<std::is_same_v<Board, Grid>, solving::GridWalk, PuzzleWalk> walk_;
    Board solution_;
    std::optional<Step> last_step_;
};

template <class Board>
auto BasicSolutions<Board>::Iterator::operator++() -> Iterator& {
    solution_ = walk_->next();
    return *this;
}

template <class Board>
BasicSolutions<Board>::BasicSolutions(const Board& puzzle, const Limits& limits) {
    puzzle.validate();
    walk_ = std::make_unique<SolutionWalk<Board>>(puzzle, limits);
}

template <class Board>
BasicSolutions<Board>::BasicSolutions(BasicSolutions&& other) noexcept = default;
template <class Board>
BasicSolutions<Board>& BasicSolutions<Board>::operator=(BasicSolutions&& other) noexcept = default;
template <class Board>
BasicSolutions<Board>::~BasicSolutions() = default;

template <class Board>
auto BasicSolutions<Board>::begin() -> Iterator {
    return {*walk_, walk_->current()};
}

template <class Board>
bool BasicSolutions<Board>::interrupted() const noexcept {
    return walk_->interrupted();
}

template class BasicSolutions<Grid>;
template class BasicSolutions<Puzzle>;

}  // namespace gridwright::sudoku
