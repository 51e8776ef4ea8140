// Numbers outside the grid. The cells of each are those that it looks along, nearest first.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

/// Throws Error unless the cells cross the whole grid, in single steps of this kind.
void require_whole_line(const Clue& clue, bool is_diagonal) {
    const auto [down, across] = clue.direction();
    bool is_whole = std::max(std::abs(down), std::abs(across)) == 1 &&
                    (down * across != 0) == is_diagonal &&
                    !clue.step(clue.cells.front(), -down, -across) &&
                    !clue.step(clue.cells.back(), down, across);
    for (int place = 1; place < clue.size(); ++place) {
        is_whole = is_whole && clue.step(clue.cells[place - 1], down, across) == clue.cells[place];
    }
    if (!is_whole) {
        throw Error(is_diagonal ? "its cells must be a whole diagonal, in order"
                                : "its cells must be a whole row or column, in order");
    }
}

/// Where the number stands, `distance` cells back from the middle of the first.
draw::Point place_outside(const Clue& clue, const Brush& brush, double distance) {
    const auto [down, across] = clue.direction();
    const draw::Point first = brush.centre(clue.cells[0]);
    return {first.x - distance * across, first.y - distance * down};
}

void write_number(const Clue& clue, const Brush& brush, double size) {
    brush.text(place_outside(clue, brush, 1), std::to_string(clue.values[0]), size);
}

Primitives::Table& table_of_line(const Clue& clue, Primitives& primitives) {
    require_whole_line(clue, false);
    if (clue.side > largest_variant_side) {
        throw Error("it is for grids up to 16x16");
    }
    return primitives.tables.emplace_back(
        Primitives::Table{{clue.cells.begin(), clue.cells.end()}});
}

/// The line has the digits of `set` from `start` on, and the others elsewhere.
Primitives::Case case_with(Mask set, int start, Mask others) {
    Primitives::Case made;
    made.fill(others & all_but(set));
    std::fill_n(made.begin() + start, std::popcount(set), set);
    return made;
}

int sandwich_sum(Cells line, Filling digits) {
    int sum = 0;
    for (bool is_inside = false; const int cell : line) {
        const bool is_crust = digits[cell] == 1 || digits[cell] == std::ssize(line);
        is_inside = is_inside != is_crust;
        sum += is_inside && !is_crust ? digits[cell] : 0;
    }
    return sum;
}

void lower_sandwich(const Clue& clue, Primitives& primitives) {
    Primitives::Table& table = table_of_line(clue, primitives);
    const Mask crusts = only(1) | only(clue.side);
    for (int size = 0; size <= clue.side - 2; ++size) {
        // The digits from 2 up are one more than those from 1 up.
        for (const Mask lowered : digit_sets(clue.side - 2, size, clue.values[0] - size)) {
            for (int start = 1; start + size < clue.side; ++start) {
                table.cases.push_back(
                    case_with(static_cast<Mask>(lowered << 1), start, all_but(crusts)));
                table.cases.back()[start - 1] = table.cases.back()[start + size] = crusts;
            }
        }
    }
}

void lower_x_sum(const Clue& clue, Primitives& primitives) {
    Primitives::Table& table = table_of_line(clue, primitives);
    for (int size = 1; size <= clue.side; ++size) {
        for (const Mask set : digit_sets(clue.side, size, clue.values[0])) {
            if ((set & only(size)) != 0) {
                table.cases.push_back(case_with(set, 0, any_digit));
                table.cases.back()[0] = only(size);
            }
        }
    }
}

/// After each cell, two helpers hold the highest digit so far and how many were seen.
void lower_skyscraper(const Clue& clue, Primitives& primitives) {
    require_whole_line(clue, false);
    const int side = clue.side;
    const int wanted = clue.values[0];
    int highest = clue.cells[0];
    int seen = primitives.add_helper(only(1));
    for (int place = 1; place < side; ++place) {
        Primitives::Table table = {{highest, seen, clue.cells[place]}};
        table.variables.push_back(highest = primitives.add_helper(digits_between(place + 1, side)));
        table.variables.push_back(seen = primitives.add_helper(digits_between(1, place + 1)));
        for (int high = place + 1; high <= side; ++high) {
            // Each that is still to be seen needs a digit above `high`, and the highest is one.
            const int most = std::min(place + 1, high == side ? wanted : wanted - 1);
            for (int count = std::max(1, wanted - (side - high)); count <= most; ++count) {
                const Mask lower = digits_between(1, high - 1);
                table.cases.push_back({only(high), only(count), lower, only(high), only(count)});
                table.cases.push_back(
                    {lower, only(count - 1), only(high), only(high), only(count)});
            }
        }
        primitives.tables.push_back(std::move(table));
    }
}

}  // namespace

Family outside() {
    constexpr Form form = {1, max_side, 1, 1, true};
    const Variant little_killer = {
        .name = "little-killer",
        .rule =
            "A number with an arrow is the sum of the diagonal that it points along; digits may "
            "repeat.",
        .form = form,
        .holds = [](const Clue& clue,
                    Filling digits) { return sum_of(clue.cells, digits) == clue.values[0]; },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                require_whole_line(clue, true);
                primitives.sums.emplace_back().add(clue.cells).total = clue.values[0];
            },
        .look = {.layer = Layer::outside,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         const draw::Point tail = place_outside(clue, brush, 0.79);
                         const draw::Point tip = place_outside(clue, brush, 0.58);
                         brush.text(place_outside(clue, brush, 1.04),
                                    std::to_string(clue.values[0]), 0.4);
                         brush.line(tail, tip, thin_black);
                         brush.arrowhead(tail, tip, 0.12, thin_black);
                     }},
    };
    const Variant sandwich = {
        .name = "sandwich",
        .rule =
            "A plain number outside is the sum of the digits between the 1 and the highest digit "
            "of its line.",
        .form = form,
        .holds = [](const Clue& clue,
                    Filling digits) { return sandwich_sum(clue.cells, digits) == clue.values[0]; },
        .lower = lower_sandwich,
        .look = {.layer = Layer::outside,
                 .draw = [](const Clue& clue,
                            const Brush& brush) { write_number(clue, brush, 0.5); }},
        .propose =
            [](Sketch& sketch) {
                const Clue& grid = sketch.grid;
                for (int line = 0; line < 2 * grid.side; ++line) {
                    std::vector<int> cells(grid.side);
                    for (int place = 0; place < grid.side; ++place) {
                        cells[place] = line < grid.side ? grid.cell_at(line, place)
                                                        : grid.cell_at(place, line - grid.side);
                    }
                    sketch.clues.push_back(
                        {"sandwich", cells, {sandwich_sum(cells, sketch.digits)}});
                }
            },
    };
    const Variant x_sum = {
        .name = "x-sum",
        .rule =
            "A circled number outside is the sum of the first X digits of its line, X being the "
            "first.",
        .form = form,
        .holds =
            [](const Clue& clue, Filling digits) {
                return sum_of(clue.cells.first(digits[clue.cells[0]]), digits) == clue.values[0];
            },
        .lower = lower_x_sum,
        .look = {.layer = Layer::outside,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         brush.disc(place_outside(clue, brush, 1), 0.37, draw::white, thin_black);
                         write_number(clue, brush, 0.4);
                     }},
    };
    const Variant skyscraper = {
        .name = "skyscraper",
        .rule =
            "A number outside in a grey square counts the digits of its line that are higher than "
            "all before them.",
        .form = form,
        .holds =
            [](const Clue& clue, Filling digits) {
                int seen = 0;
                for (int highest = 0; const int cell : clue.cells) {
                    seen += digits[cell] > highest ? 1 : 0;
                    highest = std::max(highest, digits[cell]);
                }
                return seen == clue.values[0];
            },
        .lower = lower_skyscraper,
        .look = {.layer = Layer::outside,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         brush.square(place_outside(clue, brush, 1), 0.66, 0xDEDEDE);
                         write_number(clue, brush, 0.46);
                     }},
    };
    return {little_killer, sandwich, x_sum, skyscraper};
}

}  // namespace gridwright::sudoku::variant
