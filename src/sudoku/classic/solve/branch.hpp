#pragma once

#include <array>
#include <cstdint>

#include "sudoku/classic/solve/node.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku::solving {

inline constexpr int most_successors = 9;

/// Whether some house cannot give its nine cells nine different digits. The rounds do not see this
/// until they have tried those cells.
bool is_hopeless(const Node& node) noexcept;

/// Replaces the top of a stack by a node for each digit of the cell that its peers leave fewest,
/// the lowest digit on top. Returns the new top.
Node* branch_on_every_digit(Node* top) noexcept;

/// Replaces the top of a stack, which has had its round, by its successors. Returns the new top.
///
/// Whether there are none, one or two cannot be predicted, so two are always written, and the
/// count only moves the top. With no guess to make, the lower is the node unchanged.
inline Node* branch(Node* top) noexcept {
    struct Place {
        std::uint16_t word;
        std::uint16_t unit;
    };
    static constexpr auto places = [] {
        std::array<Place, cell_count> table{};
        for (int index = 0; index < cell_count; ++index) {
            const unsigned bit = Node::bit_of(houses[18 + index / 9][index % 9]);
            table[index] = {std::uint16_t(bit / 16), std::uint16_t(1U << bit % 16)};
        }
        return table;
    }();
    // The digits of a set of two, and 1. No other set gets a guess.
    static constexpr auto guesses = [] {
        std::array<std::array<std::uint8_t, 4>, all_digits + 1> table{};
        for (std::uint8_t high = 2; high <= 9; ++high) {
            for (std::uint8_t low = 1; low < high; ++low) {
                table[digit_bit(low) | digit_bit(high)] = {low, high, 1};
            }
        }
        return table;
    }();
    const unsigned fate = top->words[note::fate];
    if ((fate & note::no_pair) != 0) [[unlikely]] {
        return branch_on_every_digit(top);
    }
    const auto [word, unit] = places[top->words[note::cell]];
    const auto& guess = guesses[top->words[note::digits]];
    const unsigned cells = top->words[word];
    top[1] = top[0];
    top[1].words[word] = static_cast<std::uint16_t>(cells + guess[0] * unit);
    top[0].words[word] = static_cast<std::uint16_t>(cells + guess[1] * unit);
    return top + (guess[2] + (fate & note::alive)) - 1;
}

}  // namespace gridwright::sudoku::solving
