#pragma once

// The slow, obvious twin of the engine, and seeded puzzles to compare them on. It shares nothing
// with the library but Grid.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "gridwright/sudoku/grid.hpp"

namespace gridwright::sudoku::twin {

/// For each cell, the digits that it may take: bit d - 1 for the digit d.
using Marks = std::array<std::uint16_t, cell_count>;

inline Grid grid_of(std::string_view line) {
    Grid grid;
    for (int index = 0; index < cell_count; ++index) {
        grid.put(Cell::at(index), line.at(index) == '.' ? 0 : line.at(index) - '0');
    }
    return grid;
}

/// Box 4 has only r4c3 and r5c3 for the digits 1, 2 and 3, and the rest of the grid is wide open.
inline Grid sparse_unsolvable() {
    return grid_of(
        "....2..1.1.....32.23.............................13..2.2.1.....31....2........13.");
}

inline Marks marks_of(const Grid& grid) {
    Marks marks{};
    for (int index = 0; index < cell_count; ++index) {
        const int digit = grid.digits()[index];
        marks[index] = static_cast<std::uint16_t>(digit == 0 ? 0x1FF : 1 << (digit - 1));
    }
    return marks;
}

/// Fills the cell with the fewest choices, in every way.
class Backtracker {
public:
    Backtracker(const Marks& marks, std::size_t limit) : limit_(limit) {
        for (int index = 0; index < cell_count; ++index) {
            const Cell cell = Cell::at(index);
            places_[index] = {index, cell.row(), cell.column(), cell.box(), marks[index]};
        }
        std::ranges::stable_partition(
            places_, [](const Place& place) { return std::has_single_bit(place.marks); });
        fill(places_);
    }

    std::vector<Grid> solutions;

private:
    struct Place {
        int index;
        int row;
        int column;
        int box;
        unsigned marks;
    };

    [[nodiscard]] unsigned choices(const Place& place) const {
        return place.marks & ~(row_[place.row] | column_[place.column] | box_[place.box]);
    }

    void toggle(const Place& place, unsigned bit) {
        row_[place.row] ^= bit;
        column_[place.column] ^= bit;
        box_[place.box] ^= bit;
    }

    void fill(std::span<Place> open) {
        if (open.empty()) {
            solutions.push_back(grid_);
            return;
        }
        std::size_t best = 0;
        int fewest = 10;
        for (std::size_t index = 0; index < open.size() && fewest > 1; ++index) {
            if (const int count = std::popcount(choices(open[index])); count < fewest) {
                best = index;
                fewest = count;
            }
        }
        std::swap(open[0], open[best]);
        const Place place = open[0];
        for (unsigned rest = choices(place); rest != 0 && solutions.size() < limit_;
             rest &= rest - 1) {
            grid_.put(Cell::at(place.index), std::countr_zero(rest) + 1);
            toggle(place, rest & -rest);
            fill(open.subspan(1));
            toggle(place, rest & -rest);
        }
    }

    std::array<Place, cell_count> places_{};
    std::size_t limit_;
    Grid grid_;
    std::array<unsigned, 9> row_{};
    std::array<unsigned, 9> column_{};
    std::array<unsigned, 9> box_{};
};

inline std::vector<Grid> solutions(const Marks& marks, std::size_t limit) {
    return Backtracker(marks, limit).solutions;
}

inline std::vector<Grid> solutions(const Grid& puzzle, std::size_t limit) {
    return solutions(marks_of(puzzle), limit);
}

/// The three boxes on the diagonal constrain each other in no way, so any filling of them extends.
inline Grid random_solution(core::Rng& rng) {
    Grid seed;
    for (int box = 0; box < 3; ++box) {
        std::array digits = {1, 2, 3, 4, 5, 6, 7, 8, 9};
        rng.shuffle(digits);
        for (int i = 0; i < 9; ++i) {
            seed.put(Cell(3 * box + i / 3, 3 * box + i % 3), digits[i]);
        }
    }
    return solutions(seed, 1).at(0);
}

inline Grid keep_random_cells(Grid grid, int count, core::Rng& rng) {
    std::array<int, cell_count> order{};
    std::iota(order.begin(), order.end(), 0);
    rng.shuffle(order);
    for (int i = count; i < cell_count; ++i) {
        grid.put(Cell::at(order[i]), 0);
    }
    return grid;
}

/// A part of a solved grid, half the time with one more digit written anywhere: a mix of unique,
/// ambiguous, unsolvable and clashing puzzles.
inline Grid random_puzzle(core::Rng& rng) {
    const Grid solution = random_solution(rng);
    Grid puzzle = keep_random_cells(solution, 26 + rng.below(20), rng);
    if (rng.chance(0.5)) {
        const Cell cell = Cell::at(rng.below(cell_count));
        puzzle.put(cell, 1 + rng.below(9));
    }
    return puzzle;
}

}  // namespace gridwright::sudoku::twin
