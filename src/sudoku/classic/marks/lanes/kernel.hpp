#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "simd/transpose.hpp"
#include "sudoku/classic/marks/candidates.hpp"
#include "sudoku/classic/marks/guess.hpp"
#include "sudoku/classic/marks/kernel.hpp"
#include "sudoku/classic/marks/lanes/propagate.hpp"
#include "sudoku/classic/marks/lanes/survey.hpp"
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
        const auto digit = Simd::load_bytes(digits + cell);
        Simd::store(&candidates.words[cell], Simd::bit_for(digit) | ((digit == 0) & all_digits));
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
        Simd::store_bytes(digits + cell, Simd::digit_for(Simd::load(&solution.words[cell])));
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

/// Makes three passes rather than reaching a fixpoint, so that no lane waits for another, and
/// writes the notes. A node whose last pass placed digits in three boxes gets another round and no
/// guess.
template <class Simd>
[[gnu::always_inline]] inline void deduce(Board<Simd>& board) noexcept {
    summarise(board);
    pass(board);
    pass(board);
    Nine<typename Simd::Vector> placed_before;
    for (int box = 0; box < 9; ++box) {
        placed_before[box] = board.boxes[box].placed;
    }
    pass(board);
    auto lively_boxes = Simd::splat(9);
    for (int box = 0; box < 9; ++box) {
        lively_boxes += board.boxes[box].placed == placed_before[box];
    }
    const Survey<Simd, Numbering::by_row> survey(board);
    const auto stalled = (lively_boxes < 3) & (survey.open > 0);
    board.words[note::open_cells] = survey.open;
    board.words[note::successors] = (1 - stalled) & ~survey.dead;
    board.words[note::guess] = survey.pair;
}

template <class Simd>
void advance(Round& round) noexcept {
    constexpr int width = Board<Simd>::word_count;
    std::array<Candidates, lane_count> surveyed;
    std::array<Candidates*, lane_count> places;
#pragma GCC unroll 16
    for (int lane = 0; lane < lane_count; ++lane) {
        places[lane] = &surveyed[lane];
    }
    for (int idle = round.busy; idle < lane_count; ++idle) {
        round.nodes[idle] = round.nodes[0];
    }
    // Every node is read before any is pushed, since a push may overwrite a later lane's node.
    for (int first = 0; first < round.busy; first += Simd::lanes) {
        Board<Simd> board;
        simd::gather_columns<Simd>(&round.nodes[first], width, board.words.data());
        deduce(board);
        simd::scatter_columns<Simd>(board.words.data(), width, &places[first]);
    }
    for (int lane = 0; lane < round.busy; ++lane) {
        push_successors<Simd>(surveyed[lane].words.data(), *round.stack_ends[lane]);
    }
}

template <class Simd>
inline constexpr Kernel kernel = {advance<Simd>, to_candidates<Simd>, to_grid<Simd>};

}  // namespace gridwright::sudoku::lanes
