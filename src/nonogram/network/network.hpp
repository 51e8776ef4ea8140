#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

#include "gridwright/nonogram/nonogram.hpp"
#include "nonogram/line/colour_line.hpp"

namespace gridwright::nonogram {

/// A set of values, with bit v for value v.
using Values = std::uint32_t;

constexpr Values only(int value) noexcept {
    return Values{1} << value;
}
constexpr bool is_single(Values values) noexcept {
    return (values & (values - 1)) == 0;
}
constexpr Value lowest_value(Values values) noexcept {
    return static_cast<Value>(std::countr_zero(values));
}
constexpr Value highest_value(Values values) noexcept {
    return static_cast<Value>(std::bit_width(values) - 1);
}

/// The number of a cell in its network.
using CellId = std::uint32_t;
/// A value for each cell of a network.
using Filling = std::vector<Value>;

/// Keeps a cell to some of its values.
struct Restriction {
    CellId cell;
    Values values;
};

[[nodiscard]] inline bool keeps_to(const Filling& filling,
                                   std::span<const Restriction> restrictions) {
    return std::ranges::all_of(restrictions, [&](Restriction restriction) {
        return (restriction.values & only(filling[restriction.cell])) != 0;
    });
}

/// A line, or a part of one whose runs do not depend on the rest. It names ranges of its network.
struct Strip {
    Axis axis;
    std::uint32_t first_slot;
    std::uint32_t length;
    std::uint32_t first_run;
    std::uint32_t run_count;
};

/// What is left to solve of a puzzle, in any colours: open cells, each of which lies in one strip
/// of a row and one of a column. The first `value_count` cells are constants, cell v having the
/// value v, and they stand for every decided cell of a strip.
struct Network {
    /// With the constants alone.
    explicit Network(int count_of_values);
    /// The open cells of a board and their lines. A line with no open cell must match its clue.
    [[nodiscard]] static Network of(const Nonogram& board);

    [[nodiscard]] auto open_cells() const noexcept {
        return std::views::iota(value_count, static_cast<CellId>(values.size()));
    }
    [[nodiscard]] std::size_t open_count() const noexcept { return values.size() - value_count; }
    [[nodiscard]] bool is_constant(CellId cell) const noexcept { return cell < value_count; }
    [[nodiscard]] std::span<const CellId> cells_of(const Strip& strip) const noexcept {
        return std::span(slots).subspan(strip.first_slot, strip.length);
    }
    [[nodiscard]] std::span<const Run> runs_of(const Strip& strip) const noexcept {
        return std::span(runs).subspan(strip.first_run, strip.run_count);
    }

    CellId add_cell(Values candidates, std::uint32_t place);
    /// Makes a strip of the slots and runs that were added since the last one.
    void close_strip(Axis axis);

    /// Whether a strip shows its runs when each cell holds `value_of(cell)`.
    template <class ValueOf>
    [[nodiscard]] bool matches(const Strip& strip, ValueOf value_of) const;
    /// Reads the open cells from their places in a board, where they must be decided.
    [[nodiscard]] Filling filling_on(std::span<const Cell> board) const;
    /// Writes the open cells to their places in a board.
    void paint(const Filling& filling, std::span<Cell> board) const noexcept;
    /// The same for those that have one value left.
    void paint_decided(std::span<const Values> left, std::span<Cell> board) const noexcept;

    std::uint32_t value_count;
    /// By cell: what it may hold, and its index in the board.
    std::vector<Values> values;
    std::vector<std::uint32_t> places;
    /// Those of rows come first.
    std::vector<Strip> strips;
    std::vector<CellId> slots;
    std::vector<Run> runs;
};

/// Empty, and each colour.
[[nodiscard]] int value_count_of(const Nonogram& puzzle) noexcept;
/// Adds the runs of one clue.
void append_runs(const Nonogram& puzzle, Axis axis, std::size_t index, std::vector<Run>& runs);

/// Where an open cell lies in one of its strips.
struct Seat {
    std::uint32_t strip;
    std::uint32_t position;
};
/// By axis.
using Seats = std::array<Seat, 2>;

[[nodiscard]] std::vector<Seats> seats_of(const Network& network);

template <class ValueOf>
bool Network::matches(const Strip& strip, ValueOf value_of) const {
    std::span<const Run> rest = runs_of(strip);
    Value previous = 0;
    int owed = 0;  // cells that the current run still needs
    for (const CellId cell : cells_of(strip)) {
        const Value value = value_of(cell);
        if ((owed > 0) != (value != 0 && value == previous)) {
            return false;
        }
        if (value != 0 && owed == 0) {
            if (rest.empty() || rest.front().value != value) {
                return false;
            }
            owed = rest.front().length;
            rest = rest.subspan(1);
        }
        owed -= value != 0 ? 1 : 0;
        previous = value;
    }
    return owed == 0 && rest.empty();
}

}  // namespace gridwright::nonogram
