// Lines whose digits all follow on from each other, or none do.

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

unsigned digits_on(Cells cells, Filling digits) {
    unsigned set = 0;
    for (const int cell : cells) {
        set |= 1U << digits[cell];
    }
    return set;
}

bool is_a_run(Cells cells, Filling digits) {
    const unsigned set = digits_on(cells, digits);
    return all_differ(cells, digits) && std::has_single_bit((set >> std::countr_zero(set)) + 1);
}

}  // namespace

Family renban() {
    const Variant run = {
        .name = "renban",
        .rule = "A wide purple line holds consecutive digits, each once, in any order.",
        .form = Form::line(),
        .holds = [](const Clue& clue,
                    Filling digits) { return is_a_run(distinct_cells(clue.cells), digits); },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                Primitives::Table table = {distinct_cells(clue.cells)};
                const int size = static_cast<int>(table.variables.size());
                primitives.add_different(table.variables, {"a renban line", 0});
                for (int lowest = 1; lowest + size - 1 <= clue.side; ++lowest) {
                    table.cases.emplace_back().fill(digits_between(lowest, lowest + size - 1));
                }
                if (size < clue.side) {
                    primitives.tables.push_back(std::move(table));
                }
            },
        .look = {Layer::wide_lines, {0.36, 0xE6BDF3}},
        .propose =
            [](Sketch& sketch) {
                sketch.add_lines(
                    "renban", 3, sketch.grid.side / 2 + 1,
                    [&](Cells line) {
                        const unsigned set = digits_on(line, sketch.digits);
                        const int span =
                            static_cast<int>(std::bit_width(set)) - std::countr_zero(set);
                        return all_differ(line, sketch.digits) && span <= std::ssize(line) + 1;
                    },
                    [&](Cells line) { return is_a_run(line, sketch.digits); });
            },
    };
    const Variant nabner = {
        .name = "nabner",
        .rule = "No two digits on a hollow yellow line are the same or consecutive.",
        .form = Form::line(),
        .holds =
            [](const Clue& clue, Filling digits) {
                const unsigned set = digits_on(clue.cells, digits);
                return all_differ(distinct_cells(clue.cells), digits) && (set & set << 1) == 0;
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                const std::vector<int> cells = distinct_cells(clue.cells);
                const int relation =
                    primitives.relation([](int a, int b) { return std::abs(a - b) > 1; });
                if (2 * std::ssize(cells) > clue.side + 1) {
                    primitives.restrict(cells[0], 0);
                    return;
                }
                for (std::size_t distance = 1; distance < cells.size(); ++distance) {
                    primitives.add_pairs(cells, relation, distance);
                }
                primitives.add_different(cells);
            },
        .look = {Layer::wide_lines, {0.34, 0xE3C239, Stroke::Pattern::hollow}},
    };
    return {run, nabner};
}

}  // namespace gridwright::sudoku::variant
