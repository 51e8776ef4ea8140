#pragma once

#include <span>
#include <vector>

#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku::general {

/// Cells, by their index in row order, that hold each digit once.
using House = std::vector<int>;

/// The rules of a square grid, as a list of houses. The search knows nothing else of the geometry.
class Rules {
public:
    /// Each house must have `side` different cells.
    Rules(int side, std::vector<House> houses);
    /// The rows, then the columns, then the boxes.
    explicit Rules(Shape shape);

    [[nodiscard]] int side() const noexcept { return side_; }
    [[nodiscard]] int cell_count() const noexcept { return side_ * side_; }
    [[nodiscard]] const std::vector<House>& houses() const noexcept { return houses_; }
    /// The indices of the houses that hold a cell.
    [[nodiscard]] std::span<const int> houses_at(int cell) const noexcept {
        return houses_at_[cell];
    }

    /// Throws std::logic_error, for a fault of the search, unless `solution` has one of the
    /// puzzle's candidates in each cell, and each digit in each house.
    void check(std::span<const Digits> solution, std::span<const Digits> puzzle) const;

private:
    int side_;
    std::vector<House> houses_;
    std::vector<std::vector<int>> houses_at_;
};

/// The rules of a shape, made at the first call and never changed.
const Rules& rules_of(Shape shape);

}  // namespace gridwright::sudoku::general
