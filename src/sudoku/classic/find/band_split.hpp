#pragma once

#include <span>
#include <vector>

#include "sudoku/cell_set.hpp"
#include "sudoku/classic/find/choice.hpp"
#include "sudoku/classic/find/last_band_needs.hpp"

namespace gridwright::sudoku {

/// A grid's unavoidable sets, arranged for choosing clues first in a pair of bands and then in the
/// last. The pair is the two bands that follow the last one, counting round.
class BandSplit {
public:
    BandSplit(std::span<const CellSet> unavoidable, int last_band);

    [[nodiscard]] BandCells in_pair(CellSet cells) const noexcept;
    [[nodiscard]] BandCells in_last(CellSet cells) const noexcept;
    [[nodiscard]] CellSet join(BandCells pair, BandCells last) const noexcept;

    /// The sets that only clues in the pair can hit.
    [[nodiscard]] const std::vector<BandCells>& pair_sets() const noexcept { return pair_sets_; }

    /// Lists the last band's part of each other set that `pair_clues` miss, smallest first. Returns
    /// false instead if it sees that `last_clues` clues cannot hit them all.
    bool list_last_sets(BandCells pair_clues, int last_clues, std::vector<BandCells>& sets) const;

private:
    /// Those with cells in the last band, in the order that `LastBandNeeds` needs.
    [[nodiscard]] std::vector<SplitSet> other_sets(std::span<const CellSet> unavoidable) const;

    int rotation_;
    std::vector<BandCells> pair_sets_;
    std::vector<SplitSet> other_sets_;
    LastBandNeeds needs_;
};

}  // namespace gridwright::sudoku
