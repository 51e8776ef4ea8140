#pragma once

#include <cstdint>

#include "sudoku/classic/solve/candidates.hpp"
#include "sudoku/classic/solve/guess.hpp"

namespace gridwright::sudoku::lanes {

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

}  // namespace gridwright::sudoku::lanes
