#include "sudoku/generate/four_by_four.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gridwright::sudoku {
namespace {

constexpr int cells_in_grid = 16;

struct Solved {
    Puzzle grid;
    /// The least sets of cells in which other grids differ from it. Each must keep a clue.
    std::vector<unsigned> unavoidable = {};
};

void complete(Puzzle& grid, int cell, std::vector<Solved>& found) {
    if (cell == cells_in_grid) {
        found.push_back({grid});
        return;
    }
    for (int digit = 1; digit <= 4; ++digit) {
        grid.put(cell / 4, cell % 4, digit);
        if (!grid.clash()) {
            complete(grid, cell + 1, found);
        }
    }
    grid.put(cell / 4, cell % 4, 0);
}

void add_difference(Solved& solved, const Puzzle& other) {
    unsigned differing = 0;
    for (int cell = 0; cell < cells_in_grid; ++cell) {
        differing |= solved.grid.cells()[cell] != other.cells()[cell] ? 1U << cell : 0;
    }
    const auto is_within = [&](unsigned set) { return (set & ~differing) == 0; };
    if (differing != 0 && std::ranges::none_of(solved.unavoidable, is_within)) {
        std::erase_if(solved.unavoidable, [&](unsigned set) { return (differing & ~set) == 0; });
        solved.unavoidable.push_back(differing);
    }
}

const std::vector<Solved>& all_grids() {
    static const std::vector<Solved> all = [] {
        std::vector<Solved> found;
        Puzzle empty(Shape(2, 2));
        complete(empty, 0, found);
        for (Solved& solved : found) {
            for (const Solved& other : found) {
                add_difference(solved, other.grid);
            }
        }
        return found;
    }();
    return all;
}

}  // namespace

FourByFour::FourByFour(core::Rng& rng) : grid_(rng.below(static_cast<int>(all_grids().size()))) {}

bool FourByFour::relax(std::span<const std::uint16_t> cells) {
    unsigned left = clues_;
    for (const int cell : cells) {
        left &= ~(1U << cell);
    }
    const bool is_unique = std::ranges::all_of(all_grids()[grid_].unavoidable,
                                               [&](unsigned set) { return (set & left) != 0; });
    clues_ = is_unique ? left : clues_;
    return is_unique;
}

GeneratedPuzzle FourByFour::made() const {
    const Puzzle& grid = all_grids()[grid_].grid;
    std::vector<Digits> cells(cells_in_grid);
    for (int cell = 0; cell < cells_in_grid; ++cell) {
        cells[cell] = (clues_ >> cell & 1) != 0 ? grid.cells()[cell] : grid.rules().digits();
    }
    return {{grid.rules(), std::move(cells)}, grid};
}

}  // namespace gridwright::sudoku
