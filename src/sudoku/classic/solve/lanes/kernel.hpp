#pragma once

#include <array>

#include "simd/transpose.hpp"
#include "sudoku/classic/solve/kernel.hpp"
#include "sudoku/classic/solve/lanes/branch.hpp"
#include "sudoku/classic/solve/lanes/convert.hpp"
#include "sudoku/classic/solve/lanes/propagate.hpp"
#include "sudoku/classic/solve/lanes/survey.hpp"

namespace gridwright::sudoku::lanes {

template <class Simd>
void advance(Round& round) noexcept {
    constexpr int width = Board<Simd>::word_count;
    constexpr std::size_t stride = Candidates::word_count;
    alignas(Candidates) std::array<std::uint16_t, lane_count * stride> surveyed;
    for (int idle = round.busy; idle < lane_count; ++idle) {
        round.nodes[idle] = round.nodes[0];
    }
    // Every node is read before any is pushed, since a push may overwrite a later lane's node.
    for (int first = 0; first < round.busy; first += Simd::lanes) {
        Board<Simd> board;
        simd::gather_columns<Simd>(&round.nodes[first], width, board.words.data());
        Propagation<Simd>::run(board);
        Survey<Simd>::run(board);
        simd::scatter_columns<Simd>(board.words.data(), width, &surveyed[first * stride], stride);
    }
    for (int lane = 0; lane < round.busy; ++lane) {
        push_successors<Simd>(&surveyed[lane * stride], *round.stack_ends[lane]);
    }
}

template <class Simd>
inline constexpr Kernel kernel = {advance<Simd>, to_candidates<Simd>, to_grid<Simd>};

}  // namespace gridwright::sudoku::lanes
