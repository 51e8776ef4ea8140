#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "nonogram/network/network.hpp"
#include "nonogram/ring.hpp"

namespace gridwright::nonogram {

/// How much it would show to change one cell of a picture.
class Visibility {
public:
    /// What any change costs. The most glaring one costs about seven times as much.
    static constexpr int least_cost = 64;

    /// Both must outlive it. `firmness` may be empty.
    Visibility(const Nonogram& picture, std::span<const std::uint8_t> firmness)
        : picture_(&picture), firmness_(firmness) {}

    /// The values worth trying: those of the cell's neighbours, or else one that makes a speck.
    [[nodiscard]] Values choices(int place) const noexcept;
    [[nodiscard]] int cost(int place, Cell cell) const noexcept;

private:
    /// Outside the board is empty.
    [[nodiscard]] std::array<Cell, ring_size> neighbours(int place) const noexcept;
    [[nodiscard]] int contrast(Cell first, Cell second) const noexcept;

    const Nonogram* picture_;
    std::span<const std::uint8_t> firmness_;
};

}  // namespace gridwright::nonogram
