#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/classic/find/choice.hpp"

namespace gridwright::sudoku {

/// An unavoidable set with cells in the last band.
struct SplitSet {
    BandCells in_pair;
    BandCells in_last;
};

/// A quick test of whether the last band can make up for what the clues of the pair miss.
///
/// Many sets have the same part in the last band. Such a part *needs* a clue if any one of its
/// sets is missed. The smallest few hundred parts get a bit each, which nearly always settles it.
class LastBandNeeds {
public:
    /// The sets must be sorted by `in_last`, the smallest first.
    explicit LastBandNeeds(std::span<const SplitSet> sets);

    /// False only if no `last_clues` cells of the last band hit every set that `pair_clues` miss.
    [[nodiscard]] bool may_be_met(BandCells pair_clues, int last_clues) const noexcept;

private:
    static constexpr std::size_t words = 8;
    /// A bit for each part.
    using Parts = std::array<std::uint64_t, words>;

    using Four = std::uint64_t __attribute__((vector_size(32)));
    /// For each of the 64 parts of a word, eight of its sets: one in each word of a `Sets`.
    struct alignas(64) Layer {
        using Sets = std::array<Four, 2>;
        Sets present = {};
        std::array<Sets, std::size_t{2} * band_cells> holding = {};
    };

    [[nodiscard]] std::uint64_t in_need(std::size_t word, BandCells pair_clues) const noexcept;
    [[nodiscard]] bool can_hit(const Parts& parts, BandCells free, int clues) const noexcept;

    std::array<std::vector<Layer>, words> layers_;
    std::array<std::uint32_t, 64 * words> cells_ = {};
    /// For each cell of the last band, the parts that lack it.
    std::array<Parts, band_cells> lacking_;
    /// For each part, those that share no cell with it.
    std::array<Parts, 64 * words> apart_;
};

}  // namespace gridwright::sudoku
