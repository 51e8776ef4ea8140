#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/classic/find/unit_search.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {

/// The digits that `cell` could take without a clash, other than the one that it has.
inline unsigned other_digits(const Grid& filling, Cell cell) noexcept {
    unsigned taken = 1U << filling.digits()[cell.index()];
    for (const int peer : peers[cell.index()]) {
        taken |= 1U << filling.digits()[peer];
    }
    return all_digits & ~(taken >> 1);
}

/// The digit of a set that has `n` smaller ones.
constexpr int nth_digit(unsigned digits, int n) noexcept {
    for (; n > 0; --n) {
        digits &= digits - 1;
    }
    return std::countr_zero(digits) + 1;
}

/// Every unique puzzle that is `fixed` with digits added in exactly `cells`, which are blank there.
/// Of those that differ only in the names of digits that `fixed` lacks, it reports one. A unit
/// walks about `fillings_per_unit` at most, unless that would make more than 2^40 units.
std::shared_ptr<const UnitSearch> make_pattern_walk(const Grid& fixed, std::vector<Cell> cells,
                                                    std::uint64_t fillings_per_unit);

/// An endless search for puzzles with clues on exactly `cells`. Each unit is a bounded local search
/// from a random start of its own.
std::shared_ptr<const UnitSearch> make_pattern_descent(std::vector<Cell> cells, std::uint64_t seed);

}  // namespace gridwright::sudoku
