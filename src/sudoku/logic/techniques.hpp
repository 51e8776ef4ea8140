#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/sudoku/technique.hpp"
#include "sudoku/logic/workspace.hpp"

// Each technique has a finder and a teller in a file of techniques/, a row in techniques.cpp, and a
// rung in ladders.cpp.
//
// Which of a finder's moves comes first is part of the rating scale, since it decides the rest of
// the path. Those that chains use (clues, locked candidates, subsets, fish and the chains
// themselves) honour `Sink::all`.

namespace gridwright::sudoku::logic {

class Words;

/// A link as it is shown: `to` is true if `from` is false, or for a weak one false if that is true.
struct Inference {
    Node from;
    Node to;
    bool is_strong;
};

/// Why a move is right, short of its conclusion.
struct Reason {
    std::string text;
    /// The marks, and the digits of filled cells, that the text speaks of.
    MarkSet premises = {};
    std::vector<Inference> links = {};
    /// Without its conclusion.
    std::string eureka = {};
    /// Those that the text calls A, B and so on.
    std::vector<CellSet> sets = {};
};

/// The board is the one that the move was found on, or has more marks where those do not matter.
/// Tellers are declared cold, which spares the compiler its work on their speed.
using Teller = Reason(const Move& move, const Board& board, const Words& say);

/// Pattern: the house and digit, or the cell.
extern const Finder find_hidden_single, find_naked_single, find_by_search;
[[gnu::cold]] Teller tell_single, tell_search;
/// The move of a group that has one mark.
Move single_move(const Board& board, int group);

/// Pattern: within `houses`, `digits` can only go in `other_houses`. After a direct one, `set` has
/// the house in which that leaves a hidden single.
extern const Finder find_locked, find_direct_locked, find_common_peer;
extern const Finder find_x_wing, find_swordfish, find_jellyfish, find_double_pointing;
[[gnu::cold]] Teller tell_locked, tell_common_peer, tell_fish;
/// The same, but for the fins in `other_cells`.
extern const Finder find_finned_x_wing, find_finned_swordfish, find_finned_jellyfish;
[[gnu::cold]] Teller tell_finned_fish;

/// Pattern: `cells` of a house hold `digits` between them.
extern const Finder find_naked_pair, find_naked_triple, find_naked_quad;
extern const Finder find_hidden_pair, find_hidden_triple, find_hidden_quad;
extern const Finder find_direct_hidden_pair, find_direct_hidden_triple;
[[gnu::cold]] Teller tell_naked_set, tell_hidden_set;

/// Pattern: `cells` is the pivot; `other_cells` the wings; `digits` what they share.
extern const Finder find_xy_wing, find_xyz_wing;
[[gnu::cold]] Teller tell_wing;

/// Pattern: `cells` all have the two `digits`, and `other_cells` among them have `other_digits`.
extern const Finder find_unique_loop;
/// Pattern: `other_cells` have the spare marks, which `spare_marks` lists.
extern const Finder find_bug;
/// The marks without which every group would have two marks or none, if there are such.
template <int Side>
MarksOf<Side> spare_marks(const BoardOf<Side>& board);
[[gnu::cold]] Teller tell_deadly_pattern;
/// Pattern: `cells` is the corner that has just the two `digits`. The links start at the opposite.
extern const Finder find_hidden_rectangle;
[[gnu::cold]] Teller tell_hidden_rectangle;

/// Pattern: `other_cells` see all of `cells`.
extern const Finder find_aligned_pair, find_aligned_triple;
[[gnu::cold]] Teller tell_alignment;

/// Pattern: `cells` are in both `houses`, and `other_cells` in one or the other.
extern const Finder find_sue_de_coq;
[[gnu::cold]] Teller tell_sue_de_coq;

/// Pattern: the two colours, as `cells` and `other_cells`, and the links that join them.
extern const Finder find_colouring;
[[gnu::cold]] Teller tell_colouring;

/// These give alternating chains, as `strong_links`.
extern const Finder find_skyscraper, find_kite, find_empty_rectangle, find_w_wing;
extern const Finder find_remote_pairs, find_x_chain, find_xy_chain, find_aic, find_grouped_aic;
extern const Finder find_als_xz, find_als_xy_wing;
[[gnu::cold]] Teller tell_alternating_chain;

/// These give a `chain`.
extern const Finder find_chain, find_nishio, find_multiple_chains;
/// By their level of nesting, from 0.
extern const std::array<Finder, 6> find_dynamic_chains;
[[gnu::cold]] Teller tell_chain;

/// Pattern: the `cells` of the `unit`. `set` has a digit that it must hold, and any house that says
/// so.
extern const Finder find_by_clue, find_clue_combinations, find_cage_combinations;
extern const Finder find_seated_combinations, find_near_innie_or_outie, find_innie_or_outie;
extern const Finder find_two_innies_or_outies;
extern const Finder find_more_innies_or_outies, find_cage_splitting, find_innie_outie_difference;
extern const Finder find_overlap, find_overlap_of_sums, find_conflicting_sets;
[[gnu::cold]] Teller tell_clue, tell_combinations, tell_overlap, tell_conflicting_sets;

/// Pattern: `cells` are only in the lines `houses`, and `other_cells` only in the `other_houses`.
extern const Finder find_leftovers;
[[gnu::cold]] Teller tell_leftovers;

/// Which marks must be absent for a move to hold, beside those that its links rest on.
enum class Basis : std::uint8_t {
    links,   ///< no others
    places,  ///< those of its digits in its houses, outside its pattern
    digits,  ///< those of other digits in its cells
    cells,   ///< all that its cells lack
    board,   ///< all that the board lacks
};

struct TechniqueRow {
    std::string_view name;
    /// As it starts a sentence.
    std::string_view title;
    Teller* tell;
    Basis basis;
    std::string_view idea;
    /// The ratings that a step can have, in tenths.
    int lowest;
    int highest = lowest;
};

/// In the order of `Technique`.
extern const std::array<TechniqueRow, technique_count> technique_rows;

inline const TechniqueRow& row_of(Technique technique) noexcept {
    return technique_rows[static_cast<std::size_t>(technique)];
}

inline int lowest_rating(Technique technique) noexcept {
    return row_of(technique).lowest;
}

/// What a chain's length adds to its rating, in tenths.
constexpr int length_surcharge(int complexity) noexcept {
    // A tenth for each of the limits 4, 6, 8, 12, 16, 24, ... that is exceeded.
    int tenths = 0;
    while (complexity - 2 > (tenths % 2 == 0 ? 4 : 6) << tenths / 2) {
        ++tenths;
    }
    return tenths;
}

constexpr double from_tenths(int tenths) noexcept {
    return tenths / 10.0;
}

}  // namespace gridwright::sudoku::logic
