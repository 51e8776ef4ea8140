#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/classic/count/splits.hpp"

namespace gridwright::sudoku::counting {

/// Which digits each of the three lines of a band or a stack has in each of its three boxes. It
/// does not say where in the box's part of the line they stand.
using Layout = std::array<Deal, 3>;

/// Layouts that all belong to the same number of solutions.
struct Orbit {
    Layout layout;
    std::uint32_t size;
};

/// A band or a stack of a puzzle, and the layouts that its givens allow. Lines without a given can
/// trade places in any solution, so only the layouts that have those lines in rising order are
/// kept.
class Chute {
public:
    /// Chutes 0 to 2 are the bands, and 3 to 5 the stacks. No two givens may clash.
    Chute(const Grid& puzzle, int index);

    /// At most 15,680, which is a sixth of those of an empty chute.
    [[nodiscard]] const std::vector<Layout>& layouts() const noexcept { return layouts_; }
    /// How many layouts each of those stands for: 1, 2 or 6.
    [[nodiscard]] unsigned symmetry() const noexcept;
    /// Groups the layouts that differ by a renaming of `absent` digits, which are given nowhere in
    /// the puzzle. A renaming changes the whole grid, so this holds for one chute at a time.
    [[nodiscard]] std::vector<Orbit> orbits(unsigned absent) const;

private:
    [[nodiscard]] std::vector<Deal> deals_for(int box) const;
    [[nodiscard]] bool has_blank_lines_in_order(Deal deal) const noexcept;
    [[nodiscard]] std::uint64_t orbit_key(const Layout& layout, unsigned absent) const;

    /// The givens of each box, laid out as in a deal.
    std::array<Deal, 3> givens_{};
    std::vector<int> blank_lines_;
    std::vector<Layout> layouts_;
};

/// A solution is a layout for each of the six chutes, such that the two splits of every box cross.
/// Once the three stacks have their layouts, the bands no longer constrain each other. So the count
/// is a sum, over the layouts of the stacks, of a product of three counts of band layouts.
///
/// A plan names the chutes by their parts in that sum. It may transpose the grid and reorder the
/// stacks, which changes no count.
struct Plan {
    /// The three stacks. Box `b` of each of their layouts lies in band `b`.
    std::vector<Orbit> outer;
    std::vector<Layout> middle;
    std::vector<Layout> inner;
    /// The boxes of their layouts are in the order outer, middle, inner.
    std::array<std::vector<Layout>, 3> bands;
    /// How many solutions each one that the sum counts stands for.
    unsigned symmetry = 1;
    /// A rough time for the sum on one core. It depends on the puzzle alone.
    double nanoseconds = 0;
};

/// The cheapest plan for a puzzle in which no two givens clash.
Plan make_plan(const Grid& puzzle);

}  // namespace gridwright::sudoku::counting
