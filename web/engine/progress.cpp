#include "progress.hpp"

#include <algorithm>
#include <numeric>

#include "nonogram/palette.hpp"

namespace gridwright::web {
namespace {

using nonogram::Cell;

struct Run {
    int length;
    Cell colour;

    friend bool operator==(Run, Run) = default;
};

/// Up to the first undecided cell, if `stops`.
std::vector<Run> runs_in(const std::vector<Cell>& cells, bool stops) {
    std::vector<Run> runs;
    Cell last = Cell::empty;
    for (const Cell cell : cells) {
        if (stops && cell == Cell::unknown) {
            break;
        }
        if (nonogram::is_coloured(cell) && cell == last) {
            ++runs.back().length;
        } else if (nonogram::is_coloured(cell)) {
            runs.push_back({1, cell});
        }
        last = cell;
    }
    return runs;
}

int runs_from_start(const std::vector<Cell>& cells, const std::vector<Run>& clue) {
    const std::vector<Run> runs = runs_in(cells, true);
    return static_cast<int>(std::ranges::mismatch(clue, runs).in1 - clue.begin());
}

}  // namespace

std::vector<int> finished_runs(const nonogram::Nonogram& board, nonogram::Axis axis, int index) {
    std::vector<Run> clue;
    for (const int length : board.clues(axis)[index]) {
        const bool is_plain = board.palette().empty();
        clue.push_back({length, is_plain ? Cell::filled : board.colours(axis)[index][clue.size()]});
    }
    std::vector<int> places(clue.size());
    std::iota(places.begin(), places.end(), 0);
    std::vector<Cell> cells = board.line(axis, index);
    if (runs_in(cells, false) == clue) {
        return places;
    }
    const int leading = runs_from_start(cells, clue);
    std::ranges::reverse(cells);
    std::ranges::reverse(clue);
    const int trailing = runs_from_start(cells, clue);
    // If the ends account for every run of a line that does not match, it has one too many.
    if (leading + trailing >= std::ssize(clue)) {
        return {};
    }
    places.erase(places.begin() + leading, places.end() - trailing);
    return places;
}

}  // namespace gridwright::web
