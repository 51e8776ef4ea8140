#pragma once

#include <span>
#include <vector>

#include "gridwright/nonogram/logic.hpp"
#include "nonogram/network/network.hpp"

namespace gridwright::nonogram {

/// A row or a column as a person sees it: its clue, and what each cell may still hold.
struct LineState {
    std::span<const Run> runs;
    std::vector<Values> cells;

    [[nodiscard]] int length() const noexcept { return static_cast<int>(cells.size()); }
    /// Past either end, a cell is empty.
    [[nodiscard]] Values at(int position) const noexcept {
        return position >= 0 && position < length() ? cells[position] : only(0);
    }
    [[nodiscard]] bool is(int position, Value value) const noexcept {
        return at(position) == only(value);
    }
    [[nodiscard]] bool may_be(int position, Value value) const noexcept {
        return (at(position) & only(value)) != 0;
    }
};

/// The cells of a line from `begin` up to, but without, `end`.
struct Stretch {
    int begin = 0;
    int end = 0;

    [[nodiscard]] int size() const noexcept { return end - begin; }
    [[nodiscard]] bool meets(Stretch other) const noexcept {
        return begin < other.end && other.begin < end;
    }
};

/// Keeps a cell of a line to fewer values than it has.
struct Cut {
    int position;
    Values kept;
};

/// A deduction within one line, without its words.
struct Finding {
    Technique technique;
    /// Never empty, and in the order of the line.
    std::vector<Cut> cuts = {};
    /// What it is about, where the technique has such a thing: a colour, a run of the clue, a block
    /// of the Packing, and the cells that it draws its conclusion on.
    Value value = 0;
    int run = -1;
    int block = -1;
    Stretch cells = {};
};

}  // namespace gridwright::nonogram
