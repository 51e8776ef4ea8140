#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "sudoku/variants/cell_bits.hpp"

namespace gridwright::sudoku {

/// Cells, by their index in row order, that hold each digit once.
using House = std::vector<int>;
using Cells = std::span<const int>;

/// A set of the digits 1 to 16: bit 0 is the digit 1.
using Mask = std::uint16_t;

/// The digits from `low` to `high`, as far as those exist.
constexpr Mask digits_between(int low, int high) noexcept {
    low = low < 1 ? 1 : low;
    high = high > largest_variant_side ? largest_variant_side : high;
    return low > high ? 0 : static_cast<Mask>((1U << high) - (1U << (low - 1)));
}
constexpr Mask only(int digit) noexcept {
    return digits_between(digit, digit);
}
constexpr Mask all_but(Mask digits) noexcept {
    return static_cast<Mask>(~digits);
}
inline constexpr Mask any_digit = 0xFFFF;

/// Every set of `size` digits from 1 to `side` that add up to `total`.
[[nodiscard]] std::vector<Mask> digit_sets(int side, int size, int total);

/// All that the searches know of any rules: houses, cells that differ, pairs, tables and sums. They
/// speak of *variables*, which are the cells and then any helpers.
struct Primitives {
    struct Name {
        std::string_view kind;
        /// From 1, or 0 if it is the only one of its kind.
        int number;
    };
    /// For each digit of one variable, from 1, those that it allows in another.
    using Relation = std::array<Mask, largest_variant_side>;
    struct Pair {
        int first;
        int second;
        /// An index of `relations`.
        int relation;
    };
    /// The digits that each variable of a table may have.
    using Case = std::array<Mask, largest_variant_side>;
    /// Holds if the variables fit one of the cases.
    struct Table {
        std::vector<int> variables;
        std::vector<Case> cases = {};
    };
    struct Term {
        int variable;
        int factor;
    };
    struct Sum {
        /// Cells, each once.
        std::vector<Term> terms;
        int total = 0;
        /// Unless it is 0, a variable is worth 1 if it has this digit, and otherwise nothing.
        int counted_digit = 0;

        Sum& add(Cells cells, int factor = 1);
    };

    explicit Primitives(int grid_side) : side(grid_side) {}

    void add_house(House cells, Name name);
    /// As many cells as there are digits make a house of this name.
    void add_different(Cells cells, Name name = {"a clue", 0});
    /// Works out `allows` for each two digits, and returns the number by which pairs name it.
    int relation(const std::function<bool(int first, int second)>& allows);
    void add_pair(int first, int second, int relation);
    /// Each cell of a line, with the one `distance` further on.
    void add_pairs(Cells line, int relation, std::size_t distance = 1);
    /// The parts all have the same sum.
    void add_equal_sums(const std::vector<std::vector<int>>& parts);
    /// A new variable. The cells' digits must decide its own.
    int add_helper(Mask digits);
    void restrict(int variable, Mask digits);

    [[nodiscard]] bool has_only_houses() const noexcept {
        return apart.empty() && allowed.empty() && pairs.empty() && tables.empty() && sums.empty();
    }

    int side;
    std::vector<House> houses = {};
    std::vector<Name> house_names = {};
    /// Houses that follow from the others, and that only a search needs.
    std::vector<House> implied_houses = {};
    /// For each cell, those that must differ from it beyond its houses. Empty if there are none.
    std::vector<CellBits> apart = {};
    /// For each variable, the digits that it may have. Empty if there is no helper and no limit.
    std::vector<Mask> allowed = {};
    std::vector<Relation> relations = {};
    std::vector<Pair> pairs = {};
    std::vector<Table> tables = {};
    std::vector<Sum> sums = {};
};

/// Whether it adds each of some digits once.
[[nodiscard]] inline bool is_plain(const Primitives::Sum& sum) {
    return sum.counted_digit == 0 && !sum.terms.empty() &&
           std::ranges::all_of(sum.terms, [](Primitives::Term term) { return term.factor == 1; });
}

}  // namespace gridwright::sudoku
