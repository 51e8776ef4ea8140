#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sudoku/formats/cells.hpp"

// What the lines of a grid are: rows, rules, labels, spacers and margins.

namespace gridwright::sudoku {

/// A line that may be a row of a grid, or some of a run of integers. Copies share their text.
struct Row {
    /// Of a plain line.
    Row(std::string plain, std::uint64_t number);

    std::shared_ptr<const std::pair<std::string, Split>> storage;
    std::string_view text;
    std::span<const Token> cells;
    std::uint64_t line = 0;
    /// How many blank lines come before it. Two rules in a row count as one.
    std::size_t gap = 0;
    bool after_rule = false;

    /// The cells outside these two are empty.
    std::size_t first = 0;
    std::size_t end = 0;
    /// Its largest digit, with `A` as 10.
    int largest = 0;
    /// Only one kind of dash or star, or only empty fields: an empty row, a spacer or a rule.
    bool is_hollow = true;
    /// Whether it counts from 0, 1 or `A`, as labels of columns do.
    bool counts_up = true;

    [[nodiscard]] const Split& split() const noexcept { return storage->second; }
    /// Whether it is as wide as a row of this side, less any empty fields at its ends.
    [[nodiscard]] bool fits(std::size_t side) const noexcept {
        return end - first <= side && side <= cells.size();
    }
    /// Whether it is a whole puzzle, such as sixteen cells from 1 to 4.
    [[nodiscard]] bool is_puzzle() const noexcept {
        return !is_hollow && side_of_area(cells.size()) >= std::max(largest, 4);
    }
    /// Whether it is what is left of a puzzle's line, and no number or date.
    [[nodiscard]] bool is_cut_line() const;
    [[nodiscard]] bool repeats_a_given() const;
    /// Whether it is words, a number or a date, at any size.
    [[nodiscard]] bool is_a_title() const;
    /// Whether it would pass for a number, a date, words or labels rather than a row of this side.
    [[nodiscard]] bool may_be_a_title(std::size_t side) const;
};

using Rows = std::vector<Row>;
using RowSpan = std::span<const Row>;

/// Whether a plain line only draws a frame or underlines a title, at any size.
bool is_rule(std::string_view line, const Census& census);

/// Rows with no rules or labels among them, and the side that most of them have.
struct RowBlock {
    Rows rows;
    std::size_t side = 9;
    /// Whether more than half have it.
    bool has_majority = false;
};

RowBlock block_of(RowSpan held, const Hints& hints);

/// The rows less titles, labels of columns and spacers, if that leaves whole grids in only one way.
std::optional<Rows> without_spare_rows(RowSpan rows, std::size_t side);

/// The boxes that a grid's bars, rules or gaps show.
std::optional<Shape> framed_shape(RowSpan grid);

}  // namespace gridwright::sudoku
