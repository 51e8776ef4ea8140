#pragma once

#include <algorithm>
#include <bit>

#include "sudoku/classic/canon/extend.hpp"

namespace gridwright::sudoku::canon {

/// An `Extend`, given a kernel's way to read a row and sort the open columns of each stack.
template <class RowReader>
Nibbles extend_with(const Stage& stage, const Partials& parents, Partials& children) {
    const RowReader reader(stage);
    const bool two_open_stacks = stage.is_open_stack(1);
    const bool three_open_stacks = stage.is_open_stack(2);
    Nibbles smallest = ~Nibbles{0};
    std::size_t count = 0;
    for (const Partial parent : parents) {
        children.set_size(count);
        children.reserve(count + 9);
        Partial* const kept = children.begin();
        const View& view = stage.views.of[parent.transposed];
        for (LineSet rows = stage.rows_to_try(parent); rows != 0; rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            ArrangedRow next = reader.read(view, row, parent);
            if (two_open_stacks) {
                next = sort_stacks(next, three_open_stacks);
            }
            // Whether a try is smaller, equal or larger cannot be predicted, so nothing branches.
            count &= std::size_t{next.names < smallest} - 1;
            kept[count] = {next.columns, parent.names, parent.rows << 4 | row,
                           static_cast<std::uint16_t>(parent.unused_rows ^ 1U << row),
                           parent.transposed};
            smallest = std::min(smallest, next.names);
            count += std::size_t{next.names == smallest};
        }
    }
    children.set_size(count);
    return smallest;
}

}  // namespace gridwright::sudoku::canon
