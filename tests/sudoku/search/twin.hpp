#pragma once

// The slow, obvious twin of the search at any size, and seeded puzzles to compare them on.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <numeric>
#include <set>
#include <vector>

#include "core/random.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku::any_twin {

using Houses = std::vector<std::vector<int>>;
/// For each cell, the digits that it may take: bit d - 1 for the digit d.
using Marks = std::vector<unsigned>;

/// The rows, the columns and the boxes, in that order.
inline Houses houses_of(Shape shape) {
    const int side = shape.side();
    const int across = side / shape.box_width();
    Houses houses(std::size_t{3} * side);
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = cell / side;
        const int column = cell % side;
        houses[row].push_back(cell);
        houses[side + column].push_back(cell);
        houses[2 * side + row / shape.box_height() * across + column / shape.box_width()].push_back(
            cell);
    }
    return houses;
}

inline Marks marks_of(std::span<const Digits> cells) {
    Marks marks(cells.size());
    std::ranges::transform(cells, marks.begin(), &Digits::bits);
    return marks;
}

inline std::vector<Digits> cells_of(const Marks& marks) {
    std::vector<Digits> cells(marks.size());
    std::ranges::transform(marks, cells.begin(), Digits::from_bits);
    return cells;
}

/// Fills the cell with the fewest choices, in every way.
class Backtracker {
public:
    Backtracker(const Houses& houses, const Marks& marks, std::size_t limit)
        : peers_(marks.size()), filled_(marks.size()), limit_(limit) {
        for (const std::vector<int>& house : houses) {
            for (const int cell : house) {
                std::ranges::remove_copy(house, std::back_inserter(peers_[cell]), cell);
            }
        }
        fill(marks);
    }

    std::set<Marks> solutions;

private:
    void fill(const Marks& marks) {
        int best = -1;
        for (int cell = 0, fewest = 99; cell < std::ssize(marks) && fewest > 1; ++cell) {
            if (filled_[cell] == 0 && std::popcount(marks[cell]) < fewest) {
                best = cell;
                fewest = std::popcount(marks[cell]);
            }
        }
        if (best < 0) {
            solutions.insert(marks);
            return;
        }
        filled_[best] = 1;
        for (unsigned bit = 1; bit <= marks[best] && solutions.size() < limit_; bit *= 2) {
            if ((marks[best] & bit) != 0) {
                Marks next = marks;
                next[best] = bit;
                for (const int peer : peers_[best]) {
                    next[peer] &= ~bit;
                }
                fill(next);
            }
        }
        filled_[best] = 0;
    }

    Houses peers_;
    std::vector<int> filled_;
    std::size_t limit_;
};

inline std::set<Marks> solutions(const Houses& houses, const Marks& marks, std::size_t limit) {
    return Backtracker(houses, marks, limit).solutions;
}

inline std::set<Marks> solutions(const Puzzle& puzzle, std::size_t limit) {
    return solutions(houses_of(puzzle.shape()), marks_of(puzzle.cells()), limit);
}

/// Rows that are shifts of one random order of the digits.
inline Marks shifted_solution(Shape shape, core::Rng& rng) {
    const int side = shape.side();
    std::vector<int> digits(side);
    std::iota(digits.begin(), digits.end(), 0);
    rng.shuffle(digits);
    Marks marks;
    for (int row = 0; row < side; ++row) {
        const int shift = row % shape.box_height() * shape.box_width() + row / shape.box_height();
        for (int column = 0; column < side; ++column) {
            marks.push_back(1U << digits[(column + shift) % side]);
        }
    }
    return marks;
}

/// About `extra` more candidates a cell than a solution has, as pencil marks or as blanks. Half the
/// time some cell then loses its own digit, so that one solution, many and none all come up.
inline Marks loosened(Marks marks, int side, double extra, core::Rng& rng) {
    const int spoilt = rng.below(2 * static_cast<int>(marks.size()));
    const bool has_marks = rng.chance(0.5);
    for (int index = 0; unsigned& cell : marks) {
        const unsigned own = cell;
        for (int digit = 0; has_marks && digit < side; ++digit) {
            cell |= rng.chance(extra / side) ? 1U << digit : 0;
        }
        if (!has_marks && rng.chance(0.2 + extra / side)) {
            cell = (1U << side) - 1;
        }
        cell &= index++ == spoilt ? ~own : ~0U;
    }
    return marks;
}

inline Puzzle random_puzzle(Shape shape, double extra, core::Rng& rng) {
    return {shape, cells_of(loosened(shifted_solution(shape, rng), shape.side(), extra, rng))};
}

}  // namespace gridwright::sudoku::any_twin
