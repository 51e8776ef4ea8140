#include "core/format.hpp"
#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

constexpr std::array naked_sets = {Technique::naked_pair, Technique::naked_triple,
                                   Technique::naked_quad};
constexpr std::array hidden_sets = {Technique::hidden_pair, Technique::hidden_triple,
                                    Technique::hidden_quad};
constexpr std::array direct_sets = {Technique::direct_hidden_pair, Technique::direct_hidden_triple};

Move set_move(Technique technique, int house, Mask places, Mask digits) {
    return {.technique = technique,
            .rating = lowest_rating(technique),
            .pattern = {
                .cells = cells_at(house, places), .houses = house_bit(house), .digits = digits}};
}

/// Calls `search(house)`, until it returns true, for the houses with enough empty cells.
void search_houses(const Board& board, int fewest_empty, const auto& search) {
    for (const int house : scan_order) {
        if (board.empty_cells(house) >= fewest_empty && search(house)) {
            return;
        }
    }
}

}  // namespace

template <int Size>
void find_naked_set(const Board& board, MoveSink& sink) {
    search_houses(board, 2 * Size, [&](int house) {
        const NineMasks masks = board.digits_by_place(house);
        return any_closed_set(masks, Size, [&](Mask places, Mask digits) {
            if ((union_of_others(masks, places) & digits) == 0) {
                return false;
            }
            Move move = set_move(naked_sets[Size - 2], house, places, digits);
            move.removed = board.marks(layout.house_cells[house] & ~move.pattern.cells, digits);
            return sink.add(std::move(move));
        });
    });
}

template <int Size>
void find_hidden_set(const Board& board, MoveSink& sink) {
    search_houses(board, 2 * Size + 1, [&](int house) {
        const NineMasks masks = board.places_by_digit(house);
        return any_closed_set(masks, Size, [&](Mask digits, Mask places) {
            if ((union_of_others(masks, digits) & places) == 0) {
                return false;
            }
            Move move = set_move(hidden_sets[Size - 2], house, places, digits);
            move.removed = board.marks(move.pattern.cells, without(all_digits, digits));
            return sink.add(std::move(move));
        });
    });
}

template <int Size>
void find_direct_hidden_set(const Board& board, MoveSink& sink) {
    search_houses(board, Size + 1, [&](int house) {
        const NineMasks masks = board.places_by_digit(house);
        return any_closed_set(masks, Size, [&](Mask digits, Mask places) {
            for (const int digit : Each(without(all_digits, digits))) {
                const Mask left = without(masks[digit], places);
                if (count(left) == 1 && left != masks[digit]) {
                    Move move = set_move(direct_sets[Size - 2], house, places, digits);
                    move.placed = mark_at(houses[house][lowest(left)], digit);
                    return sink.add(std::move(move));
                }
            }
            return false;
        });
    });
}

template void find_naked_set<2>(const Board&, MoveSink&);
template void find_naked_set<3>(const Board&, MoveSink&);
template void find_naked_set<4>(const Board&, MoveSink&);
template void find_hidden_set<2>(const Board&, MoveSink&);
template void find_hidden_set<3>(const Board&, MoveSink&);
template void find_hidden_set<4>(const Board&, MoveSink&);
template void find_direct_hidden_set<2>(const Board&, MoveSink&);
template void find_direct_hidden_set<3>(const Board&, MoveSink&);

Reason tell_naked_set(const Situation& at) {
    const Pattern& pattern = at.move.pattern;
    return {core::format("In {0}, the {1} cells {2} have only {1} candidates between them: {3}. "
                         "They use those digits up, so no other cell of the {4} can have them.",
                         houses_text(pattern.houses), number_text(count(pattern.digits)),
                         cells_text(pattern.cells), digits_text(pattern.digits),
                         house_kind(lowest(pattern.houses))),
            at.board.marks(pattern.cells, pattern.digits)};
}

Reason tell_hidden_set(const Situation& at) {
    const Pattern& pattern = at.move.pattern;
    return {core::format("{0} {1}. These {2} digits fill those {2} cells, and leave no room there "
                         "for any other.{3}",
                         confined_text(pattern), cells_text(pattern.cells),
                         number_text(count(pattern.digits)),
                         single_left_text(at.move.placed, pattern.houses)),
            at.board.marks(pattern.cells, pattern.digits)};
}

}  // namespace gridwright::sudoku::logic
