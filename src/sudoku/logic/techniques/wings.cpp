#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

template <int Side>
bool add_wing(const BoardOf<Side>& board, int pivot, int first, int second, SinkOf<Side>& sink) {
    const Mask centre = board.digits(pivot);
    const Mask shared = board.digits(first) & board.digits(second);
    if (!is_single(shared) || (centre & ~shared) != (board.digits(first) ^ board.digits(second))) {
        return false;
    }
    const bool in_pivot = (centre & shared) != 0;
    const auto own = CellsOf<Side>::of({pivot});
    const auto wings = CellsOf<Side>::of({first, second});
    const MarksOf<Side> removed =
        board.marks(board.layout().common_peers(in_pivot ? wings | own : wings), shared);
    const Technique technique = in_pivot ? Technique::xyz_wing : Technique::xy_wing;
    return !removed.empty() &&
           sink.add({.technique = technique,
                     .rating = lowest_rating(technique),
                     .removed = removed,
                     .pattern{.cells = own, .other_cells = wings, .digits = shared}});
}

template <int Side>
bool add_wing_at(const BoardOf<Side>& board, int pivot, SinkOf<Side>& sink) {
    std::array<Id, largest_side<Side> * largest_side<Side>> wings;
    int wing_count = 0;
    for (const Id peer : board.layout().peer_list(pivot)) {
        const Mask digits = board.digits(peer);
        wings[wing_count] = peer;
        wing_count += static_cast<int>(count<Side>(digits) == 2) &
                      static_cast<int>(count<Side>(board.digits(pivot) & ~digits) == 1);
    }
    for (int first = 0; first < wing_count; ++first) {
        for (int second = first + 1; second < wing_count; ++second) {
            if (add_wing(board, pivot, wings[first], wings[second], sink)) {
                return true;
            }
        }
    }
    return false;
}

template <int PivotSize>
constexpr Finder wing_finder = [](const auto& board, auto& sink) {
    const auto pairs = board.cells_sized(2, 2);
    const auto pivots = PivotSize == 2 ? pairs : board.cells_sized(PivotSize, PivotSize);
    const auto new_pivots = sink.changes.among(pivots);
    for (const int pivot : pivots) {
        const auto wings = pairs & board.layout().peers(pivot);
        if (wings.has_several() && (new_pivots.contains(pivot) || sink.changes.meet(wings)) &&
            add_wing_at(board, pivot, sink)) {
            return;
        }
    }
};

std::string how_seen(const Layout& layout, int cell, int peer, const Words& say) {
    const int house = layout.row_of(cell) == layout.row_of(peer) ? layout.row_of(cell)
                      : layout.column_of(cell) == layout.column_of(peer)
                          ? layout.column_of(cell)
                          : layout.house_with(CellSet::of({cell, peer}));
    return house != no_id ? " in the same " + say.house_kind(house) : ", which must differ from it";
}

}  // namespace

constinit const Finder find_xy_wing = wing_finder<2>;
constinit const Finder find_xyz_wing = wing_finder<3>;

Reason tell_wing(const Move& move, const Board& board, const Words& say) {
    const Pattern& pattern = move.pattern;
    const int pivot = pattern.cells.first();
    const std::string shared = say.digits(pattern.digits);
    const CellSet all = pattern.cells | pattern.other_cells;
    Reason reason = {
        core::format("The cell {} is {}.", say.cell(pivot), say.digits(board.digits(pivot), "or")),
        board.marks(all)};
    for (const int wing : pattern.other_cells) {
        const int digit = lowest(board.digits(wing) & ~pattern.digits);
        reason.text +=
            core::format(" If it is {}, then {}{}, which can only be {}, is {}.", say.digit(digit),
                         say.cell(wing), how_seen(board.layout(), pivot, wing, say),
                         say.digits(board.digits(wing), "or"), shared);
        const Node near = {CellSet::of({wing}), digit};
        reason.links.push_back({{pattern.cells, digit}, near, false});
        reason.links.push_back({near, {near.cells, lowest(pattern.digits)}, true});
    }
    const bool in_pivot = (board.digits(pivot) & pattern.digits) != 0;
    reason.text += in_pivot ? core::format(" Otherwise it is {} itself. In every case, ", shared)
                            : " Either way, ";
    reason.text += say.seen_by_all(in_pivot ? all : pattern.other_cells, pattern.digits);
    return reason;
}

}  // namespace gridwright::sudoku::logic
