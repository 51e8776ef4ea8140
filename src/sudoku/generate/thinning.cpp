#include "sudoku/generate/thinning.hpp"

#include <algorithm>

#include "sudoku/grid_access.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {
namespace {

/// How many of `clues` can probably go at once. With fewer than 40, trying several seldom pays.
int likely_spare(int clues) {
    return (clues - 38) * 3 / 4;
}

}  // namespace

Thinning::Thinning(const Grid& puzzle, std::span<const Orbit> order, int floor,
                   const Kernel& kernel)
    : start_(puzzle), floor_(floor) {
    kernel.to_candidates(puzzle, clues_);
    for (const Orbit& orbit : order) {
        if (puzzle.digits()[orbit.cells[0]] != 0) {
            order_[orbit_count_++] = orbit;
            clue_count_ += orbit.size;
        }
    }
    plan_run();
}

std::uint64_t Thinning::ask(Candidates& puzzle) {
    if (first_ == orbit_count_) {
        return 0;
    }
    puzzle = clues_;
    if (last_ - first_ == 1 && order_[first_].size == 1) {
        // Any other solution has another digit here.
        const int cell = order_[first_].cells[0];
        puzzle.words[cell] = clues_.words[cell] ^ all_digits;
        return 1;
    }
    blank_run(puzzle);
    return 2;
}

/// A second solution rules out every run that holds all the orbits in which it differs.
void Thinning::found(const Candidates& solution) {
    const auto differs = [&](int cell) { return solution.words[cell] != clues_.words[cell]; };
    for (int index = last_ - 1; index >= first_; --index) {
        if (std::ranges::any_of(order_[index].cells, differs)) {
            needed_ = run_failed_ ? std::min(needed_, index) : index;
            run_failed_ = true;
            return;
        }
    }
}

void Thinning::answered(std::uint64_t /*solutions*/) {
    if (run_failed_) {
        run_failed_ = false;
        last_ = needed_;
        if (last_ > first_) {
            return;
        }
    }
    blank_run(clues_);
    for (; first_ < last_; ++first_) {
        clue_count_ -= order_[first_].size;
    }
    first_ += first_ == needed_ ? 1 : 0;
    plan_run();
}

Grid Thinning::puzzle() const noexcept {
    Grid puzzle = start_;
    for (int cell = 0; cell < cell_count; ++cell) {
        GridAccess::digits(puzzle)[cell] =
            clues_.words[cell] == all_digits ? 0 : start_.digits()[cell];
    }
    return puzzle;
}

void Thinning::plan_run() {
    while (first_ < orbit_count_ && clue_count_ - order_[first_].size < floor_) {
        ++first_;
    }
    if (first_ == orbit_count_) {
        return;
    }
    int spare = std::min(likely_spare(clue_count_), clue_count_ - floor_) - order_[first_].size;
    for (last_ = first_ + 1; last_ < orbit_count_ && order_[last_].size <= spare; ++last_) {
        spare -= order_[last_].size;
    }
}

void Thinning::blank_run(Candidates& puzzle) const {
    for (int index = first_; index < last_; ++index) {
        for (const int cell : order_[index].cells) {
            puzzle.words[cell] = all_digits;
        }
    }
}

}  // namespace gridwright::sudoku
