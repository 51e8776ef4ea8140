#pragma once

#include <array>
#include <cstdint>

#include "sudoku/classic/marks/candidates.hpp"

namespace gridwright::sudoku {

/// For each cell, all ones in the words of its peers. The entries past the cells are zero.
extern const std::array<Candidates, note::no_pair + 1> peer_masks;

/// The first open cell among those with the fewest candidates. There must be an open cell.
int cell_with_fewest_candidates(const std::uint16_t* cells) noexcept;

}  // namespace gridwright::sudoku
