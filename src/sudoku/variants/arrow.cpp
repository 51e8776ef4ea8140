// Lines that add up to the digits at their ends.

#include <algorithm>
#include <cmath>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

Cells bulb_of(const Clue& clue) {
    return clue.cells.first(clue.value_or(1));
}

Cells shaft_of(const Clue& clue) {
    return clue.cells.subspan(clue.value_or(1));
}

void lower_arrow(const Clue& clue, Primitives& primitives) {
    const int bulb_size = clue.value_or(1);
    if (bulb_size < 1 || bulb_size > 3 || bulb_size >= clue.size()) {
        throw Error("it needs a bulb of 1 to 3 cells, and a shaft");
    }
    if (bulb_size > 1 && clue.side > 9) {
        throw Error("a bulb of several cells is a decimal number, so the digits must end at 9");
    }
    Primitives::Sum& sum = primitives.sums.emplace_back().add(shaft_of(clue));
    for (int place = bulb_size - 1, worth = 1; place >= 0; --place, worth *= 10) {
        sum.add(clue.cells.subspan(place, 1), -worth);
    }
}

void draw_arrow(const Clue& clue, const Brush& brush) {
    const Cells bulb = bulb_of(clue);
    const int first = shaft_of(clue)[0];
    std::vector<int> line = {
        std::ranges::min(bulb, {}, [&](int cell) { return clue.distance(cell, first); })};
    line.insert(line.end(), shaft_of(clue).begin(), shaft_of(clue).end());
    brush.path(line, thin_grey);
    if (line.back() != line.end()[-2]) {
        brush.arrowhead(brush.centre(line.end()[-2]), brush.centre(line.back()), 0.26, thin_grey);
    }
    brush.disc(brush.centre(bulb.front()), brush.centre(bulb.back()), 0.4, draw::white, thin_grey);
}

}  // namespace

Family arrow() {
    const Variant single = {
        .name = "arrow",
        .rule = "The digits along an arrow add up to the number in its circle, and may repeat.",
        .form = Form::line(0, 1),
        .holds =
            [](const Clue& clue, Filling digits) {
                int number = 0;
                for (const int cell : bulb_of(clue)) {
                    number = 10 * number + digits[cell];
                }
                return sum_of(shaft_of(clue), digits) == number;
            },
        .lower = lower_arrow,
        .look = {.draw = draw_arrow},
        .propose =
            [](Sketch& sketch) {
                const auto rest = [&](Cells line) {
                    return sketch.digits[line[0]] - sum_of(line.subspan(1), sketch.digits);
                };
                sketch.add_lines(
                    "arrow", 3, 5, [&](Cells line) { return rest(line) >= 0; },
                    [&](Cells line) { return rest(line) == 0; });
            },
    };
    static constexpr Stroke rose = {0.05, 0xC0508A};
    const Variant both_ways = {
        .name = "double-arrow",
        .rule = "The digits on a line between two double circles add up to the two in the circles.",
        .form = Form::line(),
        .holds =
            [](const Clue& clue, Filling digits) {
                return sum_of(clue.cells.subspan(1, clue.size() - 2), digits) ==
                       digits[clue.cells.front()] + digits[clue.cells.back()];
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                primitives.sums.emplace_back()
                    .add(clue.cells.subspan(1, clue.size() - 2))
                    .add(clue.cells.first(1), -1)
                    .add(clue.cells.last(1), -1);
            },
        .look = {.draw =
                     [](const Clue& clue, const Brush& brush) {
                         brush.path(clue.cells, rose);
                         for (const int end : {clue.cells.front(), clue.cells.back()}) {
                             brush.disc(brush.centre(end), 0.43, draw::white, {0.03, rose.colour});
                             brush.disc(brush.centre(end), 0.36, draw::white, {0.03, rose.colour});
                         }
                     }},
    };
    return {single, both_ways};
}

}  // namespace gridwright::sudoku::variant
