#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "gridwright/sudoku/technique.hpp"
#include "sudoku/logic/board.hpp"

namespace gridwright::sudoku::logic {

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

struct InnerMove;

struct Chain {
    /// Of equally long forcing chains, the one of the earliest form is taken.
    enum class Form : std::uint8_t {
        none,
        cycle,          ///< one branch, which ends in its assumption
        reversal,       ///< one branch, which ends in the opposite of its assumption
        both_ways,      ///< a mark on, and the same mark off, lead to the conclusion
        cell,           ///< so does each mark of a cell
        house,          ///< so does each place of a digit in a house
        contradiction,  ///< two branches from one assumption end in opposite claims
    };

    Form form = Form::none;
    /// The first branch's assumption, or for a cell or a house the group.
    int origin = 0;
    /// A cycle has none.
    int conclusion = no_id;
    /// The number of links, those of nested chains included.
    int complexity = 0;
    /// Left empty where only the rating is wanted.
    std::vector<Branch> branches = {};
    std::vector<std::shared_ptr<const InnerMove>> inner_moves = {};
};

/// The pattern that a move rests on. Each finder says what the parts mean.
struct Pattern {
    CellSet cells = 0;
    CellSet other_cells = 0;
    HouseSet houses = 0;
    HouseSet other_houses = 0;
    Mask digits = 0;
    Mask other_digits = 0;
};

/// How a deadly pattern is avoided.
enum class Escape : std::uint8_t { none, one_cell, one_digit, naked_set, hidden_set, locked_digit };

/// A deduction, as the engine holds it.
struct Move {
    Technique technique;
    /// In tenths.
    int rating;
    int placed = no_id;
    MarkSet removed = {};
    Pattern pattern = {};
    Escape escape = Escape::none;
    /// For a deadly pattern, the cells, digits and house of the set that completes the argument.
    Pattern set = {};
    Chain chain = {};

    void apply(Board& board) const noexcept {
        if (placed != no_id) {
            board.place(placed);
        } else {
            removed.for_each([&](int mark) { board.remove(mark); });
        }
    }
};

/// A move within a chain, and the board as the chain had left it.
struct InnerMove {
    Move move;
    Board board;
};

}  // namespace gridwright::sudoku::logic
