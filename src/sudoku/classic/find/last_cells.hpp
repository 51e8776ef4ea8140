#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/classic/find/choice.hpp"

namespace gridwright::sudoku {

/// Lists the last few cells of hitting sets, which is where a search spends its time. The 64
/// smallest sets get a bit each, so choosing a cell is one step; the others are checked at the end.
/// It goes a level at a time, since no branch on a node could be predicted.
class LastCells {
public:
    /// It takes families with up to this many cells left.
    static constexpr int most = 4;

    /// The hitting sets in the family, until the next call. Each band may take `room` more cells.
    std::span<const BandCells> list(const Choice& family, std::span<const BandCells> unhit,
                                    Caps room);

private:
    using SetBits = std::uint64_t;

    struct Node {
        BandCells chosen;
        BandCells free;
        SetBits unhit;
        /// The cells still to try next, and above them five bits of room for each band.
        std::uint64_t plan;
    };

    /// Returns the bits in use.
    SetBits index(std::span<const BandCells> unhit, BandCells free);
    /// Gives each node one more cell in each way, and returns the number of the new nodes.
    template <bool IsLast>
    std::size_t descend(std::size_t count);
    void add_last_cells(const Node& node);

    /// Their free cells, the smallest first.
    std::vector<BandCells> sets_;
    std::vector<std::uint8_t> sizes_;
    /// For each cell, the sets that hold it.
    std::array<SetBits, 64> holding_ = {};
    std::vector<Node> nodes_;
    std::vector<Node> children_;
    std::vector<BandCells> found_;
};

}  // namespace gridwright::sudoku
