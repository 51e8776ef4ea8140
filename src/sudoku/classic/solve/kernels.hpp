#pragma once

#include <cstddef>
#include <cstdint>

#include "simd/isa.hpp"
#include "sudoku/classic/solve/node.hpp"

// All three kernels make the same deductions, guess only where those have run out, and then guess
// alike. So they walk one tree, however they share the work. See docs/internals/sudoku-engine.md.

namespace gridwright::sudoku::solving {

/// How many nodes a round takes. They are the same for every instruction set, so node counts are
/// too. A full round is a wide one for when each lane has a puzzle of its own.
inline constexpr int full_lanes = 512;
inline constexpr int wide_lanes = 256;
inline constexpr int narrow_lanes = 16;
/// From this many nodes on, a round is quicker than the next smaller kernel.
inline constexpr int fewest_for_wide = 144;
inline constexpr int fewest_for_narrow = 5;

/// Gives each node more digits, and its notes. A result may take the place of its node.
using Round = void(const Node* const* nodes, Node* const* results) noexcept;

/// What a dive may do.
struct DiveLimits {
    std::uint64_t solutions;
    int nodes;
};

/// A dive pushes no more nodes than this.
inline constexpr std::ptrdiff_t most_left_by_dive = 112;

struct Kernels {
    Round* full_round;
    Round* wide_round;
    Round* narrow_round;
    /// Searches below the node on top of a stack. In its place it pushes what is left to search,
    /// and on top of that the solutions found. Returns the number of nodes visited.
    int (*dive)(Node*& top, DiveLimits limits) noexcept;
};

/// `isa` must be one that this CPU runs.
const Kernels& kernels_for(simd::Isa isa) noexcept;

extern const Kernels portable_kernels;
#if GRIDWRIGHT_HAS_AVX2_KERNELS
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;
#endif

}  // namespace gridwright::sudoku::solving
