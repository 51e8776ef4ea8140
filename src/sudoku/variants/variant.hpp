#pragma once

// What a variant states about itself. Each has a file in this folder, and a row in table.cpp.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "draw/figure.hpp"
#include "gridwright/sudoku/rules.hpp"

namespace gridwright::sudoku {

/// Cells, by their index in row order, that hold each digit once.
using House = std::vector<int>;

/// All that the search knows of any rules.
struct Primitives {
    std::vector<House> houses;
    /// For messages, such as "row 3".
    std::vector<std::string> house_names;

    void add_house(House cells, std::string name) {
        houses.push_back(std::move(cells));
        house_names.push_back(std::move(name));
    }
};

/// A constraint, with the grid that it stands in.
struct Clue {
    std::span<const int> cells;
    std::span<const int> values;
    int side;
    std::optional<Shape> boxes;

    [[nodiscard]] int cell_at(int row, int column) const noexcept { return row * side + column; }
};

struct Variant {
    std::string_view name;
    /// For players, in a sentence.
    std::string_view rule;
    /// Whether a full grid, as each cell's digit, obeys the clue. Every solution of the search is
    /// put to this test, so it should be the plainest statement of the rule.
    bool (*holds)(const Clue& clue, std::span<const int> digits) = nullptr;
    /// States the same rule for the search. Throws Error if it cannot stand in this grid.
    void (*lower)(const Clue& clue, Primitives& primitives) = nullptr;
    /// Draws it below the grid's lines and digits. Left out if it has no look.
    void (*draw)(const Clue& clue, draw::Scene& scene, const draw::Lattice& lattice) = nullptr;
    /// In place of those three, for a variant that is in the regions: draws new ones.
    std::vector<int> (*lay_out)(int side, core::Rng& rng) = nullptr;

    [[nodiscard]] bool needs_clues() const noexcept { return lay_out != nullptr; }
};

[[nodiscard]] std::span<const Variant> variant_table();
/// Null if there is none of this name.
[[nodiscard]] const Variant* find_variant(std::string_view name);
/// Throws Error, with the names that there are, if there is none of this one.
[[nodiscard]] const Variant& variant_named(std::string_view name);

/// Whether no two of the cells have the same digit.
[[nodiscard]] bool all_differ(std::span<const int> cells, std::span<const int> digits);

}  // namespace gridwright::sudoku
