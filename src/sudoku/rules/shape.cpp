#include <string>

#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku {
namespace {

/// The largest divisor that is no more than the square root.
int usual_box_height(int side) noexcept {
    int best = 1;
    for (int height = 2; height * height <= side; ++height) {
        best = side % height == 0 ? height : best;
    }
    return best;
}

}  // namespace

Shape::Shape(int box_height, int box_width) : box_height_(box_height), box_width_(box_width) {
    if (box_height < 2 || box_width < 2 || box_height > max_side / box_width) {
        throw Error("a box must be at least 2x2 and have at most 25 cells, not " +
                    std::to_string(box_height) + 'x' + std::to_string(box_width));
    }
}

bool Shape::has_side(int side) noexcept {
    return side <= max_side && usual_box_height(side) > 1;
}

Shape Shape::of_side(int side) {
    if (!has_side(side)) {
        throw Error(
            "a side must be one of 4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24 and 25, "
            "not " +
            std::to_string(side));
    }
    const int height = usual_box_height(side);
    return {height, side / height};
}

}  // namespace gridwright::sudoku
