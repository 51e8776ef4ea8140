#include "core/format.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

bool add_wing(const Board& board, int pivot, int first, int second, MoveSink& sink) {
    const Mask centre = board.digits(pivot);
    const Mask shared = board.digits(first) & board.digits(second);
    if (count(shared) != 1 ||
        without(centre, shared) != (board.digits(first) ^ board.digits(second))) {
        return false;
    }
    const bool in_pivot = (centre & shared) != 0;
    const CellSet wings = cell_bit(first) | cell_bit(second);
    const MarkSet removed =
        board.marks(common_peers(in_pivot ? wings | cell_bit(pivot) : wings), shared);
    const Technique technique = in_pivot ? Technique::xyz_wing : Technique::xy_wing;
    return !removed.empty() &&
           sink.add({.technique = technique,
                     .rating = lowest_rating(technique),
                     .removed = removed,
                     .pattern{.cells = cell_bit(pivot), .other_cells = wings, .digits = shared}});
}

bool add_wing_at(const Board& board, int pivot, MoveSink& sink) {
    std::array<int, 20> wings;
    int wing_count = 0;
    for (const int peer : layout.peer_lists[pivot]) {
        const Mask digits = board.digits(peer);
        wings[wing_count] = peer;
        wing_count += static_cast<int>(count(digits) == 2) &
                      static_cast<int>(count(without(board.digits(pivot), digits)) == 1);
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

const char* shared_kind(int cell, int peer) {
    return cell / 9 == peer / 9 ? "row" : cell % 9 == peer % 9 ? "column" : "box";
}

}  // namespace

template <int PivotSize>
void find_wing(const Board& board, MoveSink& sink) {
    for (const int pivot : Each(board.cells_sized(PivotSize, PivotSize))) {
        if (add_wing_at(board, pivot, sink)) {
            return;
        }
    }
}

template void find_wing<2>(const Board&, MoveSink&);
template void find_wing<3>(const Board&, MoveSink&);

Reason tell_wing(const Situation& at) {
    const auto& [move, board, filled] = at;
    const Pattern& pattern = move.pattern;
    const int pivot = lowest(pattern.cells);
    const std::string shared = digits_text(pattern.digits);
    std::string text = core::format("The cell {} is {}.", cell_text(pivot),
                                    digits_text(board.digits(pivot), "or"));
    for (const int wing : Each(pattern.other_cells)) {
        text +=
            core::format(" If it is {}, then {} in the same {}, which can only be {}, is {}.",
                         digits_text(without(board.digits(wing), pattern.digits)), cell_text(wing),
                         shared_kind(pivot, wing), digits_text(board.digits(wing), "or"), shared);
    }
    const CellSet all = pattern.cells | pattern.other_cells;
    const bool in_pivot = (board.digits(pivot) & pattern.digits) != 0;
    text += in_pivot ? " Otherwise it is " + shared + " itself. In every case, " : " Either way, ";
    return {text + seen_by_all_text(in_pivot ? all : pattern.other_cells, pattern.digits),
            board.marks(all, all_digits)};
}

}  // namespace gridwright::sudoku::logic
