#include "sudoku/logic/layout.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Seats a cell's marks in the groups of its box, row or column: kind 0, 1 or 2.
constexpr void seat_in_house(Layout& made, int cell, int kind, int& peer_count) {
    const int house = houses_of(cell)[kind];
    Mask own = 0;
    Mask weak = 0;
    for (int place = 0; place < 9; ++place) {
        const std::uint8_t other = houses[house][place];
        if (other == cell) {
            own = bit(place);
        } else if (!has(made.peers[cell], other)) {
            weak |= bit(place);
            made.peers[cell] |= cell_bit(other);
            made.peer_lists[cell][peer_count++] = other;
        }
    }
    made.house_cells[house] |= cell_bit(cell);
    for (int digit = 0; digit < 9; ++digit) {
        made.seats[mark_at(cell, digit)][kind + 1] = {id(group_of(house, digit)), own, weak};
        made.members[group_of(house, digit)][lowest(own)] = id(mark_at(cell, digit));
    }
}

constexpr Layout make_layout() {
    Layout made{};
    for (int cell = 0; cell < cell_count; ++cell) {
        for (int digit = 0; digit < 9; ++digit) {
            made.seats[mark_at(cell, digit)][0] = {id(cell), bit(digit),
                                                   without(all_digits, bit(digit))};
            made.members[cell][digit] = id(mark_at(cell, digit));
        }
        int peer_count = 0;
        for (int kind = 0; kind < 3; ++kind) {
            seat_in_house(made, cell, kind, peer_count);
        }
    }
    return made;
}

}  // namespace

constinit const Layout layout = make_layout();

CellSet cells_at(int house, Mask places) noexcept {
    CellSet cells = 0;
    for (const int place : Each(places)) {
        cells |= cell_bit(houses[house][place]);
    }
    return cells;
}

Mask places_of(CellSet cells, int house) noexcept {
    const int seat = house >= first_box ? 1 : house < first_column ? 2 : 3;
    Mask places = 0;
    for (const int cell : Each(cells & layout.house_cells[house])) {
        places |= layout.seats[mark_at(cell, 0)][seat].own;
    }
    return places;
}

CellSet cells_in(HouseSet set) noexcept {
    CellSet cells = 0;
    for (const int house : Each(set)) {
        cells |= layout.house_cells[house];
    }
    return cells;
}

CellSet common_peers(CellSet cells) noexcept {
    CellSet common = all_cells;
    for (const int cell : Each(cells)) {
        common &= layout.peers[cell];
    }
    return common;
}

}  // namespace gridwright::sudoku::logic
