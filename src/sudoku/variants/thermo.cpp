// Lines along which digits rise.

#include <functional>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {

Family thermo() {
    static constexpr draw::Rgb mercury = 0xC9C9C9;
    const Variant strict = {
        .name = "thermo",
        .rule = "Digits rise along a thermometer, from its bulb.",
        .form = Form::line(),
        .holds = [](const Clue& clue,
                    Filling digits) { return all_pairs(clue.cells, digits, std::less()); },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                primitives.add_pairs(clue.cells, primitives.relation(std::less()));
            },
        .look = {.layer = Layer::wide_lines,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         brush.path(clue.cells, {0.3, mercury});
                         brush.disc(brush.centre(clue.cells[0]), 0.39, mercury);
                     }},
        .propose =
            [](Sketch& sketch) {
                sketch.add_lines("thermo", 3, 2 * sketch.grid.side / 3 + 1, [&](Cells line) {
                    return all_pairs(line, sketch.digits, std::less());
                });
            },
    };
    const Variant slow = {
        .name = "slow-thermo",
        .rule = "Digits rise or stay the same along a hollow thermometer, from its bulb.",
        .form = Form::line(),
        .holds = [](const Clue& clue,
                    Filling digits) { return all_pairs(clue.cells, digits, std::less_equal()); },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                primitives.add_pairs(clue.cells, primitives.relation(std::less_equal()));
            },
        .look = {.layer = Layer::wide_lines,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         brush.disc(brush.centre(clue.cells[0]), 0.41, mercury);
                         brush.path(clue.cells, {0.32, mercury, Stroke::Pattern::hollow});
                         brush.disc(brush.centre(clue.cells[0]), 0.32, draw::white);
                     }},
    };
    return {strict, slow};
}

}  // namespace gridwright::sudoku::variant
