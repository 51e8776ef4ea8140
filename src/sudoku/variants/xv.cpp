// Letters on edges, and their negative form.

#include "sudoku/variants/edges.hpp"
#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

bool make_five_or_ten(int a, int b) {
    return a + b == 5 || a + b == 10;
}

}  // namespace

Family xv() {
    const Variant letter = {
        .name = "xv",
        .rule = "Digits beside an X add up to 10, and those beside a V to 5.",
        .form = {2, 2, 1, 1},
        .holds = [](const Clue& clue,
                    Filling digits) { return sum_of(clue.cells, digits) == clue.values[0]; },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                clue.require_neighbours();
                if (!make_five_or_ten(clue.values[0], 0)) {
                    throw Error("its value must be 10 for X or 5 for V");
                }
                primitives.add_pairs(clue.cells, primitives.relation([&](int a, int b) {
                    return a != b && a + b == clue.values[0];
                }));
            },
        .look = {.layer = Layer::over_the_grid,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         brush.square(brush.middle(clue.cells), 0.3, draw::white);
                         brush.text(brush.middle(clue.cells), clue.values[0] == 5 ? "V" : "X", 0.34,
                                    draw::black, true);
                     }},
        .propose =
            [](Sketch& sketch) {
                for_each_bare_edge(sketch.grid, {}, [&](int a, int b) {
                    if (make_five_or_ten(sketch.digits[a], sketch.digits[b])) {
                        sketch.clues.push_back(
                            {"xv", {a, b}, {sketch.digits[a] + sketch.digits[b]}});
                    }
                });
                sketch.clues.push_back({"anti-xv"});
            },
    };
    const Variant no_letter = {
        .name = "anti-xv",
        .rule = "Digits that share an edge with no X or V add up to neither 10 nor 5.",
        .holds =
            [](const Clue& clue, Filling digits) {
                return no_bare_edge_fits(clue, digits, {"xv"}, make_five_or_ten);
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                forbid_on_bare_edges(clue, primitives, {"xv"}, make_five_or_ten);
            },
    };
    return {letter, no_letter};
}

}  // namespace gridwright::sudoku::variant
