#pragma once

#include <vector>

#include "gridwright/sudoku/rules.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {

/// Among clues a person keeps pencil marks from the start, so a naked single is easy to see.
inline constexpr int price_of_naked_single_among_clues = 15;

struct Rung {
    const Finder* find;
    std::vector<Technique> techniques;
    /// Null if it suits all rules.
    bool (*suits)(const Rules& rules) = nullptr;
    /// The lowest rating of its steps. A rung's dearest step still comes before the next rung.
    int rating = lowest_rating(techniques[0]);
};

/// The rungs of a ladder that suit the rules, in the order in which they are tried.
[[nodiscard]] std::vector<const Rung*> rungs_of(Ladder ladder, const Rules& rules);

/// Where a technique stands among those rungs, or `no_id`.
[[nodiscard]] int rung_of(Technique technique, Ladder ladder, const Rules& rules);

}  // namespace gridwright::sudoku::logic
