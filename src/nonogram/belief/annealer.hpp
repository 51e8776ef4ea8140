#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "core/random.hpp"
#include "nonogram/belief/beliefs.hpp"
#include "nonogram/belief/sketch.hpp"

namespace gridwright::nonogram {

/// One try at making the beliefs settle on a solution.
struct Schedule {
    std::uint64_t seed;
    /// These come first, damped and without reinforcement. Where the clues all but fix the picture,
    /// it grows inwards from the edges meanwhile; reinforcing it early would freeze wrong patches.
    int calm_sweeps;
    /// In these, reinforcement grows evenly from 0.
    int sweeps;
    float reinforcement;
    float damping;
    float noise;
    /// Cells further than this from an earlier try's faults lean to the values that it gave them.
    /// Without it the try starts afresh.
    std::optional<int> reach = {};
    /// How hard the nearer cells lean away from theirs.
    float push = 0;
};

struct Annealing {
    bool solved = false;
    int sweeps = 0;
};

/// Reinforced belief propagation: with each sweep, cells hold on to more of their last belief. A
/// try mostly ends a few faults short of a solution, so the next may melt only what lies around
/// those.
class Annealer {
public:
    /// The graph must outlive it.
    explicit Annealer(const BeliefGraph& graph) : region_(graph.network), beliefs_(graph) {}

    /// Draws the schedule of the next try.
    [[nodiscard]] Schedule plan(core::Rng& rng) const;
    /// Ends early once the likeliest values are a solution, the deadline passes, or `abandoned`
    /// says so.
    [[nodiscard]] Annealing run(std::span<const Values> allowed, const Schedule& schedule,
                                const core::Deadline& deadline,
                                const std::function<bool()>& abandoned = {});
    /// Makes later tries independent of those so far.
    void forget() noexcept;

    [[nodiscard]] const Beliefs& beliefs() const noexcept { return beliefs_; }
    /// The end of the last try that was not cut off.
    [[nodiscard]] const Sketch& sketch() const noexcept { return sketch_; }

private:
    static constexpr float weakest = 0.3F;

    void lean_on_base(int reach, float push);
    void update_base(const Schedule& schedule);

    const Network* region_;
    Beliefs beliefs_;
    Sketch sketch_;
    /// The filling that the next try mends.
    Filling base_;
    std::vector<CellId> faults_;
    std::size_t fewest_faults_ = SIZE_MAX;
    /// Where clues say little, as on a sparse board, cells settle only under strong reinforcement.
    float too_weak_ = weakest;
};

}  // namespace gridwright::nonogram
