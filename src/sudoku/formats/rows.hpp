#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/cells.hpp"

// What the lines of a grid are: rows, rules, labels, spacers and margins.

namespace gridwright::sudoku {

/// A line that may be a row of a grid, or some of a run of integers.
struct Row {
    std::string_view text = {};
    std::span<const Token> cells = {};
    std::uint64_t line = 0;
    /// How many blank lines come before it. Two rules in a row count as one.
    std::size_t gap = 0;
    bool after_rule = false;

    bool has_fields = false;
    bool is_even = true;
    bool is_integers = false;
    /// Only one kind of dash or star, or only empty fields: an empty row, a spacer or a rule.
    bool is_hollow = false;
    /// Whether it counts from 0, 1 or `A`, as labels of columns do.
    bool counts_up = false;
    /// The cells outside these two are empty.
    std::size_t first = 0;
    std::size_t end = 0;
    /// The least side that has its digits, up to 10 for a letter.
    int largest = 0;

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
    /// Whether it would pass for a number, a date, words or labels rather than a row of this side.
    [[nodiscard]] bool may_be_a_title(std::size_t side) const;
};

using Rows = std::vector<Row>;
using RowSpan = std::span<const Row>;

/// Owns what rows point into.
class RowStore {
public:
    /// The row of a plain line; nothing, and nothing stored, if that is a title.
    std::optional<Row> add(std::string line, std::uint64_t number);
    /// `row` with other cells.
    Row with_cells(Row row, Split split);
    Row split_again(Row row, std::string line);
    void clear() noexcept;

private:
    std::deque<std::string> texts_;
    std::deque<std::vector<Token>> cells_;
};

/// Whether a plain line only draws a frame or underlines a title, at any size.
bool is_rule(std::string_view line, const Census& census);

/// Rows with no rules or labels among them, and the side that most of them have.
struct Stack {
    Rows rows;
    std::size_t side = 9;
    /// Whether more than half have it.
    bool has_majority = false;
};

Stack stack_of(RowSpan held, const Hints& hints, RowStore& store);

/// The rows less titles, labels of columns and spacers, if that leaves whole grids in only one way.
std::optional<Rows> without_spare_rows(RowSpan rows, std::size_t side);

/// The boxes that a grid's bars, rules or gaps show.
std::optional<Shape> framed_shape(RowSpan grid);

}  // namespace gridwright::sudoku
