#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "nonogram/network/network.hpp"
#include "nonogram/solve/portfolio.hpp"

namespace gridwright::nonogram {

/// `quick` uses only what is cheap to set up, and may give no answer.
enum class Depth : std::uint8_t { quick, full };

/// The first and the second solution of one region, each by the cheapest means that finds it.
class RegionSearch {
public:
    /// The network must be one of `regions_of`, and outlive the search. If `board` has a solution
    /// of it, that is the first.
    RegionSearch(const Network& region, const Effort& effort, std::span<const Cell> board);

    [[nodiscard]] std::optional<Outcome> find_first(Depth depth);
    /// These two need the first.
    [[nodiscard]] bool find_second_nearby();
    [[nodiscard]] std::optional<Outcome> find_second(Depth depth);

    /// Writes the solution found last.
    void paint_solution(std::span<Cell> board) const noexcept;
    /// Writes the cells that every solution shares, as far as is known.
    void paint_certain(std::span<Cell> board) const;

private:
    [[nodiscard]] std::optional<Outcome> find(Depth depth);
    [[nodiscard]] std::optional<Outcome> walk(std::uint64_t dead_ends);
    [[nodiscard]] std::optional<Outcome> anneal_once(std::uint64_t seed);
    [[nodiscard]] Outcome ask_portfolio();

    const Network* region_;
    Effort effort_;
    std::unique_ptr<Portfolio> portfolio_;
    Filling first_;
    Filling found_;
    bool is_unique_ = false;
};

}  // namespace gridwright::nonogram
