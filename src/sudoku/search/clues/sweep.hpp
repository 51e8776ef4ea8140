#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "simd/isa.hpp"
#include "sudoku/search/clues/network.hpp"

namespace gridwright::sudoku::search {

/// How many nodes one sweep takes, on any CPU.
inline constexpr int sweep_lanes = 16;

/// How to choose a guess. A score is a level in its high byte, six to a doubling, and a cell in its
/// low byte.
struct Preferences {
    /// A digit whose few places in a house may be guessed, and what that adds to their scores.
    struct HotDigit {
        Mask digit;
        std::int16_t bonus;
    };
    static constexpr int highest_level = 80;
    static constexpr int highest_bonus = 40;

    std::array<std::int16_t, std::size_t{1} * largest_variant_side * largest_variant_side> scores;
    std::array<HotDigit, 4> hot_digits;
    std::size_t hot_digit_count = 0;
};

/// What a sweep found in each node.
struct SweepResults {
    using Lanes = std::array<std::uint16_t, sweep_lanes>;

    /// Not 0 if the node has no solution.
    Lanes is_dead;
    /// From 1, the first rule that failed, if any; and for a house, the digits that it failed on.
    Lanes failed_rule;
    Lanes failed_digits;
    /// How many variables were narrowed.
    Lanes changes;
    /// The best guess. There is no digit if every cell has one.
    Lanes cell;
    Lanes digit;
};

/// Applies each rule once to `sweep_lanes` nodes, which lie one after another in `before` and in
/// `after`. A node is the digits of each variable. `scratch` has room for three times as many
/// nodes.
using Sweep = void (*)(const Network& network, const Preferences& preferences, const Mask* before,
                       Mask* after, Mask* scratch, SweepResults& results);

/// All give the same results.
[[nodiscard]] Sweep sweep_for(simd::Isa isa) noexcept;
extern const Sweep avx2_sweep;

}  // namespace gridwright::sudoku::search
