// Lines along which digits jump.

#include <cstdlib>

#include "core/format.hpp"
#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

int least_jump(const Clue& clue) {
    return clue.value_or((clue.side + 1) / 2);
}

std::function<bool(int, int)> jumps_of(const Clue& clue) {
    return [least = least_jump(clue)](int a, int b) { return std::abs(a - b) >= least; };
}

}  // namespace

Family whisper() {
    return {{
        .name = "whisper",
        .rule = "Neighbours on a thin green line differ by at least half the highest digit.",
        .form = Form::line(0, 1),
        .holds = [](const Clue& clue,
                    Filling digits) { return all_pairs(clue.cells, digits, jumps_of(clue)); },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                primitives.add_pairs(clue.cells, primitives.relation(jumps_of(clue)));
            },
        .look = {.stroke = {0.13, 0x4DBB68},
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         if (least_jump(clue) != (clue.side + 1) / 2) {
                             brush.corner_label(clue.cells[0],
                                                core::format("±{}", least_jump(clue)));
                         }
                     }},
        .tell =
            [](const Clue& clue) {
                return core::format("Neighbours on a thin green line{} differ by at least {}.",
                                    least_jump(clue) == (clue.side + 1) / 2
                                        ? ""
                                        : core::format(" marked ±{}", least_jump(clue)),
                                    least_jump(clue));
            },
        .propose =
            [](Sketch& sketch) {
                sketch.add_lines("whisper", 3, sketch.grid.side - 1, [&](Cells line) {
                    return all_pairs(line, sketch.digits, jumps_of(sketch.grid));
                });
            },
    }};
}

}  // namespace gridwright::sudoku::variant
