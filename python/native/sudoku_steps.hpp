#pragma once

// Python's cells do not say of which grid they are. Each `fit` moves those of a value that came
// from there into a grid of this side, and throws Error if one is outside it.

#include <vector>

#include "gridwright/sudoku/explain.hpp"

namespace gridwright::python {

void fit(sudoku::Cell& cell, int side);
void fit(sudoku::Candidate& candidate, int side);
void fit(sudoku::Deduction& step, int side);

template <class Item>
void fit(std::vector<Item>& items, int side) {
    for (Item& item : items) {
        fit(item, side);
    }
}

}  // namespace gridwright::python
