// Circles on corners, which list digits of the four cells around them.

#include <algorithm>
#include <array>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {

Family quadruple() {
    return {{
        .name = "quadruple",
        .rule = "The digits in a circle on a corner are among the four around it.",
        .form = {4, 4, 1, 4},
        .holds =
            [](const Clue& clue, Filling digits) {
                return std::ranges::all_of(clue.values, [&](int digit) {
                    return std::ranges::count(clue.cells, digit, [&](int cell) {
                               return digits[cell];
                           }) >= std::ranges::count(clue.values, digit);
                });
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                const Cells cells = clue.cells;
                if (clue.step(cells[0], 0, 1) != cells[1] ||
                    clue.step(cells[0], 1, 0) != cells[2] ||
                    clue.step(cells[0], 1, 1) != cells[3]) {
                    throw Error("its cells must be the four around a corner");
                }
                Primitives::Table table = {{cells.begin(), cells.end()}};
                Primitives::Case places = {any_digit, any_digit, any_digit, any_digit};
                std::ranges::transform(clue.values, places.begin(), only);
                std::sort(places.begin(), places.begin() + 4);
                do {
                    table.cases.push_back(places);
                } while (std::next_permutation(places.begin(), places.begin() + 4));
                primitives.tables.push_back(std::move(table));
            },
        .look = {.layer = Layer::over_the_grid,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         const draw::Point corner = brush.middle(clue.cells);
                         const std::size_t count = clue.values.size();
                         brush.disc(corner, 0.3, draw::white, thin_black);
                         for (std::size_t index = 0; index < count; ++index) {
                             const bool is_alone = index % 2 == 0 && index + 1 == count;
                             const double across = is_alone ? 0 : index % 2 == 0 ? -0.11 : 0.11;
                             const double down = count <= 2 ? 0 : index < 2 ? -0.11 : 0.11;
                             brush.text({corner.x + across, corner.y + down},
                                        std::to_string(clue.values[index]),
                                        clue.side > 9 ? 0.18 : 0.24);
                         }
                     }},
    }};
}

}  // namespace gridwright::sudoku::variant
