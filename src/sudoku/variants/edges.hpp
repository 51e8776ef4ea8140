#pragma once

// The negative forms of clues on edges: where there is no mark, the digits do not fit one.

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "sudoku/variants/clue.hpp"

namespace gridwright::sudoku {

/// Visits each two cells that share an edge, unless a constraint of one of these kinds stands on
/// it.
inline void for_each_bare_edge(const Clue& clue, std::initializer_list<std::string_view> kinds,
                               const std::function<void(int, int)>& visit) {
    const auto edge = [](int first, int second) {
        return 2 * first + (second == first + 1 ? 0 : 1);
    };
    std::vector<bool> is_marked(std::size_t{2} * clue.side * clue.side);
    for (const Constraint& other : clue.all) {
        if (std::ranges::count(kinds, other.kind) > 0) {
            is_marked[edge(other.cells[0], other.cells[1])] = true;
        }
    }
    for (const int down : {0, 1}) {
        clue.for_each_pair(down, 1 - down, [&](int first, int second) {
            if (!is_marked[edge(first, second)]) {
                visit(first, second);
            }
        });
    }
}

/// Whether no bare edge has digits that `fit`.
inline bool no_bare_edge_fits(const Clue& clue, Filling digits,
                              std::initializer_list<std::string_view> kinds,
                              bool (*fit)(int, int)) {
    bool holds = true;
    for_each_bare_edge(clue, kinds,
                       [&](int a, int b) { holds = holds && !fit(digits[a], digits[b]); });
    return holds;
}

/// The same, for the searches.
inline void forbid_on_bare_edges(const Clue& clue, Primitives& primitives,
                                 std::initializer_list<std::string_view> kinds,
                                 bool (*fit)(int, int)) {
    const int relation = primitives.relation([&](int a, int b) { return a != b && !fit(a, b); });
    for_each_bare_edge(clue, kinds, [&](int a, int b) { primitives.add_pair(a, b, relation); });
}

}  // namespace gridwright::sudoku
