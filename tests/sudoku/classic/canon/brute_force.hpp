#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "gridwright/sudoku/grid.hpp"

namespace gridwright::sudoku::twin {

using LineOrder = std::array<int, 9>;

/// The 1,296 orders of nine lines that keep each three together.
inline std::vector<LineOrder> line_orders() {
    std::vector<std::array<int, 3>> triples;
    std::array triple = {0, 1, 2};
    do {
        triples.push_back(triple);
    } while (std::next_permutation(triple.begin(), triple.end()));

    std::vector<LineOrder> orders(1296);
    for (int number = 0; number < 1296; ++number) {
        const std::array within = {number / 36 % 6, number / 6 % 6, number % 6};
        for (int place = 0; place < 9; ++place) {
            orders[number][place] =
                3 * triples[number / 216][place / 3] + triples[within[place / 3]][place % 3];
        }
    }
    return orders;
}

/// The smallest of all 3,359,232 arrangements, each with its digits named as they first appear.
class BruteForceCanon {
public:
    explicit BruteForceCanon(const Grid& grid) {
        best_.fill(10);
        const std::vector<LineOrder> orders = line_orders();
        for (const bool transposed : {false, true}) {
            for (const LineOrder& columns : orders) {
                const Cells cells = reorder_columns(grid, transposed, columns);
                for (const LineOrder& rows : orders) {
                    consider(cells.data(), rows.data());
                }
            }
        }
    }

    [[nodiscard]] Grid form() const {
        Grid grid;
        for (int index = 0; index < cell_count; ++index) {
            grid.put(Cell::at(index), best_[index]);
        }
        return grid;
    }
    /// How many arrangements give the form.
    [[nodiscard]] int ties() const { return ties_; }

private:
    using Cells = std::array<std::uint8_t, cell_count>;

    static Cells reorder_columns(const Grid& grid, bool transposed, const LineOrder& columns) {
        Cells cells{};
        for (int index = 0; index < cell_count; ++index) {
            const int row = index / 9;
            const int column = columns[index % 9];
            cells[index] = grid.digits()[transposed ? 9 * column + row : 9 * row + column];
        }
        return cells;
    }

    void consider(const std::uint8_t* cells, const int* rows) {
        std::array<std::uint8_t, 10> names{};
        std::uint8_t named = 0;
        std::uint8_t* best = best_.data();
        for (int row = 0; row < 9; ++row) {
            for (int column = 0; column < 9; ++column, ++best) {
                const int digit = cells[9 * rows[row] + column];
                if (digit != 0 && names[digit] == 0) {
                    names[digit] = ++named;
                }
                if (names[digit] > *best) {
                    return;
                }
                if (names[digit] < *best) {
                    *best = names[digit];
                    std::fill(best + 1, best_.data() + cell_count, 10);
                    ties_ = 0;
                }
            }
        }
        ++ties_;
    }

    Cells best_{};
    int ties_ = 0;
};

}  // namespace gridwright::sudoku::twin
