#pragma once

#include <cstddef>

#include "sudoku/classic/marks/lanes/board.hpp"

// The deductions of a round, made in every lane at once and without a branch.

namespace gridwright::sudoku::lanes {

/// Comes before the first pass.
template <class Simd>
void summarise(Board<Simd>& board) noexcept {
    // The first three boxes of a pass are visited before anything reads their triads.
#pragma GCC unroll 1
    for (std::size_t step = 3; step < box_places.size(); ++step) {
        board.boxes[box_places[step].box].reach.set(Reach<Simd>::of(board.cells(box_places[step])));
    }
}

template <class Simd>
[[gnu::noinline]] void pass(Board<Simd>& board) noexcept {
    using Reach = Reach<Simd>;
    const auto beside = [&](std::ptrdiff_t box) -> const Reach& { return board.boxes[box].reach; };
#pragma GCC unroll 1
    for (const BoxPlace& place : box_places) {
        auto cells = board.cells(place);
        auto& [reach, placed] = board.boxes[place.box];
        placed = place_singles<Simd>(
            cells,
            {Reach::between(beside(place.in_band[0]).rows, beside(place.in_band[1]).rows),
             Reach::between(beside(place.in_stack[0]).columns, beside(place.in_stack[1]).columns)});
        reach.set(Reach::of(cells));
#pragma GCC unroll 9
        for (std::ptrdiff_t i = 0; i < 9; ++i) {
            board.words[place.first_cell + i / 3 * 9 + i % 3] = cells[i];
        }
    }
}

}  // namespace gridwright::sudoku::lanes
