#pragma once

#include <array>

#include "sudoku/classic/triads.hpp"

namespace gridwright::sudoku::lanes {

/// One node to each lane of a vector: `words[i]` holds word i of every lane's Candidates.
template <class Simd>
struct Board {
    using Vector = Simd::Vector;

    /// The cells and the notes, rounded up to whole blocks for the transposition.
    static constexpr int word_count = 88;

    /// What is known of a box as a whole.
    struct Summary {
        Reach<Simd> reach;
        /// The digits that its last visit found placed, and removed from its other cells.
        Vector placed;
    };

    std::array<Vector, word_count> words;
    std::array<Summary, 9> boxes;

    [[gnu::always_inline]] Nine<Vector> cells(const BoxPlace& place) const noexcept {
        const Vector* x = &words[place.first_cell];
        return {x[0], x[1], x[2], x[9], x[10], x[11], x[18], x[19], x[20]};
    }
};

}  // namespace gridwright::sudoku::lanes
