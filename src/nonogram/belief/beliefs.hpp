#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "core/random.hpp"
#include "nonogram/belief/kernel.hpp"

namespace gridwright::nonogram {

/// A network laid out for belief propagation. It never changes, so threads can share it.
struct BeliefGraph {
    /// Whether the region is small enough to be laid out between two looks at the clock.
    [[nodiscard]] static bool can_take(const Network& region) noexcept {
        return region.slots.size() * region.value_count <= 1'500'000;
    }

    /// The network must be one of `regions_of`, and outlive the graph.
    explicit BeliefGraph(const Network& region, simd::Isa isa = simd::default_isa());

    /// The effort of one sweep, in the units of `sat::Solver::work`.
    [[nodiscard]] std::uint64_t sweep_work() const noexcept;

    const Network* network;
    BeliefKernel kernel;
    std::array<Packs, 2> sides;
    /// By axis and position, where each lane's cell has its messages on the other axis.
    std::array<std::vector<Lanes<std::uint32_t>>, 2> twins;
};

/// Belief propagation: each strip tells each of its cells how likely its values are, if the other
/// cells are as likely to hold theirs as the crossing strips say.
class Beliefs {
public:
    /// The graph must outlive it.
    explicit Beliefs(const BeliefGraph& graph);

    /// Forgets all. Each cell may hold its `allowed` values, with a random bias of up to `noise`.
    void reset(std::span<const Values> allowed, float noise, core::Rng& rng);
    /// Adds to the bias of an open cell for a value.
    void lean(CellId cell, Value value, float gain) noexcept;
    /// Updates the rows and then the columns; PackJob explains the shares. Returns false if the
    /// deadline passed.
    [[nodiscard]] bool sweep(float reinforcement, float damping, core::Pacer& pacer);

    /// The binary logarithm of the odds for a value of an open cell, against its being empty.
    [[nodiscard]] float gain(CellId cell, Value value) const noexcept;
    [[nodiscard]] Value likeliest(CellId cell) const noexcept;
    /// The likeliest value of each cell.
    [[nodiscard]] Filling filling() const;
    /// Whether that is a solution.
    [[nodiscard]] bool solves() noexcept;

private:
    /// By position, then by value.
    struct Side {
        std::vector<Lanes<float>> priors;
        std::vector<Lanes<float>> beliefs;
        std::vector<Lanes<float>> messages;
    };

    const BeliefGraph* graph_;
    std::array<Side, 2> sides_;
    std::vector<Lanes<float>> states_;
    std::vector<Lanes<float>> weights_;
    std::vector<Lanes<float>> arrivals_;
    std::size_t suspect_ = 0;  // the strip that last failed
};

}  // namespace gridwright::nonogram
