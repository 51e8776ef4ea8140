#include "sudoku/variants/sketch.hpp"

#include <algorithm>
#include <numeric>

namespace gridwright::sudoku {
namespace {

/// The corner that a step between two cells crosses, if it is diagonal.
std::optional<int> corner_between(const Clue& grid, int from, int to) {
    if (grid.row_of(from) == grid.row_of(to) || grid.column_of(from) == grid.column_of(to)) {
        return std::nullopt;
    }
    return grid.cell_at(std::min(grid.row_of(from), grid.row_of(to)),
                        std::min(grid.column_of(from), grid.column_of(to)));
}

/// Whether a line can go on to `cell` and stay easy to follow: it crosses no line, and does not
/// come back beside itself.
bool is_clear(const Sketch& sketch, Cells line, int cell) {
    const Clue& grid = sketch.grid;
    const std::optional<int> corner = corner_between(grid, line.back(), cell);
    if (sketch.taken_cells.has(cell) || (corner && sketch.taken_corners.has(*corner))) {
        return false;
    }
    return std::ranges::none_of(line.first(line.size() - 1),
                                [&](int earlier) { return grid.distance(earlier, cell) <= 1; });
}

/// Returns whether it could add a cell. Straight steps come before diagonal ones.
bool grow(Sketch& sketch, std::vector<int>& line, const std::function<bool(Cells)>& may_grow) {
    std::array<std::pair<int, int>, 8> steps = {
        {{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
    sketch.rng.shuffle(std::span(steps).first(4));
    sketch.rng.shuffle(std::span(steps).last(4));
    for (const auto& [down, across] : steps) {
        const std::optional<int> next = sketch.grid.step(line.back(), down, across);
        if (next && is_clear(sketch, line, *next)) {
            line.push_back(*next);
            if (may_grow(line)) {
                return true;
            }
            line.pop_back();
        }
    }
    return false;
}

void occupy(Sketch& sketch, Cells line) {
    sketch.taken_cells = sketch.taken_cells | CellBits::of(line);
    for (std::size_t place = 1; place < line.size(); ++place) {
        if (const auto corner = corner_between(sketch.grid, line[place - 1], line[place])) {
            sketch.taken_corners.add(*corner);
        }
    }
}

}  // namespace

std::vector<int> Sketch::shuffled_cells() {
    std::vector<int> cells(digits.size());
    std::iota(cells.begin(), cells.end(), 0);
    rng.shuffle(cells);
    return cells;
}

void Sketch::add_lines(std::string_view kind, int shortest, int longest,
                       const std::function<bool(Cells)>& may_grow,
                       const std::function<bool(Cells)>& is_whole) {
    int room = static_cast<int>(digits.size()) * (taken_cells.empty() ? 4 : 2) / 9;
    // Long lines first, while there is space for them.
    for (int length = longest; length >= shortest; --length) {
        int quota = length == shortest ? room : std::max(1, room / (2 * length));
        for (const int start : shuffled_cells()) {
            std::vector<int> line = {start};
            if (room < length || quota == 0 || taken_cells.has(start)) {
                continue;
            }
            while (std::ssize(line) < length && grow(*this, line, may_grow)) {
            }
            if (std::ssize(line) < length || (is_whole && !is_whole(line))) {
                continue;
            }
            occupy(*this, line);
            room -= length;
            --quota;
            clues.push_back({std::string(kind), std::move(line)});
        }
    }
}

}  // namespace gridwright::sudoku
