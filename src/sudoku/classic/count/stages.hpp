#pragma once

// A count has two stages. The engine visits a puzzle's solutions until it is clear that the puzzle
// is crowded with them. Only then is it worth summing over the layouts of its bands and stacks.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gridwright/sudoku/count.hpp"
#include "simd/isa.hpp"

namespace gridwright::sudoku::counting {

/// Visiting this many solutions takes about as long as the shortest sum.
inline constexpr std::uint64_t most_visits = 4096;

/// Counts each puzzle into the fresh result at its index, on the calling thread. Returns the
/// indices, in rising order, of the crowded puzzles. Their results stay fresh, as do those that a
/// stop request leaves unreached.
std::vector<std::size_t> count_by_visits(std::span<const Grid> puzzles,
                                         std::span<CountResult> results,
                                         const CountOptions& options);

/// Counts any puzzle in which no two givens clash.
CountResult count_by_layouts(const Grid& puzzle, const CountOptions& options,
                             simd::Isa isa = simd::default_isa());

/// Counts the puzzles with the given indices by their layouts. Progress is in finished puzzles.
void count_crowded(std::span<const Grid> puzzles, std::span<const std::size_t> crowded,
                   std::span<CountResult> results, const CountOptions& options);

}  // namespace gridwright::sudoku::counting
