#include "nonogram/belief/beliefs.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace gridwright::nonogram {
namespace {

template <class Table>
auto& entry(Table& table, Slot slot, std::size_t value_count, std::size_t value) noexcept {
    return table[slot / pack_lanes * value_count + value][slot % pack_lanes];
}

std::vector<Lanes<std::uint32_t>> twins_of(const Packs& side, const Packs& other,
                                           std::uint32_t value_count) {
    std::vector<Lanes<std::uint32_t>> twins(side.cells.size());
    for (std::size_t position = 0; position < twins.size(); ++position) {
        for (int lane = 0; lane < pack_lanes; ++lane) {
            const Slot slot = other.slots[side.cells[position][lane]];
            twins[position][lane] =
                slot / pack_lanes * pack_lanes * value_count + slot % pack_lanes;
        }
    }
    return twins;
}

}  // namespace

BeliefGraph::BeliefGraph(const Network& region, simd::Isa isa)
    : network(&region),
      kernel(belief_kernel(isa)),
      sides{Packs(region, Axis::row), Packs(region, Axis::column)},
      twins{twins_of(sides[0], sides[1], region.value_count),
            twins_of(sides[1], sides[0], region.value_count)} {}

std::uint64_t BeliefGraph::sweep_work() const noexcept {
    std::uint64_t work = 0;
    for (const Packs& side : sides) {
        work += side.all_states + 8 * side.bands.size();
    }
    return work * network->value_count / 2;
}

Beliefs::Beliefs(const BeliefGraph& graph) : graph_(&graph) {
    const Network& network = *graph.network;
    std::size_t length = 0;
    std::size_t states = 0;
    for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
        const Packs& packs = graph.sides[axis];
        Side& side = sides_[axis];
        side.beliefs.resize(packs.cells.size() * network.value_count);
        side.priors = side.messages = side.beliefs;
        // `reset` writes the priors of open cells. Those of constants stay.
        for (Slot slot = 0; slot < packs.cells.size() * pack_lanes; ++slot) {
            const CellId cell = packs.cells[slot / pack_lanes][slot % pack_lanes];
            for (std::size_t value = 0; value < network.value_count; ++value) {
                entry(side.priors, slot, network.value_count, value) =
                    value == cell ? 0 : ruled_out;
            }
        }
        for (const Pack& pack : packs.packs) {
            length = std::max<std::size_t>(length, pack.length);
            states = std::max<std::size_t>(states, pack.state_count);
        }
    }
    states_.resize(states + 4);
    weights_.resize(length * network.value_count);
    arrivals_.resize(std::max(graph.sides[0].most_states, graph.sides[1].most_states));
}

void Beliefs::reset(std::span<const Values> allowed, float noise, core::Rng& rng) {
    const Network& network = *graph_->network;
    for (const CellId cell : network.open_cells()) {
        for (std::size_t value = 0; value < network.value_count; ++value) {
            const auto bias = static_cast<float>(static_cast<std::int16_t>(rng.next())) * 0x1p-15F;
            const float prior = (allowed[cell] >> value & 1) != 0 ? noise * bias : ruled_out;
            for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
                entry(sides_[axis].priors, graph_->sides[axis].slots[cell], network.value_count,
                      value) = prior;
            }
        }
    }
    for (Side& side : sides_) {
        std::ranges::fill(side.beliefs, Lanes<float>{});
        std::ranges::fill(side.messages, Lanes<float>{});
    }
}

void Beliefs::lean(CellId cell, Value value, float gain) noexcept {
    for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
        entry(sides_[axis].priors, graph_->sides[axis].slots[cell], graph_->network->value_count,
              value) += gain;
    }
}

bool Beliefs::sweep(float reinforcement, float damping, core::Pacer& pacer) {
    for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
        Side& side = sides_[axis];
        PackJob job = {.side = &graph_->sides[axis],
                       .pack = nullptr,
                       .value_count = static_cast<int>(graph_->network->value_count),
                       .reinforcement = reinforcement,
                       .damping = damping,
                       .priors = side.priors.data(),
                       .beliefs = side.beliefs.data(),
                       .messages = side.messages.data(),
                       .crossing = sides_[1 - axis].messages.front().data(),
                       .twins = graph_->twins[axis].data(),
                       .states = states_.data(),
                       .weights = weights_.data(),
                       .arrivals = arrivals_.data()};
        for (const Pack& pack : job.side->packs) {
            if (pacer.passed(std::int64_t{pack.length} * pack.state_count * job.value_count)) {
                return false;
            }
            job.pack = &pack;
            graph_->kernel(job);
        }
    }
    return true;
}

float Beliefs::gain(CellId cell, Value value) const noexcept {
    const Slot slot = graph_->sides[1].slots[cell];
    const std::size_t count = graph_->network->value_count;
    return entry(sides_[1].beliefs, slot, count, value) - entry(sides_[1].beliefs, slot, count, 0);
}

Value Beliefs::likeliest(CellId cell) const noexcept {
    if (graph_->network->is_constant(cell)) {
        return static_cast<Value>(cell);
    }
    Value best = 0;
    float best_gain = 0;
    const auto count = static_cast<Value>(graph_->network->value_count);
    for (Value value = 1; value < count; ++value) {
        const float value_gain = gain(cell, value);
        best = value_gain > best_gain ? value : best;
        best_gain = std::max(best_gain, value_gain);
    }
    return best;
}

Filling Beliefs::filling() const {
    Filling filling(graph_->network->values.size());
    for (CellId cell = 0; cell < filling.size(); ++cell) {
        filling[cell] = likeliest(cell);
    }
    return filling;
}

bool Beliefs::solves() noexcept {
    const Network& network = *graph_->network;
    const auto value_of = [this](CellId cell) { return likeliest(cell); };
    for (std::size_t passed = 0; passed < network.strips.size(); ++passed) {
        if (!network.matches(network.strips[suspect_], value_of)) {
            return false;
        }
        suspect_ = (suspect_ + 1) % network.strips.size();
    }
    return true;
}

}  // namespace gridwright::nonogram
