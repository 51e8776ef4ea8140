#pragma once

#include <array>
#include <cstdint>

#include "sudoku/houses_9x9.hpp"
#include "sudoku/logic/bit_set.hpp"

// Digits count from 0 throughout the logic engine.
//
// A mark is a digit in a cell: 9 * cell + digit.
// A group is a set of marks of which exactly one is true: the nine of a cell (groups 0 to 80), or
// those of one digit in a house (81 + 9 * house + digit). Each mark sits in four groups.
// A claim says that a mark is off (2 * mark) or on (2 * mark + 1).

namespace gridwright::sudoku::logic {

inline constexpr int mark_count = 729;
inline constexpr int group_count = 324;
inline constexpr int claim_count = 2 * mark_count;

using MarkSet = BitSet<mark_count>;
using ClaimSet = BitSet<claim_count>;
/// Bit i is `houses[i]`.
using HouseSet = std::uint32_t;

/// A mark, group or claim where many are stored.
using Id = std::uint16_t;
inline constexpr Id no_id = 0xFFFF;

constexpr Id id(auto number) noexcept {
    return static_cast<Id>(number);
}

constexpr int mark_at(int cell, int digit) noexcept {
    return 9 * cell + digit;
}
constexpr int cell_of(int mark) noexcept {
    return mark / 9;
}
constexpr int digit_of(int mark) noexcept {
    return mark % 9;
}

constexpr int off(int mark) noexcept {
    return 2 * mark;
}
constexpr int on(int mark) noexcept {
    return 2 * mark + 1;
}
constexpr int mark_of(int claim) noexcept {
    return claim >> 1;
}
constexpr bool is_on(int claim) noexcept {
    return (claim & 1) != 0;
}
constexpr int opposite(int claim) noexcept {
    return claim ^ 1;
}

constexpr int group_of(int house, int digit) noexcept {
    return cell_count + 9 * house + digit;
}
constexpr bool is_cell(int group) noexcept {
    return group < cell_count;
}
constexpr int house_of(int group) noexcept {
    return (group - cell_count) / 9;
}

inline constexpr int first_row = 0;
inline constexpr int first_column = 9;
inline constexpr int first_box = 18;

constexpr HouseSet house_bit(int house) noexcept {
    return HouseSet{1} << house;
}

/// A cell's box, row and column: the order in which links and peers are followed.
constexpr std::array<int, 3> houses_of(int cell) noexcept {
    return {first_box + cell / 27 * 3 + cell % 9 / 3, first_row + cell / 9,
            first_column + cell % 9};
}

/// Boxes, columns, rows: the order in which singles and subsets are looked for.
inline constexpr auto scan_order = [] {
    std::array<std::uint8_t, 27> order{};
    for (int index = 0; index < 27; ++index) {
        order[index] = static_cast<std::uint8_t>(first_box - index / 9 * 9 + index % 9);
    }
    return order;
}();

/// A mark's place in one of its groups.
struct Seat {
    Id group;
    Mask own;
    /// The other places, less those whose marks also share an earlier group with it, so that each
    /// weak link is followed once.
    Mask weak;
};

struct Layout {
    /// Cell, box, row, column.
    std::array<std::array<Seat, 4>, mark_count> seats;
    std::array<std::array<Id, 9>, group_count> members;
    std::array<CellSet, 27> house_cells;
    std::array<CellSet, cell_count> peers;
    /// The same, by box, row and column.
    std::array<std::array<std::uint8_t, 20>, cell_count> peer_lists;
};

extern const Layout layout;

constexpr bool has(CellSet cells, int cell) noexcept {
    return (cells >> cell & 1) != 0;
}

CellSet cells_at(int house, Mask places) noexcept;
Mask places_of(CellSet cells, int house) noexcept;
CellSet cells_in(HouseSet set) noexcept;
/// The cells that see every one of these.
CellSet common_peers(CellSet cells) noexcept;

}  // namespace gridwright::sudoku::logic
