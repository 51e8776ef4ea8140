#pragma once

#include <array>
#include <cstdint>

#include "gridwright/sudoku/grid.hpp"
#include "simd/isa.hpp"
#include "sudoku/classic/marks/candidates.hpp"

namespace gridwright::sudoku {

/// How many nodes a round works on. It is the same for every kernel, so node counts are too.
inline constexpr int lane_count = 16;

/// The nodes of one round, one to a lane. They may come from any mix of puzzles.
struct Round {
    std::array<const Candidates*, lane_count> nodes;
    /// The end of the stack that takes each lane's successors, with room for two nodes past it.
    /// Lanes push in order, and a guess is pushed after its alternative.
    std::array<Candidates**, lane_count> stack_ends;
    /// The lanes from here on are idle. At least one must be busy.
    int busy = 0;
};

/// The engine's vector code for one instruction set. All kernels give the same bytes.
struct Kernel {
    /// Replaces each node by its successors, which depend on that node alone.
    void (*advance)(Round& round) noexcept;
    /// Gives a blank every digit, and a given its own.
    void (*to_candidates)(const Grid& puzzle, Candidates& candidates) noexcept;
    /// Every cell must have exactly one candidate.
    void (*to_grid)(const Candidates& solution, Grid& grid) noexcept;
};

/// `isa` must be one that this CPU runs.
const Kernel& kernel_for(simd::Isa isa) noexcept;

extern const Kernel portable_kernel;
#if GRIDWRIGHT_HAS_AVX2_KERNELS
extern const Kernel avx2_kernel;
#endif

}  // namespace gridwright::sudoku
