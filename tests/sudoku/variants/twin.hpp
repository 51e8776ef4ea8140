#pragma once

// The slow, obvious twin of the search among clues: it lists the solutions without them, and checks
// each.

#include <algorithm>
#include <bit>
#include <set>
#include <string_view>
#include <vector>

#include "random_clues.hpp"
#include "sudoku/search/random_solution.hpp"
#include "sudoku/search/twin.hpp"

namespace gridwright::sudoku::clue_twin {

using any_twin::Marks;
using Solutions = std::set<Marks>;

inline constexpr std::size_t most_plain_solutions = 300;

inline std::vector<int> filling_of(const Marks& solution) {
    std::vector<int> digits;
    for (const unsigned bit : solution) {
        digits.push_back(std::countr_zero(bit) + 1);
    }
    return digits;
}

/// A puzzle without constraints, and all of its solutions, by the twin.
struct Plain {
    Puzzle puzzle;
    Solutions solutions;
};

inline Plain random_plain(const Rules& rules, core::Rng& rng) {
    const Limits limits;
    Plain plain = {
        Puzzle(rules, search::random_solution(rules, rng, core::Deadline(limits)).value()), {}};
    const any_twin::Houses houses(rules.houses().begin(), rules.houses().end());
    Marks marks = any_twin::marks_of(plain.puzzle.cells());
    for (int rounds = 0; rounds < 40; ++rounds) {
        Solutions more = any_twin::solutions(houses, marks, most_plain_solutions);
        if (more.size() == most_plain_solutions) {
            break;
        }
        plain = {Puzzle(rules, any_twin::cells_of(marks)), std::move(more)};
        if (plain.solutions.size() > most_plain_solutions / 4 ||
            (rules.side() > 9 && plain.solutions.size() > 8)) {
            break;
        }
        for (int blanks = rules.side(); blanks > 0; --blanks) {
            marks[rng.below(rules.cell_count())] = rules.digits().bits();
        }
    }
    return plain;
}

/// The twin: those of the plain solutions that each constraint's own check passes.
inline Solutions obeying(const Plain& plain, const Rules& rules) {
    const Geometry& geometry = Geometry::of(rules);
    Solutions kept = plain.solutions;
    std::erase_if(kept, [&](const Marks& solution) {
        const std::vector<int> digits = filling_of(solution);
        return !std::ranges::all_of(rules.constraints(), [&](const Constraint& one) {
            return variant_named(one.kind).holds(geometry.clue(one), digits);
        });
    });
    return kept;
}

/// Most of the constraints fit one of the solutions, so that some are left.
inline Puzzle with_random(const Plain& plain, const std::vector<std::string_view>& kinds,
                          core::Rng& rng) {
    const std::vector<int> model = filling_of(
        *std::next(plain.solutions.begin(), rng.below(static_cast<int>(plain.solutions.size()))));
    Rules rules = plain.puzzle.rules();
    for (const std::string_view kind : kinds) {
        const auto constraint =
            random_constraint(kind, rules, rng, rng.chance(0.85) ? Filling(model) : Filling());
        rules = constraint ? rules.with(*constraint) : rules;
    }
    return plain.puzzle.with_rules(rules);
}

inline std::vector<std::string_view> all_kinds() {
    std::vector<std::string_view> kinds;
    for (const Variant& variant : variant_table()) {
        kinds.insert(kinds.end(), variant.is_constraint() ? 1 : 0, variant.name);
    }
    return kinds;
}

}  // namespace gridwright::sudoku::clue_twin
