// Regions of any shape in place of boxes. Rules hold them, so all that is left is to make them.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

/// Reshapes regions by trading cells across their borders. They stay connected and of one size.
class Reshaper {
public:
    /// Starts from boxes, or for a prime side from a path that snakes through bands of rows, cut
    /// into equal lengths.
    explicit Reshaper(int side) : side_(side), regions_(std::size_t{1} * side * side) {
        const bool has_boxes = Shape::has_side(side);
        const int band_height =
            has_boxes ? Shape::of_side(side).box_height() : static_cast<int>(std::sqrt(side));
        for (int top = 0, steps = 0; top < side; top += band_height) {
            const int height = std::min(band_height, side - top);
            const bool leftwards = top / band_height % 2 == 1;
            for (int place = 0; place < side * height; ++place, ++steps) {
                const int across = place / height;
                const int down = across % 2 == 0 ? place % height : height - 1 - place % height;
                const int column = leftwards ? side - 1 - across : across;
                regions_[(top + down) * side + column] = steps / side;
            }
        }
    }

    /// Offers one trade. The more wall it adds, the less likely it is taken, which keeps regions
    /// compact (Metropolis's rule).
    void try_trade(core::Rng& rng) {
        const int given = rng.below(side_ * side_);
        const int from = regions_[given];
        const int to = regions_[neighbours(given)[rng.below(4)]];
        if (from == to) {
            return;
        }
        const int taken = cell_on_border(to, from, rng);
        const int added_walls = move(given, to) + move(taken, from);
        const bool is_welcome = added_walls <= 0 || rng.below(1 << added_walls) == 0;
        if (!is_welcome || !is_connected(given) || !is_connected(taken)) {
            regions_[given] = from;
            regions_[taken] = to;
        }
    }

    [[nodiscard]] const std::vector<int>& regions() const noexcept { return regions_; }

private:
    /// The cell itself stands for those beyond the grid.
    [[nodiscard]] std::array<int, 4> neighbours(int cell) const noexcept {
        const int column = cell % side_;
        return {cell >= side_ ? cell - side_ : cell, column > 0 ? cell - 1 : cell,
                column + 1 < side_ ? cell + 1 : cell,
                cell + side_ < side_ * side_ ? cell + side_ : cell};
    }

    [[nodiscard]] int neighbours_in(int region, int cell) const noexcept {
        int count = 0;
        for (const int next : neighbours(cell)) {
            count += static_cast<int>(next != cell) & static_cast<int>(regions_[next] == region);
        }
        return count;
    }

    /// A random cell of `region` that touches `other`.
    int cell_on_border(int region, int other, core::Rng& rng) const {
        std::array<int, max_side + 1> cells;
        int count = 0;
        for (int cell = 0; cell < side_ * side_; ++cell) {
            cells[count] = cell;
            count += static_cast<int>(regions_[cell] == region);
        }
        for (const int cell : std::span(cells).first(std::exchange(count, 0))) {
            cells[count] = cell;
            count += static_cast<int>(neighbours_in(other, cell) > 0);
        }
        return cells[rng.below(count)];
    }

    /// Returns how many walls that adds.
    int move(int cell, int region) noexcept {
        const int added = neighbours_in(regions_[cell], cell) - neighbours_in(region, cell);
        regions_[cell] = region;
        return added;
    }

    /// Whether the whole region of `start` can be reached from it.
    [[nodiscard]] bool is_connected(int start) const noexcept {
        std::array<int, max_side> reached = {start};
        int count = 1;
        for (int done = 0; done < count; ++done) {
            for (const int next : neighbours(reached[done])) {
                if (regions_[next] == regions_[start] &&
                    std::count(reached.begin(), reached.begin() + count, next) == 0) {
                    reached[count++] = next;
                }
            }
        }
        return count == side_;
    }

    int side_;
    std::vector<int> regions_;
};

}  // namespace

Family jigsaw() {
    return {{
        .name = "jigsaw",
        .rule = "Each region within heavy lines holds each digit once.",
        .lay_out =
            [](int side, core::Rng& rng) {
                Reshaper reshaper(side);
                for (int offers = 16 * side * side; offers > 0; --offers) {
                    reshaper.try_trade(rng);
                }
                return reshaper.regions();
            },
    }};
}

}  // namespace gridwright::sudoku::variant
