#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "gridwright/count.hpp"
#include "nonogram/network/narrower.hpp"
#include "nonogram/network/network.hpp"
#include "nonogram/solve/portfolio.hpp"

namespace gridwright::nonogram {

/// The counts of networks met so far, wherever on the board they lay. It forgets all when full.
class CountMemory {
public:
    /// Says all that a network's count depends on, so equal keys mean equal counts.
    using Key = std::string;
    [[nodiscard]] static Key key_of(const Network& network);

    [[nodiscard]] const Count* recall(const Key& key) const;
    void remember(Key key, const Count& count);

private:
    std::unordered_map<Key, Count> counts_;
    std::size_t bytes_ = 0;
};

/// A number of solutions that is enough: a count may stop once it has that many or more.
using Enough = std::optional<std::uint64_t>;

/// Counts by guessing a cell, cutting what is left into regions and multiplying their counts. A
/// region met before is not counted again, and a Portfolio keeps large ones out of barren branches.
class Counter {
public:
    explicit Counter(const Effort& effort) noexcept : effort_(effort), pacer_(*effort.deadline) {}

    /// The number of ways to solve all of these, which must come from `regions_of`. Nothing if the
    /// deadline passed.
    [[nodiscard]] std::optional<Count> count(std::span<Network> regions, Enough enough,
                                             const Progress& progress);

private:
    [[nodiscard]] Count count_region(Network& region, Enough enough);
    [[nodiscard]] Count count_by_listing(const Network& part, Enough enough);
    [[nodiscard]] Count count_part(const Network& part, Enough enough);
    [[nodiscard]] Count count_branches(const Network& part, Enough enough);
    [[nodiscard]] Count count_rest(const Narrower& narrower, Enough enough, bool solvable);
    void drop_unused_values(Narrower& narrower);
    [[nodiscard]] bool path_has_solution();
    /// Whether the outcome is `consistent`. Notes if it is `stopped`.
    [[nodiscard]] bool holds(Outcome outcome) noexcept;

    Effort effort_;
    core::Pacer pacer_;
    CountMemory memory_;
    bool stopped_ = false;
    // For the region being counted. The places of its parts are its cells.
    std::optional<Portfolio> portfolio_;
    std::vector<Restriction> path_;
    std::size_t slots_on_path_ = 0;
};

}  // namespace gridwright::nonogram
