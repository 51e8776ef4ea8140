#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku::search {

/// Primitives, laid out as the list of steps that one sweep takes. It never changes.
struct Network {
    enum class Kind : std::uint8_t {
        house,
        /// Two houses share cells, so the rest of the one has the same digits as the rest of the
        /// other.
        crossing,
        /// Its first variable differs from each of the others.
        apart,
        /// Its one case has, for each digit of the first variable, those of the second.
        pair,
        /// The first variable is less than the second, by at least `total`.
        order,
        /// Its cells differ, and have the digits of one of its sets.
        cage,
        table,
        sum,
        count,
    };
    /// A stretch of one of the lists below.
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t size = 0;

        template <class Item>
        [[nodiscard]] std::span<const Item> of(const std::vector<Item>& list) const noexcept {
            return {list.data() + first, size};
        }
    };
    struct Rule {
        Kind kind;
        bool is_implied = false;
        /// For a table: its cells differ, and so hold each digit.
        bool is_house = false;
        /// In `members`, and for a sum or count also in `terms`.
        Range variables = {};
        /// In `sets` or `cases`.
        Range cases = {};
        Range overlaps = {};
        int total = 0;
        int counted_digit = 0;
    };
    /// The terms of a sum come in groups, whose cells differ and have one factor.
    struct Term {
        std::int16_t factor;
        bool ends_group;
    };
    /// Cells outside a rule that see some of its cells.
    struct Overlap {
        /// In `members`.
        Range onlookers;
        Range unseen;
        /// Whether the onlookers and the cells that they see make a house.
        bool fills_a_house;
    };

    /// A plain network is quick to set up. A thorough one has all that follows from the rules and
    /// is worth its time in a long search. Both have the same variables, and their houses come
    /// first.
    Network(const Geometry& geometry, bool is_thorough);

    int side;
    int cell_count;
    std::size_t house_count;
    /// The digits that each variable may have, and then a single digit up to a multiple of 8.
    std::vector<Mask> allowed;
    std::vector<Rule> rules;
    std::vector<std::uint16_t> members;
    std::vector<Term> terms;
    std::vector<Mask> sets;
    std::vector<Primitives::Case> cases;
    std::vector<Overlap> overlaps;
    /// Of one sweep, in about nanoseconds.
    std::uint64_t cost = 0;
};

}  // namespace gridwright::sudoku::search
