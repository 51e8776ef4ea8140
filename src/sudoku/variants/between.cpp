// Lines whose ends bound the digits between them.

#include <algorithm>

#include "core/format.hpp"
#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

/// The digits that the inner cells may have, given those of the ends. Nothing if the ends cannot
/// be.
using Inner = std::optional<Mask> (*)(const Clue& clue, int low, int high);

std::optional<Mask> within(const Clue& /*clue*/, int low, int high) {
    return digits_between(low + 1, high - 1);
}

int least_gap(const Clue& clue) {
    return clue.value_or(clue.side / 2);
}

std::optional<Mask> without(const Clue& clue, int low, int high) {
    return high - low >= least_gap(clue) ? std::optional(all_but(digits_between(low, high)))
                                         : std::nullopt;
}

Cells inner_cells(const Clue& clue) {
    return clue.cells.subspan(1, clue.size() - 2);
}

/// A table has room for the ends and so many more, so a long line has several.
void lower_bounded(const Clue& clue, Primitives& primitives, Inner inner) {
    constexpr std::size_t room = largest_variant_side - 2;
    Primitives::Table table;
    for (int first = 1; first <= clue.side; ++first) {
        for (int last = 1; last <= clue.side; ++last) {
            const std::optional<Mask> digits =
                inner(clue, std::min(first, last), std::max(first, last));
            if (digits && (*digits != 0 || clue.size() == 2)) {
                table.cases.emplace_back().fill(*digits);
                table.cases.back()[0] = only(first);
                table.cases.back()[1] = only(last);
            }
        }
    }
    Cells rest = inner_cells(clue);
    do {
        const Cells part = rest.first(std::min(rest.size(), room));
        table.variables = {clue.cells.front(), clue.cells.back()};
        table.variables.insert(table.variables.end(), part.begin(), part.end());
        primitives.tables.push_back(table);
        rest = rest.subspan(part.size());
    } while (!rest.empty());
}

}  // namespace

Family between() {
    const Variant inside = {
        .name = "between",
        .rule =
            "Digits on a line between two grey circles lie strictly between those in the circles.",
        .form = Form::line(),
        .holds =
            [](const Clue& clue, Filling digits) {
                const int low = std::min(digits[clue.cells.front()], digits[clue.cells.back()]);
                const int high = std::max(digits[clue.cells.front()], digits[clue.cells.back()]);
                return std::ranges::all_of(inner_cells(clue), [&](int cell) {
                    return digits[cell] > low && digits[cell] < high;
                });
            },
        .lower = [](const Clue& clue,
                    Primitives& primitives) { lower_bounded(clue, primitives, within); },
        .look = {.draw =
                     [](const Clue& clue, const Brush& brush) {
                         brush.path(clue.cells, {0.07, 0x9A9A9A});
                         for (const int end : {clue.cells.front(), clue.cells.back()}) {
                             brush.disc(brush.centre(end), 0.4, 0xE5E5E5, {0.06, 0x9A9A9A});
                         }
                     }},
    };
    const Variant lockout = {
        .name = "lockout",
        .rule =
            "The digits in two joined diamonds are far apart, and those on the line lie outside "
            "their range.",
        .form = Form::line(0, 1),
        .holds =
            [](const Clue& clue, Filling digits) {
                const int low = std::min(digits[clue.cells.front()], digits[clue.cells.back()]);
                const int high = std::max(digits[clue.cells.front()], digits[clue.cells.back()]);
                return high - low >= least_gap(clue) &&
                       std::ranges::all_of(inner_cells(clue), [&](int cell) {
                           return digits[cell] < low || digits[cell] > high;
                       });
            },
        .lower = [](const Clue& clue,
                    Primitives& primitives) { lower_bounded(clue, primitives, without); },
        .look = {.draw =
                     [](const Clue& clue, const Brush& brush) {
                         constexpr Stroke blue = {0.05, 0x5B74D6};
                         brush.path(clue.cells, {0.1, 0xAABEEF});
                         for (const int end : {clue.cells.front(), clue.cells.back()}) {
                             const auto [x, y] = brush.centre(end);
                             brush.disc({x, y}, 0.32, draw::white);
                             brush.arrowhead({x, y}, {x, y - 0.45}, 0.45 / 0.7, blue);
                             brush.arrowhead({x, y}, {x, y + 0.45}, 0.45 / 0.7, blue);
                         }
                     }},
        .tell =
            [](const Clue& clue) {
                return core::format(
                    "The digits in two joined diamonds differ by at least {}, and those on the "
                    "line lie outside their range.",
                    least_gap(clue));
            },
    };
    return {inside, lockout};
}

}  // namespace gridwright::sudoku::variant
