#pragma once

#include <array>
#include <cstdint>

#include "gridwright/sudoku/grid.hpp"

namespace gridwright::sudoku {

/// The digits that each cell may take: a puzzle as the engine sees it, a node of its search, or a
/// solution.
///
///   word   0..80                      | 81..83             | 84..95
///          cells in row order;        | the engine's notes | pads to whole vectors
///          bit 0 is the digit 1,      |
///          and bits 9..15 stay zero   |
///
/// Only the cells mean anything outside the engine. There is no constructor, since stacks of these
/// are allocated for every call.
struct alignas(32) Candidates {
    static constexpr int word_count = 96;
    std::array<std::uint16_t, word_count> words;
};

/// Notes that travel with a node, in the words after its cells.
namespace note {
/// How many cells had two or more candidates after the node's last round; 0 marks a solution.
inline constexpr int open_cells = cell_count;
/// How many nodes take its place: 0 if it is dead, 2 after a guess, else 1.
inline constexpr int successors = cell_count + 1;
/// The cell to guess in, or `no_pair`.
inline constexpr int guess = cell_count + 2;
/// In place of a cell: none has exactly two candidates.
inline constexpr int no_pair = cell_count + 3;
}  // namespace note

}  // namespace gridwright::sudoku
