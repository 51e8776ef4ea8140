#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

#include "sudoku/classic/grids/chutes.hpp"

namespace gridwright::sudoku::grids {

/// Another way to write a grid with the same first band. The grid is a canonical form unless one of
/// its rivals comes before it.
class Rival {
public:
    /// Only the chute's own cells need be filled.
    Rival(const Cells& cells, Chute chute, const Isomorphism& way) noexcept
        : line_step_(chute.is_stack ? 1 : 9), skipped_(3 * chute.index) {
        for (int place = 0; place < 9; ++place) {
            names_[cells[chute.cell(place / 3, place % 3)]] = way.names[place];
        }
        for (int cross = 0; cross < 9; ++cross) {
            starts_[names_[cells[chute.cell(way.top, cross)]] - 1] =
                static_cast<std::uint8_t>(chute.is_stack ? 9 * cross : cross);
        }
    }

    [[nodiscard]] bool changes_nothing() const noexcept {
        return line_step_ == 9 && skipped_ == 0 && std::ranges::is_sorted(names_) &&
               std::ranges::is_sorted(starts_);
    }

    /// How its fourth row compares with the grid's; as equal if that is not in the first `lines`.
    [[nodiscard]] std::strong_ordering fourth_row(const Cells& cells,
                                                  int lines = 9) const noexcept {
        // It starts with 2, which is the lowest digit that the first band leaves to its column.
        int found = -1;
        for (int line = 0; line < lines; ++line) {
            found = at(cells, line, 0) == 2 ? line : found;
        }
        for (int column = 1; column < 9 && found >= 0; ++column) {
            if (const auto order = at(cells, found, column) <=> cells[27 + column];
                std::is_neq(order)) {
                return order;
            }
        }
        return std::strong_ordering::equal;
    }

    [[nodiscard]] bool beats(const Cells& cells) const noexcept {
        const auto order = fourth_row(cells);
        return std::is_eq(order) ? beats_in_full(cells) : std::is_lt(order);
    }

private:
    [[nodiscard]] std::uint8_t at(const Cells& cells, int line, int column) const noexcept {
        return names_[cells[line * line_step_ + starts_[column]]];
    }

    [[nodiscard]] bool beats_in_full(const Cells& cells) const noexcept {
        using Row = std::array<std::uint8_t, 9>;
        std::array<std::array<Row, 3>, 2> bands;
        for (int row = 0; row < 6; ++row) {
            for (int column = 0; column < 9; ++column) {
                bands[row / 3][row % 3][column] = at(cells, (skipped_ + 3 + row) % 9, column);
            }
        }
        std::ranges::for_each(bands, std::ranges::sort);
        std::ranges::sort(bands);
        return std::bit_cast<std::array<std::uint8_t, 54>>(bands) < last_bands(cells);
    }

    static std::array<std::uint8_t, 54> last_bands(const Cells& cells) noexcept {
        std::array<std::uint8_t, 54> rest;
        std::copy(cells.begin() + 27, cells.end(), rest.begin());
        return rest;
    }

    int line_step_;
    /// The first line of the chute that becomes the first band.
    int skipped_;
    std::array<std::uint8_t, 10> names_ = {};
    /// For each column, its cell in line 0.
    std::array<std::uint8_t, 9> starts_ = {};
};

}  // namespace gridwright::sudoku::grids
