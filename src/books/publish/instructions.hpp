#pragma once

#include <vector>

#include "books/layout.hpp"
#include "books/publish/series.hpp"

namespace gridwright::books {

/// Adds how to play this kind of puzzle, unless that is there already.
void add_instructions(const Solved& puzzle, double least_type,
                      std::vector<draw::Instructions>& all);

}  // namespace gridwright::books
