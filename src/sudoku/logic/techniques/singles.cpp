#include <algorithm>

#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// The first of `size` groups from `first` that has one mark, or `no_id`.
template <int Side>
int first_single(const BoardOf<Side>& board, int first, int size) {
    for (int group = first; group < first + size; ++group) {
        if (count<Side>(board.group(group)) == 1) {
            return group;
        }
    }
    return no_id;
}

template <int Side>
MoveOf<Side> move_of_single(const BoardOf<Side>& board, int group) {
    const LayoutOf<Side>& layout = board.layout();
    const int mark = layout.member(group, lowest(board.group(group)));
    if (layout.is_cell(group)) {
        return {.technique = Technique::naked_single,
                .rating = 23,
                .placed = mark,
                .pattern = {.cells = CellsOf<Side>::of({group})}};
    }
    const int house = layout.house_of(group);
    const bool is_full = board.empty_cells(house) == 1;
    return {
        .technique = is_full ? Technique::full_house : Technique::hidden_single,
        .rating = is_full                   ? 10
                  : layout.is_region(house) ? 12
                                            : 15,
        .placed = mark,
        .pattern = {.houses = HousesOf<Side>::of({house}), .digits = bit(layout.digit_of(mark))}};
}

template <int Side>
int first_hidden_single(const BoardOf<Side>& board) {
    const LayoutOf<Side>& layout = board.layout();
    for (const int house : layout.scan_order()) {
        if (board.empty_cells(house) == 1) {
            return first_single(board, layout.group_of(house, 0), layout.side());
        }
    }
    for (const int house : layout.scan_order()) {
        if (const int group = first_single(board, layout.group_of(house, 0), layout.side());
            group != no_id) {
            return group;
        }
    }
    return no_id;
}

CellSet cells_filled_with(const Board& board, Mask digits) {
    CellSet cells;
    for (const int cell : board.layout().all_cells()) {
        if ((board.filled(cell) & digits) != 0) {
            cells.insert(cell);
        }
    }
    return cells;
}

/// Picks a few of `holders` that see as many of `open` as they all do, and takes those from it.
CellSet pick_blockers(const Layout& layout, const CellSet& holders, CellSet& open) {
    CellSet blockers;
    for (;;) {
        std::pair best = {0, 0};
        for (const int holder : holders) {
            best = std::max(best, {(layout.peers(holder) & open).size(), holder});
        }
        if (best.first == 0) {
            return blockers;
        }
        blockers.insert(best.second);
        open -= layout.peers(best.second);
    }
}

Reason hidden_single_reason(int mark, int house, const Board& board, const Words& say) {
    const Layout& layout = board.layout();
    const int digit = layout.digit_of(mark);
    const CellSet others = (layout.cells(house) & board.cells_sized(1)).but(layout.cell_of(mark));
    CellSet cleared = others;
    const CellSet blockers = pick_blockers(layout, cells_filled_with(board, bit(digit)), cleared);
    Reason reason = {core::format("{} has only one place for {}.", capitalised(say.house(house)),
                                  say.digit(digit))};
    if (!blockers.empty()) {
        const bool several = blockers.has_several();
        reason.text += core::format(" The {}{} at {} {} out {}.", say.digit(digit),
                                    several ? "s" : "", say.cells(blockers),
                                    several ? "rule" : "rules", say.cells(others - cleared));
    }
    if (!cleared.empty()) {
        reason.text += core::format(" It was removed from {} earlier.", say.cells(cleared));
    }
    for (const int cell : blockers) {
        reason.premises.insert(layout.mark_at(cell, digit));
    }
    return reason;
}

Reason naked_single_reason(int mark, const Board& board, const Words& say) {
    const Layout& layout = board.layout();
    const int cell = layout.cell_of(mark);
    Reason reason;
    Mask left = layout.all_digits() & ~bit(layout.digit_of(mark));
    std::vector<std::string> parts;
    const auto cite = [&](const CellSet& cells, const std::string& where) {
        const Mask before = left;
        for (const int other : cells) {
            if ((left & board.filled(other)) != 0) {
                left &= ~board.filled(other);
                reason.premises.insert(layout.mark_at(other, lowest(board.filled(other))));
            }
        }
        if (left != before) {
            parts.push_back(core::format("{} {}", where, say.digits(before ^ left)));
        }
    };
    for (const int house : layout.houses_of(cell)) {
        cite(layout.cells(house), core::format("its {} has", say.house_kind(house)));
    }
    cite(layout.peers(cell), "other cells that must differ from it have");
    if (left != 0) {
        parts.push_back(core::format("{} {} removed from it earlier", say.digits(left),
                                     is_single(left) ? "was" : "were"));
    }
    reason.text =
        core::format("Only one digit fits in {}: {}.", say.cell(cell), core::joined(parts, "; "));
    return reason;
}

void take_from_solution(const Board& board, Sink& sink) {
    int best = board.cells_sized(1).first();
    for (const int cell : board.cells_sized(1)) {
        best = count(board.digits(cell)) < count(board.digits(best)) ? cell : best;
    }
    sink.add({.technique = Technique::search,
              .rating = lowest_rating(Technique::search),
              .placed = board.layout().mark_at(best, lowest(sink.solution[best].bits())),
              .pattern = {.cells = CellSet::of({best})}});
}

}  // namespace

constinit const Finder find_hidden_single = [](const auto& board, auto& sink) {
    if (const int group = first_hidden_single(board); group != no_id) {
        sink.add(move_of_single(board, group));
    }
};

constinit const Finder find_naked_single = [](const auto& board, auto& sink) {
    if (const int cell = first_single(board, 0, board.layout().cell_count()); cell != no_id) {
        sink.add(move_of_single(board, cell));
    }
};

constinit const Finder find_by_search = take_from_solution;

Move single_move(const Board& board, int group) {
    return move_of_single(board, group);
}

Reason tell_single(const Move& move, const Board& board, const Words& say) {
    if (move.technique == Technique::naked_single) {
        return naked_single_reason(move.placed, board, say);
    }
    const int house = move.pattern.houses.first();
    if (move.technique == Technique::hidden_single) {
        return hidden_single_reason(move.placed, house, board, say);
    }
    Reason reason = {core::format("{} has one empty cell left, and lacks only {}.",
                                  capitalised(say.house(house)), say.digits(move.pattern.digits))};
    for (const int cell : board.layout().cells(house) - board.cells_sized(1)) {
        reason.premises.insert(board.layout().mark_at(cell, lowest(board.filled(cell))));
    }
    return reason;
}

Reason tell_search(const Move& move, const Board& board, const Words& say) {
    const int cell = move.pattern.cells.first();
    return {
        core::format("No technique gets further here within a reasonable effort. The cell {} "
                     "is {}, and a search shows which.",
                     say.cell(cell), say.digits(board.digits(cell), "or"))};
}

}  // namespace gridwright::sudoku::logic
