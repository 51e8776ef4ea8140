#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/classic/grids/rival.hpp"

namespace gridwright::sudoku::grids {

/// The canonical forms that have one first band. No other chute of such a grid has a lower class,
/// which nearly always settles it. Any thread may use it.
class BandScan {
public:
    /// It is cut by the fourth row, of which there are about as many.
    static constexpr int parts = 2048;

    /// The band counts from 0.
    explicit BandScan(int band);

    [[nodiscard]] int band() const noexcept { return band_; }
    /// Returns how many a part has, and adds them in order to `grids` unless that is null.
    std::uint64_t scan(int part, std::vector<Grid>* grids) const;

private:
    /// A third band, as the stacks see it.
    struct Key {
        std::array<std::uint8_t, 3> gatherings;
        /// Whether its class is that of the first band.
        bool ties;
    };
    /// The third bands of no lower class, for second bands with the same digits in each column.
    struct Thirds {
        std::once_flag are_listed;
        std::vector<Key> keys;
        std::vector<std::array<std::uint8_t, 27>> digits;
    };
    class Walk;

    void list_thirds(Cells cells, Thirds& thirds) const;
    /// Whether a rival that starts from this chute, which is of the first band's class, wins.
    [[nodiscard]] bool is_beaten_from(const Cells& cells, Chute chute) const;

    const ChuteClasses& classes_ = ChuteClasses::get();
    int band_;
    Cells first_;
    std::vector<Isomorphism> isomorphisms_;
    std::vector<Rival> automorphisms_;
    std::array<Weights, 3> stack_weights_;
    std::vector<std::array<std::uint8_t, 9>> fourth_rows_;
    /// By the deals of the second band's boxes in their stacks.
    mutable std::vector<Thirds> thirds_;
};

}  // namespace gridwright::sudoku::grids
