#pragma once

// Seeded constraints of any kind in the table, so that a new one is tested with no more work.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "gridwright/sudoku/puzzle.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {

/// A row, column or diagonal from the edge; the cells around a corner; or a king's walk.
inline std::vector<int> random_cells(const Form& form, int side, core::Rng& rng) {
    const Clue board = {{}, {}, side};
    std::vector<int> cells = {rng.below(side * side)};
    const int layout = rng.below(5);
    const int size = std::min(form.most_cells,
                              std::max(form.fewest_cells, 1 + rng.below(rng.chance(0.1) ? 20 : 6)));
    if (layout == 0) {
        const int down = rng.below(3) - 1;
        const int across = down == 0 ? 2 * rng.below(2) - 1 : rng.below(3) - 1;
        while (const std::optional<int> before = board.step(cells[0], -down, -across)) {
            cells[0] = *before;
        }
        while (const std::optional<int> next = board.step(cells.back(), down, across)) {
            cells.push_back(*next);
        }
    } else if (layout == 1) {
        cells = {cells[0], cells[0] + 1, cells[0] + side, cells[0] + side + 1};
    }
    while (layout > 1 && std::ssize(cells) < size) {
        const int next =
            board.step(cells.back(), rng.below(3) - 1, rng.below(3) - 1).value_or(cells.back());
        if (next != cells.back() && (std::ranges::count(cells, next) == 0 || rng.chance(0.1))) {
            cells.push_back(next);
        }
    }
    return form.most_cells == 0 ? std::vector<int>() : cells;
}

/// One that these rules take, and that `solution` obeys if that is given. Nothing if none turns up,
/// as for a kind that needs boxes in a grid without.
inline std::optional<Constraint> random_constraint(std::string_view kind, const Rules& rules,
                                                   core::Rng& rng, Filling solution = {}) {
    const Variant& variant = variant_named(kind);
    const Form& form = variant.form;
    for (int tries = form.most_cells == 0 ? 1 : 300; tries > 0 && variant.is_constraint();
         --tries) {
        Constraint made = {std::string(kind), random_cells(form, rules.side(), rng)};
        const int count = form.fewest_values + rng.below(form.most_values - form.fewest_values + 1);
        while (std::ssize(made.values) < count) {
            const bool is_a_sum = !solution.empty() && rng.chance(0.4) &&
                                  std::ranges::max(made.cells) < rules.cell_count();
            made.values.push_back(
                is_a_sum ? sum_of(made.cells, solution)
                         : rng.below(rng.chance(0.6) ? rules.side() + 1 : 4 * rules.side()));
        }
        try {
            const Rules alone = rules.with_only({&made, 1});
            const Geometry& geometry = Geometry::of(alone);
            const auto is_obeyed = [&](const Constraint& one) {
                return variant.holds(geometry.clue(one), solution);
            };
            if (solution.empty() || std::ranges::all_of(alone.constraints(), is_obeyed)) {
                return made;
            }
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

}  // namespace gridwright::sudoku
