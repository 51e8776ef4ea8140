#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "sudoku/search/cover.hpp"
#include "sudoku/search/propagation.hpp"

namespace gridwright::sudoku::search {

/// Picks the need to branch on. It weighs each need by how often it has lately been left with no
/// way, which keeps the search in the hard part of a puzzle.
class Lookahead {
public:
    /// In place of a need: every one is met.
    static constexpr std::uint32_t solved = ~std::uint32_t{0};

    /// Both must outlive it.
    Lookahead(const Cover& cover, Propagation& propagation)
        : cover_(cover), propagation_(propagation) {}

    /// Forgets the weights. Call it after each load of the cover.
    void start();
    /// Takes note of the propagation's last failure.
    void blame() noexcept;

    /// The first of the needs with the fewest ways, found without a trial.
    [[nodiscard]] std::uint32_t narrowest(ConstNode node) const noexcept;
    /// Tries both ways of the heaviest needs that have two, and drops from the node what neither
    /// leaves. Returns the need whose ways drop the most, or nothing if the node has no solution.
    [[nodiscard]] std::optional<std::uint32_t> probe(Node node);

private:
    [[nodiscard]] std::span<const std::uint64_t> heaviest_pairs(ConstNode node);
    [[nodiscard]] std::optional<std::uint64_t> try_pair(Node node, std::uint32_t need);
    [[nodiscard]] bool keep_union(Node node);

    const Cover& cover_;
    Propagation& propagation_;
    std::vector<std::uint32_t> weights_;
    /// What the next failure adds to a weight. It grows, so that the old ones fade.
    std::uint32_t step_ = 0;
    /// A need's weight in the high half of each, and its number in the low half.
    std::vector<std::uint64_t> pairs_;
    std::array<std::vector<std::uint32_t>, 2> outcomes_;
};

}  // namespace gridwright::sudoku::search
