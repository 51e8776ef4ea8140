// More sets of cells that hold each digit once.

#include <algorithm>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

constexpr draw::Rgb house_tint = 0xE2E2E2;
constexpr Stroke diagonal_stroke = {0.04, 0xA0A0A0};

House diagonal_cells(const Clue& clue, bool rises) {
    House cells;
    for (int row = 0; row < clue.side; ++row) {
        cells.push_back(clue.cell_at(row, rises ? clue.side - 1 - row : row));
    }
    return cells;
}

template <bool... Rises>
Variant diagonals(std::string_view name, std::string_view rule) {
    return {
        .name = name,
        .rule = rule,
        .holds =
            [](const Clue& clue, Filling digits) {
                return (all_differ(diagonal_cells(clue, Rises), digits) && ...);
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                (primitives.add_house(diagonal_cells(clue, Rises),
                                      {Rises ? "the rising diagonal" : "the falling diagonal", 0}),
                 ...);
            },
        .look = {.draw =
                     [](const Clue& clue, const Brush& brush) {
                         const double side = clue.side;
                         (brush.line({0, Rises ? side : 0}, {side, Rises ? 0 : side},
                                     diagonal_stroke),
                          ...);
                     }},
    };
}

Shape boxes_of(const Clue& clue) {
    if (!clue.boxes) {
        throw Error("it needs a grid with boxes");
    }
    return *clue.boxes;
}

/// The cells, grouped by `key(row, column)`, which is below the side.
std::vector<House> grouped_by(const Clue& clue, const std::function<int(int, int)>& key) {
    std::vector<House> groups(clue.side);
    for (int cell = 0; cell < clue.side * clue.side; ++cell) {
        groups[key(clue.row_of(cell), clue.column_of(cell))].push_back(cell);
    }
    return groups;
}

std::vector<House> disjoint_groups(const Clue& clue) {
    const Shape boxes = boxes_of(clue);
    return grouped_by(clue, [&](int row, int column) {
        return row % boxes.box_height() * boxes.box_width() + column % boxes.box_width();
    });
}

/// Each has the shape of a box, and is one cell away from the border and from the next.
std::vector<House> windows(const Clue& clue) {
    const int height = boxes_of(clue).box_height();
    const int width = boxes_of(clue).box_width();
    std::vector<House> all;
    for (int top = 1; top + height < clue.side; top += height + 1) {
        for (int left = 1; left + width < clue.side; left += width + 1) {
            House& window = all.emplace_back();
            for (int place = 0; place < clue.side; ++place) {
                window.push_back(clue.cell_at(top + place / width, left + place % width));
            }
        }
    }
    return all;
}

/// With square boxes, the rows and columns between the windows make houses too.
void add_hidden_windows(const Clue& clue, Primitives& primitives) {
    const int size = boxes_of(clue).box_height();
    const auto band = [&](int line) { return line % (size + 1) == 0 ? 0 : 1 + line / (size + 1); };
    if (size * size != clue.side) {
        return;
    }
    for (House& house :
         grouped_by(clue, [&](int row, int column) { return band(row) * size + band(column); })) {
        if (band(clue.row_of(house[0])) == 0 || band(clue.column_of(house[0])) == 0) {
            primitives.implied_houses.push_back(std::move(house));
        }
    }
}

bool each_differs(const std::vector<House>& houses, Filling digits) {
    return std::ranges::all_of(houses,
                               [&](const House& house) { return all_differ(house, digits); });
}

void add_each(const std::vector<House>& houses, std::string_view kind, Primitives& primitives) {
    for (int number = 1; const House& house : houses) {
        primitives.add_house(house, {kind, number++});
    }
}

}  // namespace

Family extra_houses() {
    const Variant windoku = {
        .name = "windoku",
        .rule = "Each shaded window holds each digit once.",
        .holds = [](const Clue& clue,
                    Filling digits) { return each_differs(windows(clue), digits); },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                add_each(windows(clue), "window", primitives);
                add_hidden_windows(clue, primitives);
            },
        .look = {.layer = Layer::shading,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         for (const House& window : windows(clue)) {
                             brush.shade(window, house_tint);
                         }
                     }},
    };
    const Variant disjoint = {
        .name = "disjoint",
        .rule = "Cells at the same place in their boxes have different digits.",
        .holds = [](const Clue& clue,
                    Filling digits) { return each_differs(disjoint_groups(clue), digits); },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                add_each(disjoint_groups(clue), "disjoint group", primitives);
            },
    };
    const Variant extra_region = {
        .name = "extra-region",
        .rule = "No digit repeats in a shaded region.",
        .form = Form::area(),
        .holds = [](const Clue& clue, Filling digits) { return all_differ(clue.cells, digits); },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                primitives.add_different(clue.cells, {"an extra region", 0});
            },
        .look = {.layer = Layer::shading,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         brush.shade(clue.cells, house_tint);
                         brush.outline(clue.cells, 0.04,
                                       {0.08, draw::white});  // parts it from one beside it
                     }},
    };
    return {
        diagonals<false, true>("diagonal", "Each of the two long diagonals holds each digit once."),
        diagonals<true>("rising-diagonal",
                        "The diagonal from the bottom left holds each digit once."),
        diagonals<false>("falling-diagonal",
                         "The diagonal from the top left holds each digit once."),
        windoku,
        disjoint,
        extra_region};
}

}  // namespace gridwright::sudoku::variant
