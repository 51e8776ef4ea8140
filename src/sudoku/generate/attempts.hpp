#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/random.hpp"
#include "gridwright/sudoku/generate.hpp"
#include "sudoku/classic/marks/kernel.hpp"

namespace gridwright::sudoku {

/// Throws Error for options that conflict, or a range of clues that a grid of so many cells lacks.
void check_common_options(const GenerateOptions& options, int cells);

/// Throws Error if no attempt at a classic 9x9 puzzle could end in that range.
void check_clue_range(const GenerateOptions& options);

[[nodiscard]] std::uint64_t hash_of_rules(const Rules& rules);

/// The seed of a run's streams. Every option that shapes the puzzles goes into it, so that runs
/// with one seed and other options share no solution grids.
std::uint64_t stream_seed(const GenerateOptions& options, const Rules& rules = {});

/// The number of clues at which an attempt on a grid of so many cells stops taking them away.
int draw_floor(const GenerateOptions& options, core::Rng& rng, int cells = cell_count);

/// Makes the generator's attempts from number `first` on, on the calling thread: each draws a grid
/// and thins it out. An attempt depends on `stream`, its number and the options alone, and gives
/// nothing if its clue count is out of range. Returns the number of search nodes.
std::uint64_t make_attempts(std::uint64_t stream, std::uint64_t first,
                            std::span<std::optional<Generated>> results,
                            const GenerateOptions& options, const Kernel& kernel);

}  // namespace gridwright::sudoku
