#include "nonogram/belief/beliefs.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "nonogram/belief/annealer.hpp"
#include "nonogram/belief/sketch.hpp"
#include "nonogram/puzzles.hpp"
#include "nonogram/solve/deducer.hpp"
#include "nonogram/twins.hpp"

namespace gridwright::nonogram {
namespace {

const Limits no_limits;
const core::Deadline never_due(no_limits);

std::vector<Network> regions_after_line_logic(const Nonogram& puzzle) {
    Deducer deducer(puzzle, never_due);
    EXPECT_EQ(deducer.apply_line_logic(), Outcome::consistent);
    return deducer.remainder()->regions;
}

/// By cell and value.
using Weights = std::vector<std::vector<double>>;

/// What the strips of one axis tell their cells, given what they hear, by listing arrangements.
Weights plain_messages(const Network& region, Axis axis, const Weights& heard) {
    Weights told(heard.size(), std::vector<double>(region.value_count));
    for (const Strip& strip : region.strips) {
        const std::span<const CellId> cells = region.cells_of(strip);
        for (const Filling& line : arrangements(region.runs_of(strip), strip.length)) {
            double weight = strip.axis == axis ? 1 : 0;
            for (std::size_t at = 0; at < line.size(); ++at) {
                weight *= heard[cells[at]][line[at]];
            }
            for (std::size_t at = 0; weight > 0 && at < line.size(); ++at) {
                told[cells[at]][line[at]] += weight / heard[cells[at]][line[at]];
            }
        }
    }
    std::copy_n(heard.begin(), region.value_count, told.begin());  // the constants
    return told;
}

TEST(Beliefs, AreThoseOfListingArrangements) {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const int colours = 1 + static_cast<int>(seed % 3);
        for (const Network& region : regions_after_line_logic(noise(11, 10, seed, 0.35, colours))) {
            Weights priors(region.values.size(), std::vector<double>(region.value_count));
            for (std::size_t index = 0; index < priors.size() * region.value_count; ++index) {
                const std::size_t cell = index / region.value_count;
                const std::size_t value = index % region.value_count;
                priors[cell][value] = region.values[cell] >> value & 1;
            }
            const Weights rows = plain_messages(region, Axis::row, priors);
            const Weights columns = plain_messages(region, Axis::column, rows);

            const BeliefGraph graph(region);
            Beliefs beliefs(graph);
            core::Rng rng(seed);
            core::Pacer pacer(never_due);
            beliefs.reset(region.values, 0, rng);
            ASSERT_TRUE(beliefs.sweep(0, 0, pacer));
            for (const CellId cell : region.open_cells()) {
                const Value low = lowest_value(region.values[cell]);
                const Value high = highest_value(region.values[cell]);
                const double odds =
                    rows[cell][high] * columns[cell][high] / (rows[cell][low] * columns[cell][low]);
                ASSERT_NEAR(beliefs.gain(cell, high) - beliefs.gain(cell, low), std::log2(odds),
                            0.6)
                    << "seed " << seed << ", cell " << cell;
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 500);
}

TEST(Beliefs, HaveTheSameBitsOnEveryKernel) {
    for (const int colours : {1, 3}) {
        const Network region = regions_after_line_logic(noise(70, 20, 1, 0.3, colours)).back();
        std::optional<std::vector<float>> first;
        for (const simd::Isa isa : simd::supported_isas()) {
            const BeliefGraph graph(region, isa);
            Annealer annealer(graph);
            EXPECT_GT(annealer.run(region.values, {1, 2, 20, 0.6F, 0.3F, 0.4F}, never_due).sweeps,
                      5);
            std::vector<float> gains;
            for (const CellId cell : region.open_cells()) {
                gains.push_back(annealer.beliefs().gain(cell, 1));
            }
            EXPECT_TRUE(gains == (first ? *first : first.emplace(gains)));
        }
    }
}

TEST(Beliefs, SettleOnSolutionsAndSketchThem) {
    int solved = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const int colours = 1 + static_cast<int>(seed % 2);
        const Network region = regions_after_line_logic(noise(20, 20, seed, 0.35, colours)).back();
        const BeliefGraph graph(region);
        Annealer annealer(graph);
        const bool is_solved =
            annealer.run(region.values, {seed, 0, 100, 0.5F, 0, 0.3F}, never_due).solved;
        const Sketch sketch = sketch_of(region, annealer.beliefs());
        EXPECT_EQ(sketch.starts, annealer.sketch().starts);
        EXPECT_EQ(faults_of(region, sketch).empty(), is_solved);
        solved += is_solved ? 1 : 0;
    }
    EXPECT_GE(solved, 10);
}

TEST(Beliefs, MendLargeBoardsUntilTheyAreSolved) {
    struct Kind {
        int side;
        double fill;
        int colours;
    };
    for (const auto [side, fill, colours] : {Kind{70, 0.5, 1}, {60, 0.2, 1}, {60, 0.5, 3}}) {
        int solved = 0;
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Network region =
                regions_after_line_logic(noise(side, side, seed, fill, colours)).back();
            const BeliefGraph graph(region);
            Annealer annealer(graph);
            core::Rng rng(seed);
            bool is_solved = false;
            for (int attempt = 0; attempt < 12 && !is_solved; ++attempt) {
                is_solved = annealer.run(region.values, annealer.plan(rng), never_due).solved;
            }
            solved += is_solved ? 1 : 0;
        }
        EXPECT_GE(solved, 3) << side << " at " << fill;
    }
}

}  // namespace
}  // namespace gridwright::nonogram
