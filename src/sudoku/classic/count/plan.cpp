#include "sudoku/classic/count/plan.hpp"

#include <algorithm>
#include <bitset>
#include <limits>
#include <unordered_map>

#include "sudoku/classic/count/kernel.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku::counting {
namespace {

/// The line that holds `digit`, counted from 0.
int line_of(Deal deal, int digit) noexcept {
    return static_cast<int>((deal >> (9 + digit) & 1U) + 2 * (deal >> (18 + digit) & 1U));
}

/// Equal for two layouts if renaming absent digits turns one into the other, once the first has its
/// lines renumbered. A digit takes one of six routes through the boxes. The key holds the route of
/// each digit that is present, and how many absent ones take each route.
std::uint64_t routes(const Layout& layout, unsigned absent, const std::array<int, 3>& renumbered) {
    std::uint64_t present_routes = 0;
    std::uint64_t absent_tallies = 0;
    for (int digit = 0; digit < 9; ++digit) {
        const int first = renumbered[line_of(layout[0], digit)];
        const int second = renumbered[line_of(layout[1], digit)];
        const int route = 2 * first + (second == (first + 1) % 3 ? 1 : 0);
        if ((absent >> digit & 1U) != 0) {
            absent_tallies += std::uint64_t{1} << (4 * route);
        } else {
            present_routes = present_routes << 3 | route;
        }
    }
    return present_routes << 24 | absent_tallies;
}

}  // namespace

Chute::Chute(const Grid& puzzle, int index) {
    for (int line = 0; line < 3; ++line) {
        const auto& cells = houses[3 * index + line];
        for (int place = 0; place < 9; ++place) {
            if (const int digit = puzzle.digits()[cells[place]]; digit != 0) {
                givens_[place / 3] |= Deal{digit_bit(digit)} << (9 * line);
            }
        }
        if (digits_in_line(givens_[0] | givens_[1] | givens_[2], line) == 0) {
            blank_lines_.push_back(line);
        }
    }
    const std::vector<Deal> seconds = deals_for(1);
    for (const Deal first : deals_for(0)) {
        if (has_blank_lines_in_order(first)) {
            for (const Deal second : seconds) {
                if ((first & second) == 0) {
                    layouts_.push_back({first, second, every_place ^ first ^ second});
                }
            }
        }
    }
}

unsigned Chute::symmetry() const noexcept {
    constexpr std::array factorials = {1U, 1U, 2U, 6U};
    return factorials[blank_lines_.size()];
}

std::vector<Orbit> Chute::orbits(unsigned absent) const {
    const bool can_rename = (absent & (absent - 1)) != 0;
    std::vector<Orbit> orbits;
    std::unordered_map<std::uint64_t, std::size_t> index_of_key;
    for (const Layout& layout : layouts_) {
        std::size_t index = orbits.size();
        if (can_rename) {
            index = index_of_key.try_emplace(orbit_key(layout, absent), index).first->second;
        }
        if (index == orbits.size()) {
            orbits.push_back({layout, 0});
        }
        ++orbits[index].size;
    }
    return orbits;
}

/// These leave the other boxes their givens, so the third deal of a layout needs no check.
std::vector<Deal> Chute::deals_for(int box) const {
    const Deal all_givens = givens_[0] | givens_[1] | givens_[2];
    std::vector<Deal> deals;
    for (const Deal deal : all_deals()) {
        if ((deal & all_givens) == givens_[box]) {
            deals.push_back(deal);
        }
    }
    return deals;
}

bool Chute::has_blank_lines_in_order(Deal deal) const noexcept {
    return std::ranges::is_sorted(blank_lines_, {},
                                  [&](int line) { return digits_in_line(deal, line); });
}

/// The least key over all orders of the blank lines.
std::uint64_t Chute::orbit_key(const Layout& layout, unsigned absent) const {
    std::uint64_t key = std::numeric_limits<std::uint64_t>::max();
    std::array<int, 3> renumbered = {0, 1, 2};
    const auto stays_or_is_blank = [&](int line) {
        return renumbered[line] == line || std::ranges::count(blank_lines_, line) != 0;
    };
    do {
        if (std::ranges::all_of(renumbered, stays_or_is_blank)) {
            key = std::min(key, routes(layout, absent, renumbered));
        }
    } while (std::ranges::next_permutation(renumbered).found);
    return key;
}

namespace {

/// A chute, and the sizes that decide what it costs in each part.
struct ChuteCost {
    ChuteCost(const Grid& puzzle, int index, unsigned absent)
        : chute(puzzle, index), orbits(chute.orbits(absent)) {
        for (int box = 0; box < 3; ++box) {
            std::bitset<split_count> seen;
            for (const Layout& layout : chute.layouts()) {
                seen.set(split_of(layout[box]));
            }
            splits[box] = static_cast<double>(seen.count());
        }
    }

    [[nodiscard]] double layouts() const { return static_cast<double>(chute.layouts().size()); }

    Chute chute;
    std::vector<Orbit> orbits;
    /// How many different ones each box has.
    std::array<double, 3> splits{};
};

/// Which chutes are the bands of the sum, and which its outer, middle and inner stack.
struct StackOrder {
    /// 0, or 3 to transpose the grid.
    int first_band;
    /// The outer, middle and inner stack, from 0 to 2.
    std::array<int, 3> stacks;

    [[nodiscard]] int band(int index) const { return first_band + index; }
    [[nodiscard]] int stack(int part) const { return 3 - first_band + stacks[part]; }
};

unsigned absent_digits(const Grid& puzzle) {
    unsigned absent = all_digits;
    for (const int digit : puzzle.digits()) {
        absent &= ~(1U << digit >> 1);
    }
    return absent;
}

/// Counts the steps of the kernel, each of which works on all its lanes.
double nanoseconds_for(const StackOrder& order, const std::vector<ChuteCost>& costs) {
    constexpr double nanoseconds_per_step = 4;
    constexpr double share_crossing = 36.0 / split_count;
    const ChuteCost& outer = costs[order.stack(0)];
    const ChuteCost& middle = costs[order.stack(1)];
    const auto orbits = static_cast<double>(outer.orbits.size());
    double steps = orbits * middle.layouts();
    for (int index = 0; index < 3; ++index) {
        const ChuteCost& band = costs[order.band(index)];
        const double terms = band.layouts() * share_crossing;
        const double groups = std::min(terms, band.splits[order.stacks[1]]);
        steps += std::min(orbits, outer.splits[index]) *
                 (terms + middle.splits[index] * (1 + groups * share_crossing));
    }
    const std::size_t units = units_for(costs[order.stack(2)].chute.layouts().size());
    return nanoseconds_per_step * steps * static_cast<double>(units);
}

StackOrder cheapest_order(const std::vector<ChuteCost>& costs) {
    std::vector<StackOrder> orders;
    std::array stacks = {0, 1, 2};
    do {
        orders.push_back({0, stacks});
        orders.push_back({3, stacks});
    } while (std::ranges::next_permutation(stacks).found);
    return std::ranges::min(orders, {},
                            [&](const StackOrder& order) { return nanoseconds_for(order, costs); });
}

}  // namespace

Plan make_plan(const Grid& puzzle) {
    Plan plan;
    std::vector<ChuteCost> costs;
    for (int index = 0; index < 6; ++index) {
        plan.symmetry *= costs.emplace_back(puzzle, index, absent_digits(puzzle)).chute.symmetry();
    }
    const StackOrder order = cheapest_order(costs);
    plan.nanoseconds = nanoseconds_for(order, costs);
    plan.outer = costs[order.stack(0)].orbits;
    plan.middle = costs[order.stack(1)].chute.layouts();
    plan.inner = costs[order.stack(2)].chute.layouts();
    const auto [outer, middle, inner] = order.stacks;
    for (int index = 0; index < 3; ++index) {
        for (const Layout& layout : costs[order.band(index)].chute.layouts()) {
            plan.bands[index].push_back({layout[outer], layout[middle], layout[inner]});
        }
    }
    return plan;
}

}  // namespace gridwright::sudoku::counting
