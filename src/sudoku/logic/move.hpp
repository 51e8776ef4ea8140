#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "gridwright/sudoku/technique.hpp"
#include "sudoku/logic/board.hpp"

namespace gridwright::sudoku::logic {

/// In place of the group of a weak link that a clue makes.
inline constexpr Id by_clue = no_id - 1;

/// One claim of a chain, and why it holds. With neither a group nor an inner move it is the
/// assumption.
struct Link {
    Id claim;
    /// A mark is on because the rest of this group is off, or off because `parent` is on in it.
    Id group = no_id;
    Id parent = no_id;
    /// The index of the move that removes the mark, where no single group does.
    Id inner = no_id;
};

/// Each link follows from earlier ones.
using Branch = std::vector<Link>;

/// Of equally long forcing chains, the one of the earliest form is taken.
enum class ChainForm : std::uint8_t {
    none,
    cycle,          ///< one branch, which ends in its assumption
    reversal,       ///< one branch, which ends in the opposite of its assumption
    both_ways,      ///< a mark on, and the same mark off, lead to the conclusion
    cell,           ///< so does each mark of a cell
    house,          ///< so does each place of a digit in a house
    contradiction,  ///< two branches from one assumption end in opposite claims
};

template <int Side>
struct InnerMoveOf;

template <int Side>
struct ChainOf {
    ChainForm form = ChainForm::none;
    /// The first branch's assumption, or for a cell or a house the group.
    int origin = 0;
    /// A cycle has none.
    int conclusion = no_id;
    /// The number of links, those of nested chains included.
    int complexity = 0;
    /// Left empty where only the rating is wanted.
    std::vector<Branch> branches = {};
    std::vector<std::shared_ptr<const InnerMoveOf<Side>>> inner_moves = {};
};

/// The pattern that a move rests on. Each finder says what the parts mean.
template <int Side>
struct PatternOf {
    CellsOf<Side> cells = {};
    CellsOf<Side> other_cells = {};
    HousesOf<Side> houses = {};
    HousesOf<Side> other_houses = {};
    Mask digits = 0;
    Mask other_digits = 0;
};

/// A digit in one of some cells.
struct Node {
    CellSet cells;
    int digit;

    friend bool operator==(const Node&, const Node&) = default;
};

/// Two nodes of which at least one is true.
struct StrongLink {
    Node from;
    Node to;
    /// The house in which their digit has no other place. Without one, `cells` have one digit more
    /// than their number: they are a cell with two marks, or an almost locked set.
    int house = no_id;
    CellSet cells = {};
};

/// How a deadly pattern is avoided.
enum class Escape : std::uint8_t { none, one_cell, one_digit, naked_set, hidden_set, locked_digit };

/// A deduction, as the engine holds it.
template <int Side>
struct MoveOf {
    Technique technique;
    /// In tenths.
    int rating;
    int placed = no_id;
    MarksOf<Side> removed = {};
    PatternOf<Side> pattern = {};
    Escape escape = Escape::none;
    /// The cells, digits and house of a set that completes the argument.
    PatternOf<Side> set = {};
    ChainOf<Side> chain = {};
    /// For an alternating chain, each has a weak link to the next.
    std::vector<StrongLink> strong_links = {};
    /// Indices of `Clues::units`.
    Id unit = no_id;
    Id other_unit = no_id;

    void apply(BoardOf<Side>& board) const noexcept {
        if (placed != no_id) {
            board.place(placed);
            return;
        }
        for (const int mark : removed) {
            board.remove(mark);
        }
    }
};

/// A move within a chain, and the board as the chain had left it.
template <int Side>
struct InnerMoveOf {
    MoveOf<Side> move;
    BoardOf<Side> board;
};

using Chain = ChainOf<any_side>;
using Pattern = PatternOf<any_side>;
using Move = MoveOf<any_side>;
using InnerMove = InnerMoveOf<any_side>;

}  // namespace gridwright::sudoku::logic
