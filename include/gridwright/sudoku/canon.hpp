#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/transformation.hpp"

namespace gridwright::sudoku {

/// Of all the grids that a `Transformation` makes from `grid`, the one whose cells come first in
/// dictionary order, read by rows with a blank before 1. Two puzzles, or two solved grids, are
/// equivalent exactly when their forms are equal. Throws Error if two givens clash.
[[nodiscard]] Grid canonical_form(const Grid& grid);

struct Canonical {
    Grid form;
    /// Turns the grid into `form`. Digits that the grid lacks get the highest names, in order.
    Transformation transformation;
    /// How many of the 3,359,232 ways to transpose and reorder give the grid back once its digits
    /// are renamed. Doing nothing counts, and so does exchanging empty rows or columns; renaming
    /// digits that the grid lacks does not.
    int automorphisms = 1;
};

/// `canonical_form`, with the way there. Throws Error if two givens clash.
[[nodiscard]] Canonical canonicalize(const Grid& grid);

/// `Transformation::random(seed, index)` applied to `grid`: each equivalent grid is equally likely.
[[nodiscard]] Grid shuffle(const Grid& grid, std::uint64_t seed, std::uint64_t index = 0);

/// A set of canonical forms, for dropping equivalent puzzles from a stream. It is exact, and one
/// thread at a time may use it. A form takes 11 bytes, half a byte for each given, and 11 to 21
/// bytes of index.
class SeenForms {
public:
    /// Adds `form`, and says whether it is new. Forms are compared cell by cell, so pass what
    /// `canonical_form` returns.
    bool insert(const Grid& form);

    [[nodiscard]] std::size_t size() const noexcept { return size_; }

private:
    using Record = std::span<const std::uint8_t>;

    std::uint64_t& find_slot(Record record, std::uint64_t hash);
    std::uint64_t store(Record record);
    void grow_index();

    /// The packed forms, end to end. A block is never moved, so growing copies nothing.
    std::vector<std::vector<std::uint8_t>> blocks_;
    /// Open addressing. A slot is zero, or the top bits of a hash above a position in `blocks_`.
    std::vector<std::uint64_t> slots_;
    std::size_t size_ = 0;
};

}  // namespace gridwright::sudoku
