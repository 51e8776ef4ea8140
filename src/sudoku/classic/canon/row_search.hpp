#pragma once

#include "simd/isa.hpp"
#include "sudoku/classic/canon/views.hpp"

namespace gridwright::sudoku::canon {

/// The canonical form of any grid without a clash, built a row at a time.
Smallest search_by_rows(const Views& views, simd::Isa isa = simd::default_isa());

}  // namespace gridwright::sudoku::canon
