// Dots on edges, and their negative forms.

#include <cstdlib>

#include "core/format.hpp"
#include "sudoku/variants/edges.hpp"
#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

bool differ_by(int gap, int a, int b) {
    return std::abs(a - b) == gap;
}

bool are_in_ratio(int ratio, int a, int b) {
    return a == ratio * b || b == ratio * a;
}

template <bool (*Fit)(int value, int a, int b), int Usual, draw::Rgb Fill>
Variant dot(std::string_view name, std::string_view rule) {
    return {
        .name = name,
        .rule = rule,
        .form = {2, 2, 0, 1},
        .holds =
            [](const Clue& clue, Filling digits) {
                return Fit(clue.value_or(Usual), digits[clue.cells[0]], digits[clue.cells[1]]);
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                clue.require_neighbours();
                primitives.add_pairs(clue.cells, primitives.relation([&](int a, int b) {
                    return Fit(clue.value_or(Usual), a, b);
                }));
            },
        .look = {.layer = Layer::over_the_grid,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         const bool has_number = clue.value_or(Usual) != Usual;
                         brush.disc(brush.middle(clue.cells), has_number ? 0.16 : 0.115, Fill,
                                    thin_black);
                         if (has_number) {
                             brush.text(brush.middle(clue.cells), std::to_string(clue.values[0]),
                                        0.24, Fill ^ draw::white, true);
                         }
                     }},
        .tell =
            [](const Clue& clue) {
                const bool has_number = clue.value_or(Usual) != Usual;
                return Fill == draw::white
                           ? core::format("Digits beside {} differ by {}.",
                                          has_number ? "a numbered white dot" : "a white dot",
                                          has_number ? "its number" : "1")
                           : core::format(
                                 "One digit beside {} is {}.",
                                 has_number ? "a numbered black dot" : "a black dot",
                                 has_number ? "the other times its number" : "twice the other");
            },
    };
}

/// A dot of either colour frees its edge from both negative forms.
template <bool (*Fit)(int value, int a, int b), int Value>
Variant missing_dot(std::string_view name, std::string_view rule) {
    constexpr auto fit = [](int a, int b) { return Fit(Value, a, b); };
    return {
        .name = name,
        .rule = rule,
        .holds =
            [](const Clue& clue, Filling digits) {
                return no_bare_edge_fits(clue, digits, {"white-dot", "black-dot"}, decltype(fit)());
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                forbid_on_bare_edges(clue, primitives, {"white-dot", "black-dot"}, decltype(fit)());
            },
    };
}

void propose_all_dots(Sketch& sketch) {
    for_each_bare_edge(sketch.grid, {}, [&](int first, int second) {
        const bool white = differ_by(1, sketch.digits[first], sketch.digits[second]);
        const bool black = are_in_ratio(2, sketch.digits[first], sketch.digits[second]);
        if (white || black) {
            const bool is_white = white && (!black || sketch.rng.below(2) == 0);
            sketch.clues.push_back({is_white ? "white-dot" : "black-dot", {first, second}});
        }
    });
    sketch.clues.push_back({"non-consecutive"});
    sketch.clues.push_back({"anti-ratio"});
}

}  // namespace

Family kropki() {
    return {
        {.name = "kropki",
         .rule = "All white and black dots are given.",
         .propose = propose_all_dots},
        dot<differ_by, 1, draw::white>(
            "white-dot", "Digits beside a white dot differ by 1, or by the number in it."),
        dot<are_in_ratio, 2, draw::black>(
            "black-dot",
            "One digit beside a black dot is the other times 2, or times the number in it."),
        missing_dot<differ_by, 1>("non-consecutive",
                                  "Digits that share an edge with no dot never differ by 1."),
        missing_dot<are_in_ratio, 2>(
            "anti-ratio", "Of digits that share an edge with no dot, neither is twice the other."),
    };
}

}  // namespace gridwright::sudoku::variant
