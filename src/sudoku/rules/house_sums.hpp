#pragma once

// The rule of 45: what the total of some houses and the sums of the clues say about other cells.

#include <array>
#include <span>
#include <vector>

#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {

/// Cells whose digits add up to a known total.
struct Area {
    CellBits cells;
    int size = 0;
    int total = 0;

    friend Area operator+(const Area& a, const Area& b) noexcept {
        return {a.cells | b.cells, a.size + b.size, a.total + b.total};
    }
};

/// The digits of `plus`, less those of `minus`, make the total.
struct Equation {
    CellBits plus;
    CellBits minus;
    int total = 0;

    friend bool operator==(const Equation&, const Equation&) = default;
};

/// Those of the plain sums that the clues state.
[[nodiscard]] std::vector<Area> stated_areas(const Geometry& geometry);

/// Each of the houses, which are the geometry's first. Unless `most_regions` is 1, the runs of rows
/// and of columns follow, and the sets of up to so many regions.
[[nodiscard]] std::vector<Area> areas_of_houses(const Geometry& geometry,
                                                std::span<const CellBits> cells, int most_regions);

/// What is left of an area after the pieces that touch it, those mostly within it, and those wholly
/// within it: its outies, both kinds, and its innies.
[[nodiscard]] std::array<Equation, 3> remainders(const Area& area, const std::vector<Area>& pieces);

}  // namespace gridwright::sudoku
