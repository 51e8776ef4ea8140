// Cells whose digit says where, in their row, column or box, the number of their own place stands.

#include <algorithm>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

enum class Along : std::uint8_t { column, row, region };

/// The house that a cell indexes, in row order.
House indexed_house(const Clue& clue, Along along, int cell) {
    if (along == Along::region && clue.regions.empty()) {
        throw Error("it needs a grid with boxes or regions");
    }
    House house;
    for (int other = 0; other < clue.side * clue.side; ++other) {
        if (along == Along::region ? clue.regions[other] == clue.regions[cell]
            : along == Along::row  ? clue.row_of(other) == clue.row_of(cell)
                                   : clue.column_of(other) == clue.column_of(cell)) {
            house.push_back(other);
        }
    }
    return house;
}

/// From 1.
int place_in(const House& house, int cell) {
    return 1 + static_cast<int>(std::ranges::find(house, cell) - house.begin());
}

template <Along Direction, char Letter, draw::Rgb Tint>
Variant indexing(std::string_view name, std::string_view rule) {
    return {
        .name = name,
        .rule = rule,
        .form = Form::marks(),
        .holds =
            [](const Clue& clue, Filling digits) {
                return std::ranges::all_of(clue.cells, [&](int cell) {
                    const House house = indexed_house(clue, Direction, cell);
                    return digits[house[digits[cell] - 1]] == place_in(house, cell);
                });
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                for (const int cell : clue.cells) {
                    Primitives::Table table = {indexed_house(clue, Direction, cell)};
                    const int own = place_in(table.variables, cell);
                    for (int digit = 1; digit <= clue.side && clue.side <= largest_variant_side;
                         ++digit) {
                        Primitives::Case& made = table.cases.emplace_back();
                        made.fill(all_but(only(own) | only(digit)));
                        made[digit - 1] = only(own);
                        made[own - 1] = only(digit);
                    }
                    primitives.tables.push_back(std::move(table));
                }
            },
        .look = {.layer = Layer::shading,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         // A cell may be of several kinds: the first tints it, and each letter has
                         // its own place.
                         const auto marks_it = [&](const Constraint& other) {
                             return other.kind.ends_with("-indexer") &&
                                    other.cells[0] == clue.cells[0];
                         };
                         if (std::ranges::find_if(clue.all, marks_it)->cells.data() ==
                             clue.cells.data()) {
                             brush.shade(clue.cells, Tint);
                         }
                         for (const int cell : clue.cells) {
                             const draw::Point centre = brush.centre(cell);
                             brush.text({centre.x - 0.36,
                                         centre.y + 0.35 - 0.22 * static_cast<int>(Direction)},
                                        {Letter}, 0.2, draw::grey);
                         }
                     }},
    };
}

}  // namespace

Family indexer() {
    return {
        indexing<Along::row, 'C', 0xF8DEDE>("column-indexer",
                                            "A digit in a cell marked C is the column in which its "
                                            "row has the number of that cell's column."),
        indexing<Along::column, 'R', 0xDEE6F8>("row-indexer",
                                               "A digit in a cell marked R is the row in which its "
                                               "column has the number of that cell's row."),
        indexing<Along::region, 'B', 0xDEF3DE>("box-indexer",
                                               "A digit in a cell marked B is the place at which "
                                               "its box has the number of that cell's place."),
    };
}

}  // namespace gridwright::sudoku::variant
