#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sudoku/logic/sizes.hpp"
#include "sudoku/variants/primitives.hpp"

namespace gridwright::sudoku::logic {

inline constexpr int most_variables = 64;
/// A set of a unit's variables.
using Variables = std::uint64_t;
/// The digits that each of a unit's variables may have.
using Domains = std::array<std::uint16_t, most_variables>;

constexpr Variables variable_bit(int variable) noexcept {
    return Variables{1} << variable;
}

/// What a person reasons about as one thing: a clue, or a sum that follows from houses and clues.
/// Its primitives speak of its own variables, which are its cells and then any helpers.
struct Unit {
    enum class Kind : std::uint8_t {
        clue,
        cage,        ///< a clue that is a sum of different digits
        innies,      ///< what the sums within some houses leave of them
        outies,      ///< what the sums that cover some houses have beyond them
        difference,  ///< innies less outies
        split,       ///< a cage less some innies or outies
    };
    struct Pair {
        int first;
        int second;
        Primitives::Relation relation;
    };
    /// Variables that have one factor, and differ.
    struct Terms {
        Variables variables;
        int factor;
    };
    struct Sum {
        std::vector<Terms> terms;
        int total;
        /// As in Primitives.
        int counted_digit = 0;
    };

    Kind kind;
    /// The index of its constraint, if it has one.
    int clue = no_id;
    std::vector<int> cells = {};
    CellSet cell_set = {};
    /// For each variable, the digits that the clue allows, and the variables that differ from it.
    std::vector<Mask> allowed = {};
    std::vector<Variables> peers = {};
    std::vector<Pair> pairs = {};
    std::vector<Primitives::Table> tables = {};
    std::vector<Sum> sums = {};
    /// Those that make a cage's sum.
    std::vector<std::uint16_t> digit_sets = {};
    /// Those that a sum follows from.
    HouseSet houses = {};
    /// For a split, the index of the innies or outies.
    int part = no_id;

    [[nodiscard]] int size() const noexcept { return static_cast<int>(cells.size()); }
    /// Its cells of a sum's one side.
    [[nodiscard]] static Variables side_of(const Sum& sum, bool is_added) noexcept {
        Variables variables = 0;
        for (const Terms terms : sum.terms) {
            variables |= (terms.factor > 0) == is_added ? terms.variables : 0;
        }
        return variables;
    }
    [[nodiscard]] CellSet cells_of(Variables variables) const {
        CellSet found;
        for (const int variable : Each(variables)) {
            found.insert(cells[variable]);
        }
        return found;
    }
};

}  // namespace gridwright::sudoku::logic
