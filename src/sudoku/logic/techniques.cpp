#include "sudoku/logic/techniques.hpp"

#include <array>

#include "core/format.hpp"

namespace gridwright::sudoku {
namespace logic {

/// A chain's rating grows with its length.
constexpr int open_ended = 200;

constinit const std::array<TechniqueRow, technique_count> technique_rows = {{
    {"full-house", "Full house", tell_single, Basis::places,
     "a row, column or box has one empty cell left", 10},
    {"hidden-single", "Hidden single", tell_single, Basis::places,
     "a digit has one place left in a row, column or box", 12, 15},
    {"direct-pointing", "Direct pointing", tell_locked, Basis::places,
     "a digit's places in a box lie in one line, which leaves it one place in another box", 17},
    {"direct-claiming", "Direct claiming", tell_locked, Basis::places,
     "a digit's places in a line lie in one box, which leaves it one place in another line", 19},
    {"direct-hidden-pair", "Direct hidden pair", tell_hidden_set, Basis::places,
     "two digits can only go in the same two cells, which leaves one place for another digit", 20},
    {"naked-single", "Naked single", tell_single, Basis::cells, "a cell has one candidate left",
     23},
    {"direct-hidden-triple", "Direct hidden triple", tell_hidden_set, Basis::places,
     "three digits can only go in the same three cells, which leaves one place for another digit",
     25},
    {"pointing", "Pointing", tell_locked, Basis::places,
     "a digit's places in a box lie in one line, so it leaves the rest of that line", 26},
    {"claiming", "Claiming", tell_locked, Basis::places,
     "a digit's places in a line lie in one box, so it leaves the rest of that box", 28},
    {"naked-pair", "Naked pair", tell_naked_set, Basis::digits,
     "two cells of a row, column or box have only two candidates between them", 30},
    {"x-wing", "X-wing", tell_fish, Basis::places,
     "a digit's places in two rows lie in the same two columns, or the other way round", 32},
    {"hidden-pair", "Hidden pair", tell_hidden_set, Basis::places,
     "two digits can only go in the same two cells of a row, column or box", 34},
    {"naked-triple", "Naked triple", tell_naked_set, Basis::digits,
     "three cells of a row, column or box have only three candidates between them", 36},
    {"swordfish", "Swordfish", tell_fish, Basis::places,
     "a digit's places in three rows lie in the same three columns, or the other way round", 38},
    {"hidden-triple", "Hidden triple", tell_hidden_set, Basis::places,
     "three digits can only go in the same three cells of a row, column or box", 40},
    {"xy-wing", "XY-wing", tell_wing, Basis::cells,
     "whichever of its two candidates a cell takes, one of two other cells gets the same digit",
     42},
    {"xyz-wing", "XYZ-wing", tell_wing, Basis::cells,
     "whichever of its three candidates a cell takes, it or one of two others gets the same digit",
     44},
    {"unique-rectangle", "Unique rectangle", tell_deadly_pattern, Basis::cells,
     "four cells must not be left with the same two candidates, which could then be swapped", 45,
     48},
    {"unique-loop", "Unique loop", tell_deadly_pattern, Basis::cells,
     "a ring of cells must not be left with the same two candidates, which could then be swapped",
     46, 53},
    {"naked-quad", "Naked quad", tell_naked_set, Basis::digits,
     "four cells of a row, column or box have only four candidates between them", 50},
    {"jellyfish", "Jellyfish", tell_fish, Basis::places,
     "a digit's places in four rows lie in the same four columns, or the other way round", 52},
    {"hidden-quad", "Hidden quad", tell_hidden_set, Basis::places,
     "four digits can only go in the same four cells of a row, column or box", 54},
    {"bug", "Bivalue universal grave", tell_deadly_pattern, Basis::board,
     "the grid must not be left with two candidates in every cell and two places for every digit",
     56, 62},
    {"aligned-pair", "Aligned pair exclusion", tell_alignment, Basis::cells,
     "a candidate fits in no way of filling two cells together", 62},
    {"x-cycle", "X-cycle", tell_chain, Basis::links,
     "the places of one digit form a ring in which every other one is true", 65, open_ended},
    {"y-cycle", "Y-cycle", tell_chain, Basis::links,
     "cells with two candidates form a ring in which each settles the next", 65, open_ended},
    {"x-chain", "X-chain", tell_chain, Basis::links,
     "the places of one digit form a chain, of whose two ends at least one is true", 66,
     open_ended},
    {"xy-cycle", "XY-cycle", tell_chain, Basis::links,
     "candidates form a ring in which every other one is true", 70, open_ended},
    {"forcing-chain", "Forcing chain", tell_chain, Basis::links,
     "a guess leads, link by link, to its own opposite", 70, open_ended},
    {"aligned-triple", "Aligned triple exclusion", tell_alignment, Basis::cells,
     "a candidate fits in no way of filling three cells together", 75},
    {"nishio", "Nishio", tell_chain, Basis::links,
     "a guess about one digit leaves no way to place that digit everywhere", 75, open_ended},
    {"multiple-chains", "Multiple forcing chains", tell_chain, Basis::links,
     "all the candidates of a cell, or all the places of a digit, lead to the same result", 80,
     open_ended},
    {"dynamic-chains", "Dynamic forcing chains", tell_chain, Basis::links,
     "a guess is followed through, to a contradiction or to a result that all cases share", 85,
     open_ended},
    {"dynamic-chains-plus", "Dynamic forcing chains with patterns", tell_chain, Basis::links,
     "a guess is followed through with the help of pairs, pointing, claiming and X-wings", 90,
     open_ended},
    {"nested-chains", "Nested forcing chains", tell_chain, Basis::links,
     "a guess is followed through with the help of further guesses", 95, open_ended},

    {"remote-pairs", "Remote pairs", tell_alternating_chain, Basis::links,
     "a chain of cells with the same two candidates has a different one at each end", 66,
     open_ended},
    {"skyscraper", "Skyscraper", tell_alternating_chain, Basis::links,
     "a digit has two places in each of two parallel lines, and one of each lies in a crossing "
     "line",
     66},
    {"two-string-kite", "Two-string kite", tell_alternating_chain, Basis::links,
     "a digit has two places in a row and two in a column, and one of each lies in the same box",
     66},
    {"w-wing", "W-wing", tell_alternating_chain, Basis::links,
     "two cells with the same two candidates cannot both take one of them, so one takes the other",
     71},
    {"empty-rectangle", "Empty rectangle", tell_alternating_chain, Basis::links,
     "a digit's places in a box lie in one row and one column, and a line with two places meets "
     "one of those",
     66, 75},
    {"hidden-rectangle", "Hidden rectangle", tell_hidden_rectangle, Basis::cells,
     "a candidate in one corner would leave four cells with two digits that could be swapped", 46},
    {"finned-x-wing", "Finned X-wing", tell_finned_fish, Basis::places,
     "an X-wing would hold but for a fin, so it holds for the cells that see the fin", 66, 76},
    {"sashimi-x-wing", "Sashimi X-wing", tell_finned_fish, Basis::places,
     "a finned X-wing in which one line has just one place beside the fin", 66, 76},
    {"finned-swordfish", "Finned swordfish", tell_finned_fish, Basis::places,
     "a swordfish would hold but for a fin, so it holds for the cells that see the fin", 66, 76},
    {"sashimi-swordfish", "Sashimi swordfish", tell_finned_fish, Basis::places,
     "a finned swordfish in which one line has just one place beside the fin", 66, 76},
    {"finned-jellyfish", "Finned jellyfish", tell_finned_fish, Basis::places,
     "a jellyfish would hold but for a fin, so it holds for the cells that see the fin", 66, 76},
    {"sashimi-jellyfish", "Sashimi jellyfish", tell_finned_fish, Basis::places,
     "a finned jellyfish in which one line has just one place beside the fin", 66, 76},
    {"simple-colouring", "Simple colouring", tell_colouring, Basis::links,
     "a digit's linked places fall into two colours, of which exactly one is true", 66, open_ended},
    {"xy-chain", "XY-chain", tell_alternating_chain, Basis::links,
     "cells with two candidates form a chain, so one of its ends takes the digit that they share",
     70, open_ended},
    {"sue-de-coq", "Sue de Coq", tell_sue_de_coq, Basis::cells,
     "some cells of a line and a box have as many candidates as there are cells, and none can "
     "occur twice",
     75},
    {"als-xz", "ALS-XZ", tell_alternating_chain, Basis::links,
     "two sets of cells each have one candidate to spare, and cannot both use the same one", 75},
    {"aic", "Alternating inference chain", tell_alternating_chain, Basis::links,
     "strong and weak links take turns along a chain, so at least one of its ends is true", 66,
     open_ended},
    {"grouped-aic", "Grouped alternating inference chain", tell_alternating_chain, Basis::links,
     "strong and weak links take turns along a chain, in which a digit's places in one line of a "
     "box may count as one",
     66, open_ended},
    {"als-xy-wing", "ALS-XY-wing", tell_alternating_chain, Basis::links,
     "three sets of cells each have one candidate to spare, and form a chain", 80},

    {"clue", "Clue", tell_clue, Basis::cells, "a clue's own rule leaves no room for a candidate",
     15},
    {"clue-combinations", "Clue combinations", tell_combinations, Basis::cells,
     "a candidate is in no way of filling all the cells of a clue", 26},
    {"clue-overlap", "Clue overlap", tell_overlap, Basis::cells,
     "a clue needs a digit, which then leaves other cells, or a house needs it in the clue", 30},
    {"common-peer", "Common peer", tell_common_peer, Basis::places,
     "each place of a digit in a house rules out the same candidate", 28},
    {"cage-combinations", "Cage combinations", tell_combinations, Basis::cells,
     "only some sets of digits make a cage's sum", 15},
    {"innie", "Innie", tell_combinations, Basis::cells,
     "the cages within some houses leave one cell, whose digit makes up their total", 15, 26},
    {"outie", "Outie", tell_combinations, Basis::cells,
     "the cages that cover some houses stick out by one cell, which holds what they have too much",
     15, 26},
    {"seated-combinations", "Seated combinations", tell_combinations, Basis::cells,
     "a cage's cells can take its sets of digits only in some orders", 26},
    {"cage-overlap", "Cage overlap", tell_overlap, Basis::cells,
     "a cage needs a digit, which then leaves other cells, or a house needs it in the cage", 30,
     50},
    {"innies", "Innies", tell_combinations, Basis::cells,
     "the cages within some houses leave a few cells, whose sum makes up their total", 34, 50},
    {"outies", "Outies", tell_combinations, Basis::cells,
     "the cages that cover some houses stick out by a few cells, whose sum is then known", 34, 50},
    {"cage-splitting", "Cage splitting", tell_combinations, Basis::cells,
     "the sum of one part of a cage is known, and so that of the rest", 45, 50},
    {"conflicting-sets", "Conflicting sets", tell_conflicting_sets, Basis::cells,
     "some of a cage's sets of digits would leave none for another cage", 46},
    {"innie-outie-difference", "Innie-outie difference", tell_combinations, Basis::cells,
     "a few cells within some houses and a few outside them have a known difference", 48, 50},
    {"double-pointing", "Double pointing", tell_fish, Basis::places,
     "a digit's places in two regions lie in the same two lines, or the other way round", 32},
    {"law-of-leftovers", "Law of leftovers", tell_leftovers, Basis::cells,
     "where as many lines and regions nearly match, the cells left over on both sides hold the "
     "same digits",
     38},
    {"search", "Search", tell_search, Basis::links,
     "no technique applies, so a digit is taken from the solution", 120},
}};

}  // namespace logic

namespace {

struct LevelRow {
    std::string_view name;
    Band band;
};

constexpr std::array<LevelRow, 5> level_rows = {{
    {"easy", {1.0, 1.5}},
    {"medium", {1.6, 2.8}},
    {"hard", {2.9, 4.4}},
    {"expert", {4.5, 7.5}},
    {"extreme", {7.6, 20}},
}};

}  // namespace

std::string_view to_string(Technique technique) noexcept {
    return logic::row_of(technique).name;
}

std::string_view to_string(Level level) noexcept {
    return level_rows[static_cast<std::size_t>(level)].name;
}

std::string_view to_string(Ladder ladder) noexcept {
    return ladder == Ladder::players ? "players" : "explainer";
}

std::string title_of(Technique technique) {
    return std::string(logic::row_of(technique).title);
}

std::string describe(Technique technique) {
    return core::format("{}: {}.", title_of(technique), logic::row_of(technique).idea);
}

Band band_of(Level level) noexcept {
    return level_rows[static_cast<std::size_t>(level)].band;
}

Level level_of(double rating) noexcept {
    std::size_t level = 0;
    while (level + 1 < level_rows.size() && rating > level_rows[level].band.high) {
        ++level;
    }
    return static_cast<Level>(level);
}

}  // namespace gridwright::sudoku
