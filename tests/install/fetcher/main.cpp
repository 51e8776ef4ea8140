#include <gridwright/nonogram.hpp>
#include <gridwright/sudoku.hpp>
#include <iostream>

int main() {
    using namespace gridwright;
    const auto grid = sudoku::solve(sudoku::Grid::parse(std::string(sudoku::cell_count, '.')));
    const auto picture = nonogram::solve(nonogram::Nonogram::from_picture({"#..##", "#####"}));
    std::cout << to_string(grid.status) << ' ' << to_string(picture.status) << '\n';
    return grid.status == Status::multiple && picture.status == Status::unique ? 0 : 1;
}
