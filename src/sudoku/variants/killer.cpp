// Cages.

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

void draw_cage(const Clue& clue, const Brush& brush, Stroke::Pattern pattern) {
    // Cages that overlap are drawn one within another.
    double inset = 0.1;
    for (const Constraint& earlier : clue.all) {
        if (earlier.cells.data() == clue.cells.data()) {
            break;
        }
        const bool overlaps =
            std::ranges::find_first_of(earlier.cells, clue.cells) != earlier.cells.end();
        inset += overlaps && (earlier.kind == "killer" || earlier.kind == "sum") ? 0.05 : 0;
    }
    brush.outline(clue.cells, std::min(inset, 0.24), {0.022, 0x303030, pattern});
    if (!clue.values.empty()) {
        brush.corner_label(clue.cells[0], std::to_string(clue.values[0]));
    }
}

/// Covers a solved grid with connected cages, in each of which the digits differ.
class CageMaker {
public:
    explicit CageMaker(Sketch& sketch) : sketch_(sketch), cage_of_(sketch.digits.size(), none) {}

    std::vector<std::vector<int>> make() && {
        constexpr std::array sizes = {2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5};
        std::vector<int> cells = sketch_.shuffled_cells();
        while (!cells.empty()) {
            // Starting where there is least room leaves few cells alone.
            const int start =
                std::ranges::min(cells, {}, [&](int cell) { return free_beside(cell).size(); });
            grow_from(start, sizes[sketch_.rng.below(sizes.size())]);
            std::erase_if(cells, [&](int cell) { return cage_of_[cell] != none; });
        }
        return std::move(cages_);
    }

private:
    static constexpr int none = -1;
    static constexpr std::size_t largest = 5;

    [[nodiscard]] std::vector<int> free_beside(int cell) const {
        std::vector<int> cells = sketch_.grid.neighbours(cell);
        std::erase_if(cells, [&](int next) { return cage_of_[next] != none; });
        return cells;
    }

    /// Returns whether the cage can take the cell's digit, and so did.
    bool add(int cell, int cage) {
        cages_[cage].push_back(cell);
        if (cages_[cage].size() > largest || !all_differ(cages_[cage], sketch_.digits)) {
            cages_[cage].pop_back();
            return false;
        }
        cage_of_[cell] = cage;
        return true;
    }

    void grow_from(int start, int size) {
        std::vector<int> border = free_beside(start);
        if (border.empty()) {
            // A cell that is walled in joins a cage beside it, if one can take it.
            for (const int next : sketch_.grid.neighbours(start)) {
                if (add(start, cage_of_[next])) {
                    return;
                }
            }
        }
        const int cage = static_cast<int>(cages_.size());
        cages_.emplace_back();
        add(start, cage);
        while (!border.empty() && std::ssize(cages_[cage]) < size) {
            std::swap(border.back(), border[sketch_.rng.below(static_cast<int>(border.size()))]);
            const int cell = border.back();
            border.pop_back();
            if (cage_of_[cell] == none && add(cell, cage)) {
                std::ranges::copy(free_beside(cell), std::back_inserter(border));
            }
        }
    }

    Sketch& sketch_;
    std::vector<int> cage_of_;
    std::vector<std::vector<int>> cages_;
};

bool is_connected(const Clue& grid, Cells cells) {
    std::vector<int> reached = {cells[0]};
    for (std::size_t done = 0; done < reached.size(); ++done) {
        for (const int cell : cells) {
            if (grid.distance(reached[done], cell) == 1 && std::ranges::count(reached, cell) == 0) {
                reached.push_back(cell);
            }
        }
    }
    return reached.size() == cells.size();
}

/// Cuts a cage in two, each with some open cells. It prefers a part that few sets of digits fit,
/// unless that is a single cell.
void split_a_cage(Sketch& sketch, const CellBits& open) {
    const auto cost_of = [&](const Constraint& part) {
        const auto size = static_cast<int>(part.cells.size());
        return size == 1
                   ? 20
                   : static_cast<int>(digit_sets(sketch.grid.side, size, part.values[0]).size());
    };
    const auto is_usable = [&](const Constraint& part) {
        return !(CellBits::of(part.cells) & open).empty() && is_connected(sketch.grid, part.cells);
    };
    int least = std::numeric_limits<int>::max();
    Constraint* whole = nullptr;
    std::array<Constraint, 2> best;
    for (Constraint& cage : sketch.clues) {
        for (unsigned cut = 1; cage.kind == "killer" && 2 * cut < 1U << cage.cells.size(); ++cut) {
            std::array<Constraint, 2> parts = {{{cage.kind, {}, {0}}, {cage.kind, {}, {0}}}};
            for (int place = 0; const int cell : cage.cells) {
                Constraint& part = parts[cut >> place++ & 1];
                part.cells.push_back(cell);
                part.values[0] += sketch.digits[cell];
            }
            if (!std::ranges::all_of(parts, is_usable)) {
                continue;
            }
            if (const int cost = cost_of(parts[0]) + cost_of(parts[1]) + sketch.rng.below(4);
                cost < least) {
                std::tie(least, whole, best) = std::tuple(cost, &cage, parts);
            }
        }
    }
    *whole = best[0];
    sketch.clues.push_back(best[1]);
}

}  // namespace

Family killer() {
    const Variant cage = {
        .name = "killer",
        .rule =
            "The digits in a dashed cage are different, and add up to the number in its corner.",
        .form = Form::area(0, 1),
        .holds =
            [](const Clue& clue, Filling digits) {
                return all_differ(clue.cells, digits) &&
                       (clue.values.empty() || sum_of(clue.cells, digits) == clue.values[0]);
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                primitives.add_different(clue.cells, {"a cage", 0});
                if (!clue.values.empty()) {
                    primitives.sums.emplace_back().add(clue.cells).total = clue.values[0];
                }
            },
        .look = {.layer = Layer::marks,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         draw_cage(clue, brush, Stroke::Pattern::dashed);
                     }},
        .propose =
            [](Sketch& sketch) {
                for (std::vector<int>& cells : CageMaker(sketch).make()) {
                    const int total = sum_of(cells, sketch.digits);
                    sketch.clues.push_back({"killer", std::move(cells), {total}});
                }
            },
        .ease = split_a_cage,
    };
    const Variant sum = {
        .name = "sum",
        .rule = "The digits in a solid cage add up to the number in its corner, and may repeat.",
        .form = Form::area(1, 1),
        .holds = [](const Clue& clue,
                    Filling digits) { return sum_of(clue.cells, digits) == clue.values[0]; },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                primitives.sums.emplace_back().add(clue.cells).total = clue.values[0];
            },
        .look = {.layer = Layer::marks,
                 .draw =
                     [](const Clue& clue, const Brush& brush) {
                         draw_cage(clue, brush, Stroke::Pattern::solid);
                     }},
    };
    return {cage, sum};
}

}  // namespace gridwright::sudoku::variant
