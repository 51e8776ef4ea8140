#include "sudoku/search/thinning.hpp"

namespace gridwright::sudoku::search {

Thinning::Thinning(Walk& walk, std::span<const Digits> puzzle, std::span<const Digits> solution)
    : walk_(walk),
      puzzle_(puzzle.begin(), puzzle.end()),
      solution_(solution.begin(), solution.end()),
      rival_(solution.size()) {}

bool Thinning::relax(std::span<const std::uint16_t> cells, Digits digits) {
    // A second solution must use a new candidate, and each search rules that out for one more cell.
    trial_ = puzzle_;
    for (const int cell : cells) {
        trial_[cell] = Digits::from_bits(digits.bits() & ~puzzle_[cell].bits());
        walk_.start(trial_, solution_);
        if (walk_.next(rival_) != Step::exhausted) {
            return false;
        }
        trial_[cell] = Digits::from_bits(digits.bits() | puzzle_[cell].bits());
    }
    puzzle_.swap(trial_);
    return true;
}

}  // namespace gridwright::sudoku::search
