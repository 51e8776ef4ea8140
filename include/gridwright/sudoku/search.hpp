#pragma once

#include <array>

#include "gridwright/sudoku/digits.hpp"
#include "gridwright/sudoku/grid.hpp"

namespace gridwright::sudoku {

/// A grid together with the digits that each cell may still take. Placing a digit removes it from
/// the cell's row, column and box, and deduces nothing more. To try a digit and go back, copy it.
/// A cell of another size of grid throws Error.
class Search {
public:
    /// The empty grid, with every digit possible everywhere.
    Search() noexcept;
    /// Places each digit of `grid`. Throws Error if two of them clash.
    explicit Search(const Grid& grid);

    /// The digits placed so far.
    [[nodiscard]] const Grid& grid() const noexcept { return grid_; }
    /// The digit placed in `cell`, or 0.
    [[nodiscard]] int get(Cell cell) const { return grid_.get(cell); }
    /// Places `digit`. Throws Error, and changes nothing, unless it is a candidate of `cell`.
    void put(Cell cell, int digit);

    /// The digits that `cell` may take. A filled cell has its own digit alone.
    [[nodiscard]] Digits candidates(Cell cell) const { return candidates_[Grid::index_of(cell)]; }
    [[nodiscard]] int candidate_count(Cell cell) const { return candidates(cell).size(); }

    friend bool operator==(const Search&, const Search&) = default;

private:
    Grid grid_;
    std::array<Digits, cell_count> candidates_;
};

}  // namespace gridwright::sudoku
