#include "sudoku/classic/find/band_split.hpp"

#include <algorithm>

namespace gridwright::sudoku {
namespace {

constexpr int pair_cells = 2 * band_cells;

}  // namespace

BandSplit::BandSplit(std::span<const CellSet> unavoidable, int last_band)
    : rotation_(last_band + 1), other_sets_(other_sets(unavoidable)), needs_(other_sets_) {
    for (const CellSet set : unavoidable) {
        if (in_last(set) == 0) {
            pair_sets_.push_back(in_pair(set));
        }
    }
}

std::vector<SplitSet> BandSplit::other_sets(std::span<const CellSet> unavoidable) const {
    std::vector<SplitSet> sets;
    for (const CellSet set : unavoidable) {
        if (in_last(set) != 0) {
            sets.push_back({in_pair(set), in_last(set)});
        }
    }
    std::ranges::stable_sort(sets, {}, [](const SplitSet& set) {
        return set.in_last | static_cast<BandCells>(core::count_bits(set.in_last)) << band_cells;
    });
    return sets;
}

BandCells BandSplit::in_pair(CellSet cells) const noexcept {
    return static_cast<BandCells>(rotate_bands(cells, rotation_) & (cell_bit(pair_cells) - 1));
}

BandCells BandSplit::in_last(CellSet cells) const noexcept {
    return static_cast<BandCells>(rotate_bands(cells, rotation_) >> pair_cells);
}

CellSet BandSplit::join(BandCells pair, BandCells last) const noexcept {
    return rotate_bands(CellSet{last} << pair_cells | pair, 3 - rotation_);
}

bool BandSplit::list_last_sets(BandCells pair_clues, int last_clues,
                               std::vector<BandCells>& sets) const {
    if (!needs_.may_be_met(pair_clues, last_clues)) {
        return false;
    }
    sets.clear();
    for (const SplitSet& set : other_sets_) {
        if ((set.in_pair & pair_clues) == 0 && (sets.empty() || sets.back() != set.in_last)) {
            sets.push_back(set.in_last);
        }
    }
    return true;
}

}  // namespace gridwright::sudoku
