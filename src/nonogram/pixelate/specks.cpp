#include "nonogram/pixelate/specks.hpp"

#include <algorithm>
#include <vector>

#include "nonogram/palette.hpp"
#include "nonogram/pixelate/clusters.hpp"
#include "nonogram/ring.hpp"

namespace gridwright::nonogram {
namespace {

/// In colour, a speck stands out by its own colour. In black and white only its firmness tells.
bool stands_out(const Shading& shading, int place, Cell around) noexcept {
    constexpr int plain_distance = 9 * 85 * 85;
    const Cell own = shading.cells[place];
    if (shading.palette.empty() || own == Cell::empty || around == Cell::empty) {
        return shading.firmness[place] >= 128;
    }
    return distance_between(unpacked(shading.palette[colour_index(own)].rgb),
                            unpacked(shading.palette[colour_index(around)].rgb)) > plain_distance;
}

}  // namespace

Shading without_specks(Shading shading, int columns) {
    const int rows = static_cast<int>(shading.cells.size()) / columns;
    std::vector<Cell> sides;
    for (int here = 0; here < rows * columns; ++here) {
        sides.clear();
        int alike = 0;
        for (int index = 0; index < ring_size; ++index) {
            const int x = here % columns + ring_x(index);
            const int y = here / columns + ring_y(index);
            if (x >= 0 && x < columns && y >= 0 && y < rows) {
                const Cell other = shading.cells[y * columns + x];
                alike += other == shading.cells[here] ? 2 - index % 2 : 0;
                sides.insert(sides.end(), 1 - index % 2, other);
            }
        }
        // A cell on a diagonal line has two corners like it.
        if (alike >= 2 || sides.size() < 2) {
            continue;
        }
        const bool is_coloured = !shading.palette.empty() && shading.cells[here] != Cell::empty;
        const Cell around = std::ranges::max(sides, {}, [&](Cell cell) {
            return is_coloured && cell == Cell::empty ? 0 : std::ranges::count(sides, cell);
        });
        if (!stands_out(shading, here, around)) {
            shading.set(here, around, 0);
        }
    }
    return shading;
}

}  // namespace gridwright::nonogram
