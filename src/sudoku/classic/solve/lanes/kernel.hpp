#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "simd/transpose.hpp"
#include "sudoku/classic/solve/candidates.hpp"
#include "sudoku/classic/solve/guess.hpp"
#include "sudoku/classic/solve/kernel.hpp"
#include "sudoku/classic/solve/lanes/propagate.hpp"
#include "sudoku/classic/solve/lanes/survey.hpp"
#include "sudoku/grid_access.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku::lanes {

// Both conversions do 80 cells in vectors, and the last alone.
inline constexpr int last_cell = cell_count - 1;

template <class Simd>
void to_candidates(const Grid& puzzle, Candidates& candidates) noexcept {
    const std::uint8_t* digits = puzzle.digits().data();
#pragma GCC unroll 10
    for (int cell = 0; cell < last_cell; cell += Simd::lanes) {
        // There is no shift by a different count in each lane, so 1 << (digit - 1) is a product
        // over the bits of the count: 7 gives 110, and so 1 * 4 * 16. A blank has all its bits set.
        const auto count = Simd::load_bytes(digits + cell) - 1;
        const auto below_nine =
            ((count & 1) + 1) * ((((count & 2) == 2) & 3) + 1) * ((((count & 4) == 4) & 15) + 1);
        const auto bit = Simd::max(below_nine, (count == 8) & 256);
        Simd::store(&candidates.words[cell], bit | ((count < 0) & all_digits));
    }
#pragma GCC unroll 2
    for (int word = last_cell; word < Candidates::word_count; word += Simd::lanes) {
        Simd::store(&candidates.words[word], Simd::splat(0));
    }
    candidates.words[last_cell] =
        digits[last_cell] == 0 ? all_digits : digit_bit(digits[last_cell]);
}

template <class Simd>
void to_grid(const Candidates& solution, Grid& grid) noexcept {
    std::uint8_t* digits = GridAccess::digits(grid);
#pragma GCC unroll 10
    for (int cell = 0; cell < last_cell; cell += Simd::lanes) {
        // Each mask gives one bit of the position: 1000000 is in 0xCC and 0xF0, so it is bit 6.
        const auto bit = Simd::load(&solution.words[cell]);
        const auto position =
            Simd::min(bit & 0xAA, Simd::splat(1)) + Simd::min(bit & 0xCC, Simd::splat(2)) +
            Simd::min(bit & 0xF0, Simd::splat(4)) + Simd::min(bit & 0x100, Simd::splat(8));
        Simd::store_bytes(digits + cell, position + 1);
    }
    digits[last_cell] = static_cast<std::uint8_t>(std::countr_zero(solution.words[last_cell]) + 1);
}

/// Pushes the successors of a surveyed node on a stack.
///
/// Whether a node has none, one or two cannot be predicted, so both are always written, and the
/// count only moves the end of the stack. With no guess to make, the digits below are zero and the
/// first copy is the node unchanged.
template <class Simd>
[[gnu::always_inline]] inline void push_successors(const std::uint16_t* node,
                                                   Candidates*& stack_end) noexcept {
    const int successors = node[note::successors];
    int cell = node[note::guess];
    const bool is_pair = cell != note::no_pair;
    if (!is_pair & (successors == 2)) [[unlikely]] {
        cell = cell_with_fewest_candidates(node);
    }
    const unsigned digits = node[cell];
    const unsigned guessed = digits & -digits & -static_cast<unsigned>(successors >> 1);
    const unsigned others = digits ^ guessed;
    const unsigned forced =
        others & -static_cast<unsigned>((successors >> 1) & static_cast<int>(is_pair));

    Candidates* const alternative = stack_end;
    Candidates* const guess = stack_end + 1;
    const auto guessed_digit = Simd::splat(static_cast<int>(guessed));
    const auto forced_digit = Simd::splat(static_cast<int>(forced));
#pragma GCC unroll 12
    for (int word = 0; word < Candidates::word_count; word += Simd::lanes) {
        const auto cells = Simd::load(&node[word]);
        const auto is_peer = Simd::load(&peer_masks[cell].words[word]);
        Simd::store(&alternative->words[word], cells & ~(is_peer & forced_digit));
        Simd::store(&guess->words[word], cells & ~(is_peer & guessed_digit));
    }
    alternative->words[cell] = static_cast<std::uint16_t>(others);
    guess->words[cell] = static_cast<std::uint16_t>(guessed);
    stack_end = alternative + successors;
}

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
