// The C++ side of bench/python. Solves the puzzles of a file as one batch, and then again in slices
// whose results are thrown away, and prints the CPU seconds of each and the number that are unique.

#include <algorithm>
#include <ctime>
#include <iostream>

#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/classic/solve/search.hpp"

namespace gridwright::sudoku {
namespace {

void time_in_slices(std::span<const Grid> grids, std::size_t slice) {
    const std::clock_t start = std::clock();
    std::ptrdiff_t unique = 0;
    for (std::size_t first = 0; first < grids.size(); first += slice) {
        const auto part = grids.subspan(first, std::min(slice, grids.size() - first));
        unique += std::ranges::count(solve(part), Status::unique, &Result::status);
    }
    std::cout << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC << ' ' << unique
              << '\n';
}

}  // namespace
}  // namespace gridwright::sudoku

int main(int count, char** arguments) try {
    using namespace gridwright;
    if (count != 2) {
        throw Error("usage: gridwright_batch FILE");
    }
    std::vector<sudoku::Grid> grids;
    for (const sudoku::Entry& entry : sudoku::load_all(arguments[1])) {
        grids.push_back(entry.puzzle.to_grid().value());
    }
    sudoku::time_in_slices(grids, grids.size());
    sudoku::time_in_slices(grids, sudoku::solving::puzzles_per_run);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
