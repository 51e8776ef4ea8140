#pragma once

#include <vector>

#include "draw/scene.hpp"
#include "gridwright/sudoku/explain.hpp"

namespace gridwright::sudoku {

/// How many pencil marks stand side by side in a cell.
[[nodiscard]] int marks_across(int side);

/// Where the pencil marks stand, clear of a cage's outline and sum. Lengths are in cells, from the
/// grid's top left corner.
class MarkPlaces {
public:
    explicit MarkPlaces(const Rules& rules);

    /// A square.
    [[nodiscard]] draw::Box box(int index, int digit) const;
    [[nodiscard]] draw::Box box(Candidate mark) const { return box(mark.cell.index(), mark.digit); }

private:
    int side_;
    double margin_;
    std::vector<bool> has_label_;
};

}  // namespace gridwright::sudoku
