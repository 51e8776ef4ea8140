#include "sudoku/variants/clue.hpp"

#include <algorithm>
#include <bit>

namespace gridwright::sudoku {

std::optional<int> Clue::step(int cell, int down, int across) const noexcept {
    const int row = row_of(cell) + down;
    const int column = column_of(cell) + across;
    const bool is_inside = row >= 0 && row < side && column >= 0 && column < side;
    return is_inside ? std::optional(cell_at(row, column)) : std::nullopt;
}

std::vector<int> Clue::neighbours(int cell) const {
    std::vector<int> found;
    for (const auto& next :
         {step(cell, -1, 0), step(cell, 0, -1), step(cell, 0, 1), step(cell, 1, 0)}) {
        if (next) {
            found.push_back(*next);
        }
    }
    return found;
}

void Clue::for_each_pair(int down, int across, const std::function<void(int, int)>& visit) const {
    for (int row = std::max(0, -down); row < side - std::max(0, down); ++row) {
        for (int column = std::max(0, -across); column < side - std::max(0, across); ++column) {
            visit(cell_at(row, column), cell_at(row + down, column + across));
        }
    }
}

int Clue::distance(int from, int to) const noexcept {
    return std::abs(row_of(from) - row_of(to)) + std::abs(column_of(from) - column_of(to));
}

Direction Clue::direction() const noexcept {
    if (size() == 1) {
        return {row_of(cells[0]) == 0 ? 1 : -1, column_of(cells[0]) == 0 ? -1 : 1};
    }
    return {row_of(cells[1]) - row_of(cells[0]), column_of(cells[1]) - column_of(cells[0])};
}

void Clue::require_neighbours() const {
    if (distance(cells[0], cells[1]) != 1) {
        throw Error("its two cells must share an edge");
    }
}

int sum_of(Cells cells, Filling digits) noexcept {
    int sum = 0;
    for (const int cell : cells) {
        sum += digits[cell];
    }
    return sum;
}

bool all_differ(Cells cells, Filling digits) noexcept {
    unsigned seen = 0;
    for (const int cell : cells) {
        seen |= 1U << digits[cell];
    }
    return std::popcount(seen) == std::ssize(cells);
}

bool all_pairs(Cells line, Filling digits, const std::function<bool(int, int)>& allows,
               std::size_t distance) {
    for (std::size_t place = distance; place < line.size(); ++place) {
        if (!allows(digits[line[place - distance]], digits[line[place]])) {
            return false;
        }
    }
    return true;
}

std::vector<int> distinct_cells(Cells cells) {
    std::vector<int> sorted(cells.begin(), cells.end());
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    return sorted;
}

}  // namespace gridwright::sudoku
