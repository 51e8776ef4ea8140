#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sudoku/classic/find/unit_search.hpp"

namespace gridwright::sudoku {

/// Every unique puzzle that is `fixed` with digits added in exactly `cells`, which are blank there.
/// Of those that differ only in the names of digits that `fixed` lacks, it reports one. A unit
/// walks about `fillings_per_unit` at most, unless that would make more than 2^40 units.
std::shared_ptr<const UnitSearch> make_pattern_walk(const Grid& fixed, std::vector<Cell> cells,
                                                    std::uint64_t fillings_per_unit);

}  // namespace gridwright::sudoku
