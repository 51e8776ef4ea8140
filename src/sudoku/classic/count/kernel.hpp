#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "simd/isa.hpp"
#include "sudoku/classic/count/splits.hpp"

namespace gridwright::sudoku::counting {

/// How many layouts of the inner stack are summed side by side. They are one unit of the work.
inline constexpr std::size_t unit_size = 64;

constexpr std::size_t units_for(std::size_t inner_layouts) noexcept {
    return (inner_layouts + unit_size - 1) / unit_size;
}

/// For each layout of a unit, a number of band layouts. It is at most 288: given columns make at
/// most 12^3 bands, and of the six orders of a band's rows a chute keeps at most one.
struct alignas(64) Lanes {
    std::array<std::int16_t, unit_size> counts;
};

/// A layout of a band, less its outer box.
struct Term {
    Split middle;
    Split inner;
};

/// A band's counts for one split of the outer stack: a `Lanes` for each split of the middle stack.
struct Row {
    std::span<Lanes> cells;
    /// The greatest of them all.
    int most = 0;
};

/// The cells that a layout of the middle stack takes from the rows of the three bands.
using Pick = std::array<std::uint16_t, 3>;

/// For each split of a band's middle box, the cells of a row whose splits cross it.
using Targets = std::array<std::vector<std::uint16_t>, split_count>;

/// The vector code of the sum for one instruction set. All kernels give the same numbers.
struct SumKernel {
    /// Adds `crossings[term.inner]` to the cells `targets[term.middle]` of an empty row, for each
    /// term. It is fastest if terms with the same `middle` are side by side.
    void (*fill_row)(std::span<const Term> terms, std::span<const Lanes> crossings,
                     const Targets& targets, Row& row) noexcept;
    /// The sum, over all picks and lanes, of the product of the three counts.
    std::uint64_t (*sum_products)(const std::array<Row, 3>& rows,
                                  std::span<const Pick> picks) noexcept;
};

/// `isa` must be one that this CPU runs.
const SumKernel& sum_kernel_for(simd::Isa isa) noexcept;

}  // namespace gridwright::sudoku::counting
