#pragma once

#include "draw/figure.hpp"
#include "draw/signs.hpp"
#include "nonogram/print/chart.hpp"

namespace gridwright::nonogram {

[[nodiscard]] draw::Figure figure_of(Chart chart);

/// What the signs mean that these steps are drawn with.
[[nodiscard]] draw::Key key_to_steps(const Nonogram& puzzle, std::span<const Deduction> steps);

}  // namespace gridwright::nonogram
