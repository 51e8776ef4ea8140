#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sudoku/classic/find/unit_search.hpp"

namespace gridwright::sudoku {

/// An endless search for puzzles with clues on exactly `cells`. Each unit is a bounded local search
/// from a random start of its own.
std::shared_ptr<const UnitSearch> make_pattern_descent(std::vector<Cell> cells, std::uint64_t seed);

}  // namespace gridwright::sudoku
