#pragma once

#include "draw/figure.hpp"
#include "draw/signs.hpp"
#include "nonogram/print/chart.hpp"

namespace gridwright::nonogram {

/// Throws Error if a place or a colour is not that of `scratch`, a copy of the board.
void require_drawable(Nonogram scratch, std::span<const Deduction> steps,
                      std::span<const Mark> mistakes);

[[nodiscard]] draw::Figure figure_of(Chart chart);

/// What the signs mean that these steps are drawn with.
[[nodiscard]] draw::Key key_to_steps(const Nonogram& puzzle, std::span<const Deduction> steps);

}  // namespace gridwright::nonogram
