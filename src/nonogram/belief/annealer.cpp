#include "nonogram/belief/annealer.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gridwright::nonogram {
namespace {

float between(float low, float high, core::Rng& rng) noexcept {
    constexpr int steps = 1024;
    return low + (high - low) * static_cast<float>(rng.below(steps)) / steps;
}

/// By cell, the steps along strips to the nearest of `sources`, on paths with a few turns at most.
std::vector<int> distances_to(const Network& region, std::span<const CellId> sources) {
    constexpr int far = 2 * max_side;
    std::vector<int> distances(region.values.size(), far);
    for (const CellId cell : sources) {
        distances[cell] = 0;
    }
    const auto spread = [&](auto cells) {
        for (int distance = far; const CellId cell : cells) {
            ++distance;
            if (!region.is_constant(cell)) {
                distance = distances[cell] = std::min(distances[cell], distance);
            }
        }
    };
    for (int pass = 0; pass < 2; ++pass) {
        for (const Strip& strip : region.strips) {
            spread(region.cells_of(strip));
            spread(region.cells_of(strip) | std::views::reverse);
        }
    }
    return distances;
}

}  // namespace

/// Boards differ in the settings that suit them. Drawing those at random serves each kind nearly as
/// well as its own best.
Schedule Annealer::plan(core::Rng& rng) const {
    const auto cells = static_cast<int>(region_->open_count());
    if (faults_.empty()) {
        return {.seed = rng.next(),
                .calm_sweeps = std::min(cells / 50, 500),
                .sweeps = 40,
                .reinforcement = 0.9F,
                .damping = 0,
                .noise = 0.1F};
    }
    Schedule schedule = {.seed = rng.next(),
                         .calm_sweeps = 0,
                         .sweeps = 30 + rng.below(30),
                         .reinforcement = between(too_weak_, 1, rng),
                         .damping = rng.chance(0.2) ? 0.3F : 0,
                         .noise = between(0.1F, 0.5F, rng)};
    // With so many faults nothing has settled, which takes a longer try that ends more firmly.
    if (2 * faults_.size() > region_->strips.size() && rng.chance(0.5)) {
        schedule.sweeps += 100 + rng.below(300);
        schedule.reinforcement = 1.1F;
        return schedule;
    }
    if (rng.chance(0.15)) {
        schedule.sweeps += rng.below(100);
        schedule.noise *= 2;
        return schedule;
    }
    constexpr std::size_t few_faults = 20;
    const int width = rng.below(64);
    schedule.calm_sweeps = 12 + static_cast<int>(std::sqrt(cells)) / 5;
    schedule.reach = 6 + width * width / 170;
    schedule.push = faults_.size() < few_faults ? between(0, 0.45F, rng) : 0;
    return schedule;
}

Annealing Annealer::run(std::span<const Values> allowed, const Schedule& schedule,
                        const core::Deadline& deadline, const std::function<bool()>& abandoned) {
    constexpr float calm_damping = 0.15F;
    core::Rng rng(core::scramble(schedule.seed));
    core::Pacer pacer(deadline);
    beliefs_.reset(allowed, schedule.noise, rng);
    if (schedule.reach) {
        lean_on_base(*schedule.reach, schedule.push);
    }
    const float step = schedule.reinforcement / static_cast<float>(schedule.sweeps);
    Annealing result;
    for (int sweep = -schedule.calm_sweeps; sweep < schedule.sweeps && !result.solved; ++sweep) {
        if ((abandoned && abandoned()) ||
            !beliefs_.sweep(step * static_cast<float>(std::max(sweep, 0)),
                            sweep < 0 ? calm_damping : schedule.damping, pacer)) {
            return result;
        }
        ++result.sweeps;
        result.solved = beliefs_.solves();
    }
    sketch_ =
        result.solved ? sketch_of(*region_, beliefs_.filling()) : sketch_of(*region_, beliefs_);
    update_base(schedule);
    return result;
}

void Annealer::forget() noexcept {
    faults_.clear();
    fewest_faults_ = SIZE_MAX;
    too_weak_ = weakest;
}

void Annealer::lean_on_base(int reach, float push) {
    constexpr float slope = 0.1F;
    constexpr float firmest = 8;
    const std::vector<int> distances = distances_to(*region_, faults_);
    for (const CellId cell : region_->open_cells()) {
        const int beyond = distances[cell] - reach;
        beliefs_.lean(cell, base_[cell],
                      beyond > 0 ? std::min(slope * static_cast<float>(beyond), firmest) : -push);
    }
}

/// A try that starts afresh must do as well as the base to replace it, and any other need only not
/// fall apart.
void Annealer::update_base(const Schedule& schedule) {
    std::vector<CellId> faults = faults_of(*region_, sketch_);
    fewest_faults_ = std::min(fewest_faults_, faults.size());
    const bool fell_apart = faults.size() > 4 * fewest_faults_ + 20;
    if (fell_apart && schedule.reach) {
        too_weak_ = std::min(schedule.reinforcement, 0.85F);
    }
    if (faults_.empty() || faults.size() <= faults_.size() || (schedule.reach && !fell_apart)) {
        base_ = sketch_.cells;
        faults_ = std::move(faults);
    }
}

}  // namespace gridwright::nonogram
