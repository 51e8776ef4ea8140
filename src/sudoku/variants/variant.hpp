#pragma once

// What a variant states about itself. Each family has a file in this folder, and a row in
// table.cpp.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/sudoku/rules.hpp"
#include "sudoku/variants/clue.hpp"
#include "sudoku/variants/look.hpp"
#include "sudoku/variants/primitives.hpp"
#include "sudoku/variants/sketch.hpp"

namespace gridwright::sudoku {

/// How many cells and values a constraint has.
struct Form {
    /// The most cells of one constraint, which bounds the work on it.
    static constexpr int many = 256;

    int fewest_cells = 0;
    int most_cells = 0;
    int fewest_values = 0;
    int most_values = 0;
    /// If so, the order of its cells matters, and one may come again.
    bool is_ordered = false;
    /// If so, it says the same of each cell, and is kept as one constraint for each.
    bool is_for_each_cell = false;

    static constexpr Form line(int fewest_values = 0, int most_values = 0) {
        return {2, many, fewest_values, most_values, true};
    }
    static constexpr Form marks() { return {1, many, 0, 0, false, true}; }
    static constexpr Form area(int fewest_values = 0, int most_values = 0) {
        return {1, many, fewest_values, most_values};
    }
};

struct Variant {
    std::string_view name;
    /// For players, in a sentence.
    std::string_view rule;
    /// Left out, it is a rule for the whole grid.
    Form form = {};
    /// Whether a full grid obeys the clue. Every solution of a search is put to this test, so it
    /// should be the plainest statement of the rule.
    bool (*holds)(const Clue& clue, Filling digits) = nullptr;
    /// States the same rule for the searches. Throws Error if the clue is malformed.
    void (*lower)(const Clue& clue, Primitives& primitives) = nullptr;
    Look look = {};
    /// The rule in place of the one above, if that depends on the clue's values.
    std::string (*tell)(const Clue& clue) = nullptr;
    /// For generating: adds clues that the sketch's solution obeys.
    void (*propose)(Sketch& sketch) = nullptr;
    /// For generating clues that stand alone, at a level: makes them say more about the open cells.
    void (*ease)(Sketch& sketch, const CellBits& open) = nullptr;
    /// For generating, before there is a solution: draws each cell's region.
    std::vector<int> (*lay_out)(int side, core::Rng& rng) = nullptr;

    /// Otherwise it only names something to generate.
    [[nodiscard]] bool is_constraint() const noexcept { return holds != nullptr; }
    [[nodiscard]] bool needs_clues() const noexcept {
        return !is_constraint() || form.most_cells > 0;
    }
    [[nodiscard]] bool is_generated() const noexcept {
        return !needs_clues() || propose != nullptr || lay_out != nullptr;
    }
};

/// The variants of one file.
using Family = std::vector<Variant>;

[[nodiscard]] std::span<const Variant> variant_table();
/// Null if there is none of this name.
[[nodiscard]] const Variant* find_variant(std::string_view name);
/// Throws Error if there is none of this one.
[[nodiscard]] const Variant& variant_named(std::string_view name);

}  // namespace gridwright::sudoku
