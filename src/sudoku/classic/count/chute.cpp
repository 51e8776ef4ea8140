#include "sudoku/classic/count/chute.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "sudoku/geometry.hpp"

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
        const House& cells = houses[3 * index + line];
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

}  // namespace gridwright::sudoku::counting
