#pragma once

// What Sudoku Explainer knows is written once, over a `Side`: 9 for classic 9x9 rules, where every
// size is a constant and nothing is allocated, or `any_side` for all rules, those included. The
// first only grades. Words, and the techniques of players and variants, are for the second, whose
// types have the plain names.

#include <array>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "gridwright/sudoku/digits.hpp"
#include "sudoku/logic/bit_set.hpp"

namespace gridwright::sudoku::logic {

inline constexpr int any_side = 0;

template <int Side>
inline constexpr int largest_side = Side != any_side ? Side : max_side;

/// A cell, house, mark, group or claim where many are stored.
using Id = std::uint16_t;
inline constexpr Id no_id = 0xFFFF;

constexpr Id id(auto number) noexcept {
    return static_cast<Id>(number);
}

/// A Mask where many are stored.
template <int Side>
using Packed = std::conditional_t<Side != any_side, std::uint16_t, Mask>;

template <int Side>
using CellsOf = BitSet<largest_side<Side> * largest_side<Side>>;
/// A cell is in at most 16 houses.
template <int Side>
using HousesOf = BitSet<Side != any_side ? 3 * Side : 16 * max_side>;
template <int Side>
using MarksOf = BitSet<Side * Side * Side>;
template <int Side>
using ClaimsOf = BitSet<2 * Side * Side * Side>;
/// A mask for each place or digit, and 0 for those past the side.
template <int Side>
using MasksOf = std::array<Packed<Side>, largest_side<Side>>;

using CellSet = CellsOf<any_side>;
using HouseSet = HousesOf<any_side>;
using MarkSet = MarksOf<any_side>;
using Masks = MasksOf<any_side>;

inline constexpr auto mask_sizes = [] {
    std::array<std::uint8_t, 512> sizes{};
    for (unsigned mask = 1; mask < sizes.size(); ++mask) {
        sizes[mask] = static_cast<std::uint8_t>(sizes[mask / 2] + mask % 2);
    }
    return sizes;
}();

template <int Side = any_side>
constexpr int count(Mask mask) noexcept {
    return Side != any_side || mask < mask_sizes.size() ? mask_sizes[mask] : core::count_bits(mask);
}

/// An array of `Size` items, or for 0 of as many as it is told. Without a value they are unset.
template <class Item, int Size>
struct Table : std::array<Item, Size> {
    explicit Table(int /*size*/) {}
    Table(int /*size*/, const Item& value) { this->fill(value); }
};

template <class Item>
struct Table<Item, 0> : std::vector<Item> {
    using std::vector<Item>::vector;
};

}  // namespace gridwright::sudoku::logic
