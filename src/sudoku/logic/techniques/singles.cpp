#include <algorithm>

#include "core/format.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// The first of `size` groups from `first` that has one mark, or `no_id`.
int first_single(const Board& board, int first, int size) {
    for (int group = first; group < first + size; ++group) {
        if (count(board.group(group)) == 1) {
            return group;
        }
    }
    return no_id;
}

void add_single(const Board& board, int group, Technique technique, int rating, MoveSink& sink) {
    const int mark = layout.members[group][lowest(board.group(group))];
    const HouseSet house = is_cell(group) ? 0 : house_bit(house_of(group));
    sink.add({.technique = technique, .rating = rating, .placed = mark, .pattern{.houses = house}});
}

CellSet cells_holding(const Grid& filled, int digit) {
    CellSet cells = 0;
    for (int cell = 0; cell < cell_count; ++cell) {
        cells |= filled.digits()[cell] == digit + 1 ? cell_bit(cell) : 0;
    }
    return cells;
}

/// Picks a few of `holders` that see as many of `open` as they all do, and takes those from it.
CellSet pick_blockers(CellSet holders, CellSet& open) {
    CellSet blockers = 0;
    for (;;) {
        std::pair best = {0, 0};
        for (const int holder : Each(holders)) {
            best = std::max(best, {size_of(layout.peers[holder] & open), holder});
        }
        if (best.first == 0) {
            return blockers;
        }
        blockers |= cell_bit(best.second);
        open &= ~layout.peers[best.second];
    }
}

Reason hidden_single_reason(int mark, int house, const Grid& filled) {
    const std::string digit = digit_text(digit_of(mark));
    const CellSet others =
        layout.house_cells[house] & ~givens_of(filled) & ~cell_bit(cell_of(mark));
    CellSet cleared = others;
    const CellSet blockers = pick_blockers(cells_holding(filled, digit_of(mark)), cleared);
    Reason reason = {
        core::format("{} has only one place for {}.", capitalised(house_text(house)), digit)};
    if (blockers != 0) {
        const bool several = size_of(blockers) > 1;
        reason.text += core::format(" The {}{} at {} {} out {}.", digit, several ? "s" : "",
                                    cells_text(blockers), several ? "rule" : "rules",
                                    cells_text(others & ~cleared));
    }
    if (cleared != 0) {
        reason.text += " It was removed from " + cells_text(cleared) + " earlier.";
    }
    for (const int cell : Each(blockers)) {
        reason.premises.insert(mark_at(cell, digit_of(mark)));
    }
    return reason;
}

Reason naked_single_reason(int mark, const Grid& filled) {
    Reason reason = {"Only one digit fits in " + cell_text(cell_of(mark)) + '.'};
    Mask left = without(all_digits, bit(digit_of(mark)));
    std::vector<std::string> parts;
    for (const int house : houses_of(cell_of(mark))) {
        const Mask before = left;
        for (const int cell : houses[house]) {
            if (const int digit = filled.digits()[cell] - 1;
                digit >= 0 && (left & bit(digit)) != 0) {
                left = without(left, bit(digit));
                reason.premises.insert(mark_at(cell, digit));
            }
        }
        if (left != before) {
            parts.push_back(
                core::format("its {} has {}", house_kind(house), digits_text(before ^ left)));
        }
    }
    if (left != 0) {
        parts.push_back(digits_text(left) + (count(left) > 1 ? " were" : " was") +
                        " removed from it earlier");
    }
    reason.text.back() = ':';
    for (const std::string& part : parts) {
        reason.text.append(" ").append(part) += &part == &parts.back() ? '.' : ';';
    }
    return reason;
}

}  // namespace

void find_hidden_single(const Board& board, MoveSink& sink) {
    for (const int house : scan_order) {
        if (board.empty_cells(house) == 1) {
            add_single(board, first_single(board, group_of(house, 0), 9), Technique::full_house, 10,
                       sink);
            return;
        }
    }
    for (const int first : {first_box, first_column, first_row}) {
        if (const int group = first_single(board, group_of(first, 0), 81); group != no_id) {
            add_single(board, group, Technique::hidden_single, first == first_box ? 12 : 15, sink);
            return;
        }
    }
}

void find_naked_single(const Board& board, MoveSink& sink) {
    if (const int cell = first_single(board, 0, cell_count); cell != no_id) {
        add_single(board, cell, Technique::naked_single, 23, sink);
    }
}

Reason tell_single(const Situation& at) {
    const auto& [move, board, filled] = at;
    if (move.technique == Technique::naked_single) {
        return naked_single_reason(move.placed, filled);
    }
    const int house = lowest(move.pattern.houses);
    if (move.technique == Technique::hidden_single) {
        return hidden_single_reason(move.placed, house, filled);
    }
    Reason reason = {core::format("{} has one empty cell left, and lacks only {}.",
                                  capitalised(house_text(house)),
                                  digit_text(digit_of(move.placed)))};
    for (const int cell : Each(layout.house_cells[house] & givens_of(filled))) {
        reason.premises.insert(mark_at(cell, filled.digits()[cell] - 1));
    }
    return reason;
}

}  // namespace gridwright::sudoku::logic
