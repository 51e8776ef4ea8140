// Cells that are greater or less than those beside them.

#include <algorithm>
#include <functional>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

/// Visits each of the clue's cells with each neighbour that no clue of this kind marks.
void for_each_wall(const Clue& clue, std::string_view kind,
                   const std::function<void(int, int)>& visit) {
    for (const int cell : clue.cells) {
        for (const int next : clue.neighbours(cell)) {
            const auto marks_it = [&](const Constraint& other) {
                return other.kind == kind && std::ranges::count(other.cells, next) > 0;
            };
            if (std::ranges::none_of(clue.all, marks_it)) {
                visit(cell, next);
            }
        }
    }
}

template <bool IsMaximum>
Variant extreme(std::string_view rule) {
    static constexpr std::string_view name = IsMaximum ? "maximum" : "minimum";
    using Order = std::conditional_t<IsMaximum, std::greater<>, std::less<>>;
    return {
        .name = name,
        .rule = rule,
        .form = Form::marks(),
        .holds =
            [](const Clue& clue, Filling digits) {
                bool holds = true;
                for_each_wall(clue, name, [&](int cell, int next) {
                    holds = holds && Order()(digits[cell], digits[next]);
                });
                return holds;
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                const int relation = primitives.relation(Order());
                for_each_wall(clue, name, [&](int cell, int next) {
                    primitives.add_pair(cell, next, relation);
                });
            },
        .look = {.layer = Layer::shading,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         brush.shade(clue.cells, IsMaximum ? 0xCFCFCF : 0xE5E5E5);
                         for_each_wall(clue, name, [&](int cell, int next) {
                             const draw::Point from = brush.centre(cell);
                             const draw::Point to = brush.centre(next);
                             const double share = IsMaximum ? 0.45 : 0.34;
                             brush.arrowhead(IsMaximum ? from : to,
                                             {from.x + (to.x - from.x) * share,
                                              from.y + (to.y - from.y) * share},
                                             0.14, thin_black);
                         });
                     }},
    };
}

}  // namespace

Family inequality() {
    const Variant greater = {
        .name = "greater-than",
        .rule = "A sign on an edge points to the smaller digit.",
        .form = {2, 2, 0, 0, true},
        .holds = [](const Clue& clue,
                    Filling digits) { return all_pairs(clue.cells, digits, std::greater()); },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                clue.require_neighbours();
                primitives.add_pairs(clue.cells, primitives.relation(std::greater()));
            },
        .look = {.layer = Layer::over_the_grid,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         const draw::Point from = brush.centre(clue.cells[0]);
                         const draw::Point edge = brush.middle(clue.cells);
                         brush.square(edge, 0.3, draw::white);
                         brush.arrowhead(
                             from, {edge.x + (edge.x - from.x) / 8, edge.y + (edge.y - from.y) / 8},
                             0.17, {0.04, draw::black});
                     }},
    };
    return {
        greater,
        extreme<true>(
            "A shaded cell with signs pointing out is greater than each cell that they point to."),
        extreme<false>(
            "A shaded cell with signs pointing in is less than each cell that they point from.")};
}

}  // namespace gridwright::sudoku::variant
