#pragma once

#include <cstdint>

namespace gridwright::sudoku::canon {

/// Nine values of four bits in one number. Place 0 is the highest, so these numbers compare as rows
/// do, and 0x123456789 reads as it looks.
using Nibbles = std::uint64_t;

/// A set of places: the nibble is 1 for a member.
using Places = Nibbles;
inline constexpr Places all_places = 0x111111111;

constexpr int shift_of(int place) {
    return 32 - 4 * place;
}

constexpr std::uint8_t nibble(Nibbles nibbles, int place) {
    return static_cast<std::uint8_t>(nibbles >> shift_of(place) & 0xF);
}

constexpr Places nonzero_places(Nibbles nibbles) {
    nibbles |= nibbles >> 2;
    return (nibbles | nibbles >> 1) & all_places;
}

/// Exchanges the bits under `mask` with those that lie `distance` bits higher.
constexpr Nibbles exchange_bits(Nibbles nibbles, Nibbles mask, int distance) {
    const Nibbles difference = (nibbles ^ nibbles >> distance) & mask;
    return nibbles ^ difference ^ difference << distance;
}

}  // namespace gridwright::sudoku::canon
