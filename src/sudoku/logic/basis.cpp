#include "sudoku/logic/basis.hpp"

#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Collects marks that one board has and a later one lacks.
template <int Side>
struct LostMarks {
    const BoardOf<Side>& start;
    const BoardOf<Side>& now;
    MarksOf<Side> marks = {};

    void add_group(int group) {
        for (const int place : Each(start.group(group) & ~now.group(group))) {
            marks.insert(start.layout().member(group, place));
        }
    }

    void add_cells(const auto& cells, Mask digits = ~Mask{0}) {
        for (const int cell : cells) {
            for (const int digit : Each(start.digits(cell) & ~now.digits(cell) & digits)) {
                marks.insert(start.layout().mark_at(cell, digit));
            }
        }
    }

    void add_chain(const ChainOf<Side>& chain) {
        if (chain.form == ChainForm::cell || chain.form == ChainForm::house) {
            add_group(chain.origin);
        }
        for (const Branch& branch : chain.branches) {
            for (const Link& link : branch) {
                // The scale reads a cycle in both directions, and so counts all its groups.
                if (link.group != no_id && (is_on(link.claim) || chain.form == ChainForm::cycle)) {
                    add_group(link.group);
                }
            }
        }
    }
};

}  // namespace

template <int Side>
MarksOf<Side> marks_in_the_way(const MoveOf<Side>& move, const BoardOf<Side>& start,
                               const BoardOf<Side>& now) {
    const LayoutOf<Side>& layout = start.layout();
    const PatternOf<Side>& pattern = move.pattern;
    LostMarks<Side> lost = {start, now};
    switch (row_of(move.technique).basis) {
        case Basis::links:
            lost.add_chain(move.chain);
            break;
        case Basis::places:
            lost.add_cells(layout.cells_in(pattern.houses) - layout.cells_in(pattern.other_houses) -
                               pattern.cells - pattern.other_cells,
                           pattern.digits);
            break;
        case Basis::digits:
            lost.add_cells(pattern.cells, ~pattern.digits);
            break;
        case Basis::cells:
            lost.add_cells(pattern.cells | pattern.other_cells | move.set.cells);
            break;
        case Basis::board:
            lost.add_cells(layout.all_cells());
    }
    lost.add_cells(layout.cells_in(move.set.houses) - pattern.cells, move.set.digits);
    for (const StrongLink& link : move.strong_links) {
        lost.add_cells(link.cells);
        if (link.house != no_id) {
            lost.add_group(layout.group_of(link.house, link.from.digit));
        }
    }
    return lost.marks;
}

template MarksOf<9> marks_in_the_way(const MoveOf<9>&, const BoardOf<9>&, const BoardOf<9>&);
template MarkSet marks_in_the_way(const Move&, const Board&, const Board&);

}  // namespace gridwright::sudoku::logic
