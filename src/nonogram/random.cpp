#include "core/random.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "gridwright/nonogram/nonogram.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

int filled_around(const std::vector<Cell>& cells, int width, int height, int x, int y) {
    int count = 0;
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, height - 1); ++row) {
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, width - 1); ++column) {
            count += cells[row * width + column] == Cell::filled ? 1 : 0;
        }
    }
    return count;
}

/// One pass in row order, in which a cell counts for its later neighbours once it is filled.
void cluster(std::vector<Cell>& cells, int width, int height, core::Rng& rng) {
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            Cell& cell = cells[y * width + x];
            if (cell == Cell::empty && rng.below(10) < filled_around(cells, width, height, x, y)) {
                cell = Cell::filled;
            }
        }
    }
}

/// Gives each filled cell a colour, in row order.
void paint(std::vector<Cell>& cells, int width, const RandomOptions& options, core::Rng& rng) {
    for (int index = 0; index < std::ssize(cells); ++index) {
        if (cells[index] == Cell::empty) {
            continue;
        }
        const Cell left = index % width > 0 ? cells[index - 1] : Cell::empty;
        const Cell above = index >= width ? cells[index - width] : Cell::empty;
        const std::array choices = {left, above, Cell::empty, Cell::empty};
        const Cell copied = options.cluster ? choices[rng.below(4)] : Cell::empty;
        cells[index] = copied != Cell::empty ? copied : colour_cell(rng.below(options.colours));
    }
}

}  // namespace

Nonogram Nonogram::random(int width, int height, const RandomOptions& options) {
    if (const auto fault = size_fault(width, height)) {
        throw Error(*fault);
    }
    if (std::isnan(options.fill) || options.fill < 0 || options.fill > 1) {
        throw Error("the share of filled cells must be from 0 to 1");
    }
    if (options.colours < 1 || options.colours > max_colours) {
        throw Error("the number of colours must be from 1 to " + std::to_string(max_colours));
    }
    const std::uint64_t stream =
        core::mix(options.seed, width, height, options.fill, options.cluster, options.colours);
    core::Rng rng = core::Rng::for_item(stream, options.index);
    std::vector<Cell> cells(static_cast<std::size_t>(width) * height);
    for (Cell& cell : cells) {
        cell = rng.chance(options.fill) ? Cell::filled : Cell::empty;
    }
    if (options.cluster) {
        cluster(cells, width, height, rng);
    }
    std::vector<Colour> palette;
    if (options.colours > 1) {
        paint(cells, width, options, rng);
        for (int index = 0; index < options.colours; ++index) {
            palette.push_back(default_colour(static_cast<char>('a' + index)));
        }
    }
    return NonogramAccess::from_cells(width, height, std::move(cells), std::move(palette));
}

}  // namespace gridwright::nonogram
