#pragma once

// The keys of f-puzzles, for its reader and its writer.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "sudoku/variants/clue.hpp"

namespace gridwright::sudoku {

/// What f-puzzles has under a key: `true`, or a list of objects with these members.
enum class Carrier : std::uint8_t { flag, cell, cells, lines, outside, arrow, clone };

struct FpuzzlesKey {
    std::string_view key;
    std::string_view kind;
    Carrier carrier;
    /// For a rule that only add-ons of the site know: the name with which they tag the drawings
    /// that show it to everyone else.
    std::string_view tag = {};
};

inline constexpr auto fpuzzles_keys = [] {
    using enum Carrier;
    return std::to_array<FpuzzlesKey>({
        {"diagonal+", "rising-diagonal", flag},
        {"diagonal-", "falling-diagonal", flag},
        {"antiknight", "anti-knight", flag},
        {"antiking", "anti-king", flag},
        {"disjointgroups", "disjoint", flag},
        {"nonconsecutive", "non-consecutive", flag},
        {"odd", "odd", cell},
        {"even", "even", cell},
        {"maximum", "maximum", cell},
        {"minimum", "minimum", cell},
        {"killercage", "killer", cells},
        {"extraregion", "extra-region", cells},
        {"difference", "white-dot", cells},
        {"ratio", "black-dot", cells},
        {"xv", "xv", cells},
        {"quadruple", "quadruple", cells},
        {"rowindexer", "row-indexer", cells, "Row Indexer"},
        {"columnindexer", "column-indexer", cells, "Column Indexer"},
        {"boxindexer", "box-indexer", cells, "Box Indexer"},
        {"thermometer", "thermo", lines},
        {"palindrome", "palindrome", lines},
        {"betweenline", "between", lines},
        {"slowthermometer", "slow-thermo", lines, "Slow Thermometer"},
        {"renban", "renban", lines, "Renban"},
        {"whispers", "whisper", lines, "German Whispers"},
        {"nabner", "nabner", lines, "Nabner"},
        {"regionsumline", "region-sum", lines, "Region Sum Line"},
        {"entropicline", "entropic", lines, "Entropic Line"},
        {"modularline", "modular", lines, "Modular Line"},
        {"zipperline", "zipper", lines, "Zipper Line"},
        {"lockout", "lockout", lines, "Lockout"},
        {"doublearrow", "double-arrow", lines, "Double Arrow"},
        {"littlekillersum", "little-killer", outside},
        {"sandwichsum", "sandwich", outside},
        {"xsum", "x-sum", outside, "X Sum"},
        {"skyscraper", "skyscraper", outside, "Skyscraper"},
        {"arrow", "arrow", arrow},
        {"clone", "clone", clone},
    });
}();

/// The row with this `key`, or this `kind`; null if there is none.
inline const FpuzzlesKey* find_key(std::string_view FpuzzlesKey::* column, std::string_view name) {
    const auto row = std::ranges::find(fpuzzles_keys, name, column);
    return row == fpuzzles_keys.end() ? nullptr : &*row;
}

/// The file states no order for the cells of a bulb, so they must run rightwards or down.
inline bool is_readable_bulb(Cells bulb, int side) {
    const Clue grid = {{}, {}, side};
    const auto is_no_step = [&](int cell, int next) {
        return grid.step(cell, 0, 1) != next && grid.step(cell, 1, 0) != next &&
               grid.step(cell, 1, 1) != next;
    };
    return std::ranges::adjacent_find(bulb, is_no_step) == bulb.end();
}

/// Solvers differ on whether the negative form then covers the dot's number or 2.
inline bool is_doubtful_ratio(const Constraint& dot, std::span<const Constraint> all) {
    return dot.kind == "black-dot" && !dot.values.empty() && dot.values[0] != 2 &&
           std::ranges::count(all, std::string_view("anti-ratio"), &Constraint::kind) > 0;
}

}  // namespace gridwright::sudoku
