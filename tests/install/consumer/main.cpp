#include <gridwright/image.hpp>
#include <gridwright/nonogram.hpp>
#include <gridwright/sudoku.hpp>
#include <iostream>

int main() {
    using namespace gridwright;
    const auto grid = sudoku::solve(sudoku::Grid::parse(std::string(sudoku::cell_count, '.')));
    const Pixels pixels = image::decode("P1 5 2 10011 11111");
    const auto picture = nonogram::solve(nonogram::pixelate(pixels, {.width = 5}).picture);
    const auto killer =
        sudoku::solve(sudoku::Puzzle::parse("2x2k:p,aa_____aaaaaa_a_,6a6a7a4_3a7d7a"));
    std::cout << to_string(grid.status) << ' ' << to_string(killer.status) << ' '
              << to_string(picture.status) << '\n';
    const bool is_right = grid.status == Status::multiple && picture.status == Status::unique &&
                          killer.solution && killer.solution->to_string() == "1324423134122143";
    return is_right ? 0 : 1;
}
