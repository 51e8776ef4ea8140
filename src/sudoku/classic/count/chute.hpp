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

}  // namespace gridwright::sudoku::counting
