#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nonogram/network/network.hpp"

namespace gridwright::nonogram {

/// How many strips are worked on at once, one to a lane. It is the same for every kernel.
inline constexpr int pack_lanes = 16;

template <class Number>
struct alignas(pack_lanes * sizeof(Number)) Lanes : std::array<Number, pack_lanes> {};

/// A strip is read by an automaton with a state for each cell of a run, and one for each gap: the
/// gaps before the first run and after the last, and those of no cells between two colours. A cell
/// moves it to the next state, or keeps it in a gap, or skips a gap of no cells.
struct Pack {
    std::uint32_t first_position;
    std::uint32_t length;
    std::uint32_t first_state;
    std::uint32_t state_count;
    int lanes_used;
};

/// The states that some lane can be in after a position. Neither end ever falls.
struct Band {
    std::uint16_t begin;
    std::uint16_t end;
};

/// Where a cell is: `position * pack_lanes + lane`.
using Slot = std::uint32_t;

/// The strips of one axis, sixteen to a pack. A lane past the end of its strip holds empty cells.
struct Packs {
    /// The network's runs must know their first and last starts.
    Packs(const Network& network, Axis axis);

    std::vector<Pack> packs;
    // By position.
    std::vector<Band> bands;
    std::vector<Lanes<CellId>> cells;
    // By state, with all bits set in the lanes where it holds. `shows` is by state, then by value.
    std::vector<Lanes<std::int32_t>> shows;
    std::vector<Lanes<std::int32_t>> follows_skip;
    std::vector<Lanes<std::int32_t>> is_last;
    /// By open cell.
    std::vector<Slot> slots;
    /// The states in all bands of one pack, at most, and of all packs.
    std::size_t most_states = 0;
    std::size_t all_states = 0;
};

}  // namespace gridwright::nonogram
