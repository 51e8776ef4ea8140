#pragma once

// The keys of f-puzzles, for its reader and its writer.

#include <array>
#include <cstdint>
#include <string_view>

namespace gridwright::sudoku {

/// What f-puzzles has under a key: `true`, or a list of objects with these members.
enum class Carrier : std::uint8_t { flag, cell, cells, lines, outside, arrow, clone };

struct FpuzzlesKey {
    std::string_view key;
    std::string_view kind;
    Carrier carrier;
    /// Whether the site and SudokuPad draw its lines only if a drawing stands beside them.
    bool needs_drawing = false;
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
        {"rowindexer", "row-indexer", cells},
        {"columnindexer", "column-indexer", cells},
        {"boxindexer", "box-indexer", cells},
        {"thermometer", "thermo", lines},
        {"palindrome", "palindrome", lines},
        {"betweenline", "between", lines},
        {"slowthermometer", "slow-thermo", lines, true},
        {"renban", "renban", lines, true},
        {"whispers", "whisper", lines, true},
        {"nabner", "nabner", lines, true},
        {"regionsumline", "region-sum", lines, true},
        {"entropicline", "entropic", lines, true},
        {"modularline", "modular", lines, true},
        {"zipperline", "zipper", lines, true},
        {"lockout", "lockout", lines, true},
        {"doublearrow", "double-arrow", lines, true},
        {"littlekillersum", "little-killer", outside},
        {"sandwichsum", "sandwich", outside},
        {"xsum", "x-sum", outside},
        {"skyscraper", "skyscraper", outside},
        {"arrow", "arrow", arrow},
        {"clone", "clone", clone},
    });
}();

}  // namespace gridwright::sudoku
