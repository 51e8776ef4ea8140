#include "nonogram/repair/visibility.hpp"

#include <cstdlib>

#include "nonogram/palette.hpp"

namespace gridwright::nonogram {

Values Visibility::choices(int place) const noexcept {
    const Cell own = picture_->cells()[place];
    Values values = 0;
    for (const Cell other : neighbours(place)) {
        values |= other != own ? only(static_cast<int>(other)) : 0;
    }
    return values != 0 ? values : only(own == Cell::empty ? 1 : 0);
}

int Visibility::cost(int place, Cell cell) const noexcept {
    constexpr int all_alike = 12;
    const Cell own = picture_->cells()[place];
    const std::array<Cell, ring_size> around = neighbours(place);
    int alike = 0;  // to the new value: two for a side, one for a corner
    int arcs = 0;   // of the old value, around the cell
    for (std::size_t index = 0; index < around.size(); ++index) {
        alike += around[index] != cell ? 0 : 2 - static_cast<int>(index % 2);
        arcs += around[index] == own && around[(index + 1) % around.size()] != own ? 1 : 0;
    }
    const int firmness = firmness_.empty() ? 255 : firmness_[place];
    const int speck = alike == 0 ? 110 : 0;
    const int cut_line = arcs < 2 ? 0 : own == Cell::empty ? 40 : 300;
    const int lost_dot = alike == all_alike ? 200 : 0;  // it may well be an eye
    const int shape = 3 * (all_alike - alike) + speck + cut_line + lost_dot;
    // A cell of low firmness was nearly the new shade in the source, so changing it shows less.
    const int shown = (firmness + 128) * (shape + 32) / (255 + 128);
    return least_cost + shown * contrast(own, cell) / 255;
}

std::array<Cell, ring_size> Visibility::neighbours(int place) const noexcept {
    const int width = picture_->width();
    std::array<Cell, ring_size> around = {};
    for (int index = 0; index < ring_size; ++index) {
        const int x = place % width + ring_x(index);
        const int y = place / width + ring_y(index);
        if (x >= 0 && x < width && y >= 0 && y < picture_->height()) {
            around[index] = picture_->cells()[y * width + x];
        }
    }
    return around;
}

/// From 127 for two shades that look the same to 255 for black and white.
int Visibility::contrast(Cell first, Cell second) const noexcept {
    if (picture_->palette().empty()) {
        return 255;
    }
    const auto channel = [&](Cell cell, int shift) {
        const std::uint32_t rgb =
            cell == Cell::empty ? 0xFFFFFF : picture_->palette()[colour_index(cell)].rgb;
        return static_cast<int>(rgb >> shift & 255);
    };
    int sum = 3;
    for (const int shift : {0, 8, 16}) {
        sum += std::abs(channel(first, shift) - channel(second, shift));
    }
    return 127 + sum / 6;
}

}  // namespace gridwright::nonogram
