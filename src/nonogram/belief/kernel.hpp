#pragma once

#include <cstdint>

#include "nonogram/belief/packs.hpp"
#include "simd/isa.hpp"

namespace gridwright::nonogram {

// Weights of values are kept as binary logarithms, and only their differences in a cell count.

/// The prior of a value that a cell cannot hold.
inline constexpr float ruled_out = -1000;

/// What one pack reads and writes. Arrays "by value" are by position, then by value.
struct PackJob {
    const Packs* side;
    const Pack* pack;
    int value_count;
    /// The share of its last belief that a cell adds to its prior.
    float reinforcement;
    /// The share of its last message that a strip repeats.
    float damping;

    const Lanes<float>* priors;  // by value
    Lanes<float>* beliefs;       // by value
    Lanes<float>* messages;      // by value; that for an empty cell is always 0
    /// The messages of the other axis, and by position where each cell's first one is among them.
    const float* crossing;
    const Lanes<std::uint32_t>* twins;

    // Scratch: for the pack's states and two more at each end, its positions by value, its bands.
    Lanes<float>* states;
    Lanes<float>* weights;
    Lanes<float>* arrivals;
};

/// Sends each cell of a pack its strip's opinion, and updates its belief. Every kernel does the
/// same additions and multiplications in the same order, and so gives the same bits.
using BeliefKernel = void (*)(const PackJob& job) noexcept;

BeliefKernel belief_kernel(simd::Isa isa) noexcept;
void update_pack_avx2(const PackJob& job) noexcept;
void update_pack_avx512(const PackJob& job) noexcept;

}  // namespace gridwright::nonogram
