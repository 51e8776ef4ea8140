#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "bindings.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::python {

/// The height and width of a box.
using Boxes = std::pair<int, int>;

/// A 9x9 grid in each row.
using GridArray = nb::ndarray<const std::uint8_t, nb::shape<-1, sudoku::cell_count>, nb::c_contig,
                              nb::device::cpu>;

using ByteArray = nb::ndarray<nb::numpy, std::uint8_t, nb::ndim<1>>;

inline sudoku::Shape shape_of(Boxes boxes) {
    return {boxes.first, boxes.second};
}

/// Throws Error unless the puzzle is 9x9 and has no pencil marks.
sudoku::Grid plain_grid(const sudoku::Puzzle& puzzle);

/// Copies `count` rows from `first` on.
std::vector<sudoku::Grid> grids_of(const GridArray& array, std::size_t first, std::size_t count);

/// Appends each cell's given, or 0.
void append_digits(std::vector<std::uint8_t>& digits, const sudoku::Puzzle& puzzle);
void append_digits(std::vector<std::uint8_t>& digits, const sudoku::Grid& grid);
std::vector<std::uint8_t> digits_of(const std::vector<sudoku::Grid>& grids);

/// Hands the bytes to NumPy, without a copy.
ByteArray array_of(std::vector<std::uint8_t> bytes);

}  // namespace gridwright::python
