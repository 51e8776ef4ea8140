#pragma once

// Ways from one puzzle to others near it. Every result has one solution.

#include <span>
#include <vector>

#include "core/random.hpp"
#include "gridwright/sudoku/generate.hpp"

namespace gridwright::sudoku::graded {

/// Takes clues away in a random order, as far as the options' symmetry and range of clues allow.
void thin_out(std::span<Generated> puzzles, const GenerateOptions& options, core::Rng& rng);

/// Some puzzles that differ from `puzzle` in a few clues, of up to `tries`. Each has one solution
/// and the options' symmetry, and is thinned as they say.
std::vector<Generated> neighbours_of(const Grid& puzzle, int tries, const GenerateOptions& options,
                                     core::Rng& rng);

/// All that have one clue moved or changed, both as they are and thinned out.
std::vector<Generated> swaps_of(const Grid& puzzle, core::Rng& rng);

/// All that have other digits in one or two of its clues.
std::vector<Generated> refillings_of(const Grid& puzzle);

}  // namespace gridwright::sudoku::graded
