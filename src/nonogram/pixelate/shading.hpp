#pragma once

#include <cstdint>
#include <vector>

#include "nonogram/pixelate/view.hpp"

namespace gridwright::nonogram {

/// What the cells of a view hold, row by row, with the rest of a Pixelation.
struct Shading {
    std::vector<Cell> cells = {};
    std::vector<std::uint8_t> firmness = {};
    std::vector<Colour> palette = {};
    int threshold = 0;
    bool inverted = false;

    void add(Cell cell, int how_firm) {
        cells.push_back(cell);
        firmness.push_back(static_cast<std::uint8_t>(std::clamp(how_firm, 0, 255)));
    }
    void set(int place, Cell cell, std::uint8_t how_firm) noexcept {
        cells[place] = cell;
        firmness[place] = how_firm;
    }
};

[[nodiscard]] Shading in_black_and_white(const View& view, const ImageOptions& options);
[[nodiscard]] Shading in_colour(const View& view, const ImageOptions& options);

}  // namespace gridwright::nonogram
