#pragma once

#include "simd/isa.hpp"
#include "sudoku/classic/canon/views.hpp"

namespace gridwright::sudoku::canon {

/// The canonical form of any grid without a clash, built a row at a time.
Smallest search_by_rows(const Views& views, simd::Isa isa = simd::default_isa());

/// The canonical form of a solved grid, on which `search_by_rows` would keep 23,328 first rows.
Smallest search_solved(const Views& views);

}  // namespace gridwright::sudoku::canon
