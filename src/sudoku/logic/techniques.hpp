#pragma once

#include <array>
#include <string>
#include <string_view>

#include "gridwright/sudoku/technique.hpp"
#include "sudoku/logic/workspace.hpp"

// The table of techniques. Each has a finder and a teller, in a file of techniques/.
//
// A finder leaves the board alone. Which of its moves comes first is part of the rating scale,
// since it decides the rest of the path. Those that chains use (locked candidates, subsets, fish
// and the chains themselves) honour `MoveSink::all`.

namespace gridwright::sudoku::logic {

/// A move, and the board that it was found on.
struct Situation {
    const Move& move;
    const Board& board;
    /// The digits placed so far. Empty within a chain.
    const Grid& filled;
};

/// Why a move is right, short of its conclusion.
struct Reason {
    std::string text;
    /// The marks, and the digits of filled cells, that the text speaks of.
    MarkSet premises = {};
};

using Finder = void (*)(const Board& board, MoveSink& sink);

/// Pattern: the house.
void find_hidden_single(const Board& board, MoveSink& sink);
void find_naked_single(const Board& board, MoveSink& sink);
Reason tell_single(const Situation& at);

/// Pattern: within `houses`, `digits` can only go in `cells`, which lie in `other_houses`.
void find_locked(const Board& board, MoveSink& sink);
template <int Size>
void find_fish(const Board& board, MoveSink& sink);
/// The same, and `set` has the house in which that leaves a hidden single.
void find_direct_locked(const Board& board, MoveSink& sink);
Reason tell_locked(const Situation& at);
Reason tell_fish(const Situation& at);

/// Pattern: `cells` of a house hold `digits` between them.
template <int Size>
void find_naked_set(const Board& board, MoveSink& sink);
template <int Size>
void find_hidden_set(const Board& board, MoveSink& sink);
template <int Size>
void find_direct_hidden_set(const Board& board, MoveSink& sink);
Reason tell_naked_set(const Situation& at);
Reason tell_hidden_set(const Situation& at);

/// Pattern: `cells` is the pivot, with `PivotSize` marks; `other_cells` the wings; `digits` what
/// they share.
template <int PivotSize>
void find_wing(const Board& board, MoveSink& sink);
Reason tell_wing(const Situation& at);

/// Pattern: `cells` all have the two `digits`, and `other_cells` among them have `other_digits`.
void find_unique_loop(const Board& board, MoveSink& sink);
/// Pattern: `other_cells` have the spare marks, which `spare_marks` lists.
void find_bug(const Board& board, MoveSink& sink);
/// The marks without which every group would have two marks or none, if there are such.
MarkSet spare_marks(const Board& board);
Reason tell_deadly_pattern(const Situation& at);

/// Pattern: `other_cells` see all of `cells`.
void find_aligned_pair(const Board& board, MoveSink& sink);
void find_aligned_triple(const Board& board, MoveSink& sink);
Reason tell_alignment(const Situation& at);

void find_chain(const Board& board, MoveSink& sink);
void find_nishio(const Board& board, MoveSink& sink);
void find_multiple_chains(const Board& board, MoveSink& sink);
template <int Nesting>
void find_dynamic_chains(const Board& board, MoveSink& sink);
Reason tell_chain(const Situation& at);

struct TechniqueRow {
    std::string_view name;
    /// As it starts a sentence.
    std::string_view title;
    /// Neighbouring rows may share a finder, which then runs once.
    Finder find;
    Reason (*tell)(const Situation& at);
    std::string_view idea;
    /// The ratings that a step can have, in tenths.
    int lowest;
    int highest = lowest;
};

/// A chain's rating grows with its length.
inline constexpr int open_ended = 200;

/// In the order of `Technique`, which is that in which they are tried.
inline constexpr std::array<TechniqueRow, technique_count> technique_rows = {{
    {"full-house", "Full house", find_hidden_single, tell_single,
     "a row, column or box has one empty cell left", 10},
    {"hidden-single", "Hidden single", find_hidden_single, tell_single,
     "a digit has one place left in a row, column or box", 12, 15},
    {"direct-pointing", "Direct pointing", find_direct_locked, tell_locked,
     "a digit's places in a box lie in one line, which leaves it one place in another box", 17},
    {"direct-claiming", "Direct claiming", find_direct_locked, tell_locked,
     "a digit's places in a line lie in one box, which leaves it one place in another line", 19},
    {"direct-hidden-pair", "Direct hidden pair", find_direct_hidden_set<2>, tell_hidden_set,
     "two digits can only go in the same two cells, which leaves one place for another digit", 20},
    {"naked-single", "Naked single", find_naked_single, tell_single,
     "a cell has one candidate left", 23},
    {"direct-hidden-triple", "Direct hidden triple", find_direct_hidden_set<3>, tell_hidden_set,
     "three digits can only go in the same three cells, which leaves one place for another digit",
     25},
    {"pointing", "Pointing", find_locked, tell_locked,
     "a digit's places in a box lie in one line, so it leaves the rest of that line", 26},
    {"claiming", "Claiming", find_locked, tell_locked,
     "a digit's places in a line lie in one box, so it leaves the rest of that box", 28},
    {"naked-pair", "Naked pair", find_naked_set<2>, tell_naked_set,
     "two cells of a row, column or box have only two candidates between them", 30},
    {"x-wing", "X-wing", find_fish<2>, tell_fish,
     "a digit's places in two rows lie in the same two columns, or the other way round", 32},
    {"hidden-pair", "Hidden pair", find_hidden_set<2>, tell_hidden_set,
     "two digits can only go in the same two cells of a row, column or box", 34},
    {"naked-triple", "Naked triple", find_naked_set<3>, tell_naked_set,
     "three cells of a row, column or box have only three candidates between them", 36},
    {"swordfish", "Swordfish", find_fish<3>, tell_fish,
     "a digit's places in three rows lie in the same three columns, or the other way round", 38},
    {"hidden-triple", "Hidden triple", find_hidden_set<3>, tell_hidden_set,
     "three digits can only go in the same three cells of a row, column or box", 40},
    {"xy-wing", "XY-wing", find_wing<2>, tell_wing,
     "whichever of its two candidates a cell takes, one of two other cells gets the same digit",
     42},
    {"xyz-wing", "XYZ-wing", find_wing<3>, tell_wing,
     "whichever of its three candidates a cell takes, it or one of two others gets the same digit",
     44},
    {"unique-rectangle", "Unique rectangle", find_unique_loop, tell_deadly_pattern,
     "four cells must not be left with the same two candidates, which could then be swapped", 45,
     48},
    {"unique-loop", "Unique loop", find_unique_loop, tell_deadly_pattern,
     "a ring of cells must not be left with the same two candidates, which could then be swapped",
     46, 53},
    {"naked-quad", "Naked quad", find_naked_set<4>, tell_naked_set,
     "four cells of a row, column or box have only four candidates between them", 50},
    {"jellyfish", "Jellyfish", find_fish<4>, tell_fish,
     "a digit's places in four rows lie in the same four columns, or the other way round", 52},
    {"hidden-quad", "Hidden quad", find_hidden_set<4>, tell_hidden_set,
     "four digits can only go in the same four cells of a row, column or box", 54},
    {"bug", "Bivalue universal grave", find_bug, tell_deadly_pattern,
     "the grid must not be left with two candidates in every cell and two places for every digit",
     56, 62},
    {"aligned-pair", "Aligned pair exclusion", find_aligned_pair, tell_alignment,
     "a candidate fits in no way of filling two cells together", 62},
    {"x-cycle", "X-cycle", find_chain, tell_chain,
     "the places of one digit form a ring in which every other one is true", 65, open_ended},
    {"y-cycle", "Y-cycle", find_chain, tell_chain,
     "cells with two candidates form a ring in which each settles the next", 65, open_ended},
    {"x-chain", "X-chain", find_chain, tell_chain,
     "a guess about one digit leads, by that digit alone, to its own opposite", 66, open_ended},
    {"xy-cycle", "XY-cycle", find_chain, tell_chain,
     "candidates form a ring in which every other one is true", 70, open_ended},
    {"forcing-chain", "Forcing chain", find_chain, tell_chain,
     "a guess leads, link by link, to its own opposite", 70, open_ended},
    {"aligned-triple", "Aligned triple exclusion", find_aligned_triple, tell_alignment,
     "a candidate fits in no way of filling three cells together", 75},
    {"nishio", "Nishio", find_nishio, tell_chain,
     "a guess about one digit leaves no way to place that digit everywhere", 75, open_ended},
    {"multiple-chains", "Multiple forcing chains", find_multiple_chains, tell_chain,
     "all the candidates of a cell, or all the places of a digit, lead to the same result", 80,
     open_ended},
    {"dynamic-chains", "Dynamic forcing chains", find_dynamic_chains<0>, tell_chain,
     "a guess is followed through, to a contradiction or to a result that all cases share", 85,
     open_ended},
    {"dynamic-chains-plus", "Dynamic forcing chains with patterns", find_dynamic_chains<1>,
     tell_chain,
     "a guess is followed through with the help of pairs, pointing, claiming and X-wings", 90,
     open_ended},
    {"nested-chains", "Nested forcing chains", find_dynamic_chains<2>, tell_chain,
     "a guess is followed through with the help of further guesses", 95, open_ended},
}};

constexpr const TechniqueRow& row_of(Technique technique) noexcept {
    return technique_rows[static_cast<std::size_t>(technique)];
}

constexpr int lowest_rating(Technique technique) noexcept {
    return row_of(technique).lowest;
}

constexpr int highest_rating(Technique technique) noexcept {
    return row_of(technique).highest;
}

constexpr std::string_view title(Technique technique) noexcept {
    return row_of(technique).title;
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
