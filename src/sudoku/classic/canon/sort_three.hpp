#pragma once

#include <array>

namespace gridwright::sudoku::canon {

template <class Number>
constexpr void sort_two(Number& low, Number& high) {
    const Number smaller = low < high ? low : high;
    high = low < high ? high : low;
    low = smaller;
}

/// Compiles to conditional moves: the order of random cells cannot be predicted.
template <class Number>
constexpr void sort_three(std::array<Number, 3>& numbers) {
    sort_two(numbers[0], numbers[1]);
    sort_two(numbers[1], numbers[2]);
    sort_two(numbers[0], numbers[1]);
}

}  // namespace gridwright::sudoku::canon
