#include "sudoku/classic/find/band_split.hpp"

#include <bit>

namespace gridwright::sudoku {
namespace {

constexpr int pair_cells = 2 * band_cells;

/// Cells as indices into `Block::holding`.
class CellList {
public:
    void add(BandCells cells, int offset) noexcept {
        for (; cells != 0; cells &= cells - 1) {
            cells_[size_++] = static_cast<std::uint8_t>(std::countr_zero(cells) + offset);
        }
    }
    [[nodiscard]] std::span<const std::uint8_t> all() const noexcept {
        return {cells_.data(), size_};
    }

private:
    std::array<std::uint8_t, cell_count> cells_{};
    std::size_t size_ = 0;
};

}  // namespace

BandSplit::BandSplit(std::span<const CellSet> unavoidable, int last_band)
    : rotation_(last_band + 1) {
    std::array<std::vector<CellSet>, band_cells + 1> by_last_size;
    for (const CellSet set : unavoidable) {
        if (in_last(set) == 0) {
            pair_sets_.push_back(in_pair(set));
        } else {
            by_last_size[std::popcount(in_last(set))].push_back(set);
        }
    }
    int slot = 0;
    for (const std::vector<CellSet>& sets : by_last_size) {
        for (const CellSet set : sets) {
            Block& block = slot == 0 ? blocks_.emplace_back() : blocks_.back();
            CellList cells;
            cells.add(in_pair(set), 0);
            cells.add(in_last(set), pair_cells);
            for (const int cell : cells.all()) {
                block.holding[cell] |= std::uint64_t{1} << slot;
            }
            block.present |= std::uint64_t{1} << slot;
            block.in_last[slot] = static_cast<std::uint32_t>(in_last(set));
            slot = (slot + 1) % 64;
        }
    }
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

std::uint64_t BandSplit::Block::missed_by(std::span<const std::uint8_t> cells) const noexcept {
    std::uint64_t hit = 0;
    for (const int cell : cells) {
        hit |= holding[cell];
    }
    return present & ~hit;
}

bool BandSplit::list_last_sets(BandCells pair_clues, int last_clues,
                               std::vector<BandCells>& sets) const {
    CellList cells;
    cells.add(pair_clues, 0);
    const std::span<const std::uint8_t> clues = cells.all();

    // Nearly always there are more disjoint sets than clues, among the first few blocks. A set that
    // has been counted joins the list of cells, which strikes out all that it touches.
    int needed = 0;
    for (const Block& block : blocks_) {
        for (std::uint64_t missed = block.missed_by(cells.all()); missed != 0;) {
            if (++needed > last_clues) {
                return false;
            }
            const std::size_t before = cells.all().size();
            cells.add(block.in_last[std::countr_zero(missed)], pair_cells);
            missed &= block.missed_by(cells.all().subspan(before));
        }
    }

    sets.clear();
    for (const Block& block : blocks_) {
        for (std::uint64_t missed = block.missed_by(clues); missed != 0; missed &= missed - 1) {
            sets.push_back(block.in_last[std::countr_zero(missed)]);
        }
    }
    return true;
}

}  // namespace gridwright::sudoku
