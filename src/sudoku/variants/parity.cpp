// Cells marked as odd or even.

#include <algorithm>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

template <int Remainder>
Variant marked(std::string_view name, std::string_view rule) {
    return {
        .name = name,
        .rule = rule,
        .form = Form::marks(),
        .holds =
            [](const Clue& clue, Filling digits) {
                return std::ranges::all_of(clue.cells,
                                           [&](int cell) { return digits[cell] % 2 == Remainder; });
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                for (const int cell : clue.cells) {
                    primitives.restrict(cell, Remainder == 1 ? 0x5555 : 0xAAAA);
                }
            },
        .look = {.layer = Layer::wide_lines,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         for (const int cell : clue.cells) {
                             if (Remainder == 1) {
                                 brush.disc(brush.centre(cell), 0.37, 0xD2D2D2);
                             } else {
                                 brush.square(brush.centre(cell), 0.7, 0xD2D2D2);
                             }
                         }
                     }},
    };
}

void propose_marks(Sketch& sketch) {
    for (std::size_t left = sketch.digits.size() / 3; const int cell : sketch.shuffled_cells()) {
        if (left > 0 && !sketch.taken_cells.has(cell)) {
            --left;
            sketch.taken_cells.add(cell);
            sketch.clues.push_back({sketch.digits[cell] % 2 == 1 ? "odd" : "even", {cell}});
        }
    }
}

}  // namespace

Family parity() {
    return {{.name = "odd-even",
             .rule = "Some cells are marked as odd or even.",
             .propose = propose_marks},
            marked<1>("odd", "A grey disc holds an odd digit."),
            marked<0>("even", "A grey square holds an even digit.")};
}

}  // namespace gridwright::sudoku::variant
