#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

template <int Side>
MoveOf<Side> set_move(const BoardOf<Side>& board, Technique technique, int house, Mask places,
                      Mask digits) {
    return {.technique = technique,
            .rating = lowest_rating(technique),
            .pattern = {.cells = board.layout().cells_at(house, places),
                        .houses = HousesOf<Side>::of({house}),
                        .digits = digits}};
}

/// Calls `search(house)`, until it returns true, for the changed houses with enough empty cells.
void search_houses(const auto& board, const auto& changes, int fewest_empty, const auto& search) {
    for (const int house : board.layout().scan_order()) {
        if (board.empty_cells(house) >= fewest_empty && changes.meet(board.layout().cells(house)) &&
            search(house)) {
            return;
        }
    }
}

template <int Size, int Side>
void find_naked_set(const BoardOf<Side>& board, SinkOf<Side>& sink, Technique technique) {
    search_houses(board, sink.changes, 2 * Size, [&](int house) {
        const MasksOf<Side> masks = board.digits_by_place(house);
        return any_closed_set<Size, Side>(masks, [&](Mask places, Mask digits) {
            if ((union_of_others(masks, places) & digits) == 0) {
                return false;
            }
            MoveOf<Side> move = set_move(board, technique, house, places, digits);
            move.removed = board.marks(board.layout().cells(house) - move.pattern.cells, digits);
            return sink.add(std::move(move));
        });
    });
}

template <int Size, int Side>
void find_hidden_set(const BoardOf<Side>& board, SinkOf<Side>& sink, Technique technique) {
    search_houses(board, sink.changes, 2 * Size + 1, [&](int house) {
        const MasksOf<Side> masks = board.places_by_digit(house);
        return any_closed_set<Size, Side>(masks, [&](Mask digits, Mask places) {
            if ((union_of_others(masks, digits) & places) == 0) {
                return false;
            }
            MoveOf<Side> move = set_move(board, technique, house, places, digits);
            move.removed = board.marks(move.pattern.cells, ~digits);
            return sink.add(std::move(move));
        });
    });
}

template <int Size, int Side>
void find_direct_set(const BoardOf<Side>& board, SinkOf<Side>& sink, Technique technique) {
    const LayoutOf<Side>& layout = board.layout();
    search_houses(board, sink.changes, Size + 1, [&](int house) {
        const MasksOf<Side> masks = board.places_by_digit(house);
        return any_closed_set<Size, Side>(masks, [&](Mask digits, Mask places) {
            for (const int digit : Each(layout.all_digits() & ~digits)) {
                if (const Mask left = masks[digit] & ~places;
                    is_single(left) && left != masks[digit]) {
                    MoveOf<Side> move = set_move(board, technique, house, places, digits);
                    move.placed = layout.mark_at(layout.cell_at(house, lowest(left)), digit);
                    move.set = {.houses = move.pattern.houses, .digits = bit(digit)};
                    return sink.add(std::move(move));
                }
            }
            return false;
        });
    });
}

template <int Size, Technique Name>
constexpr Finder naked_finder =
    [](const auto& board, auto& sink) { find_naked_set<Size>(board, sink, Name); };
template <int Size, Technique Name>
constexpr Finder hidden_finder =
    [](const auto& board, auto& sink) { find_hidden_set<Size>(board, sink, Name); };
template <int Size, Technique Name>
constexpr Finder direct_finder =
    [](const auto& board, auto& sink) { find_direct_set<Size>(board, sink, Name); };

}  // namespace

constinit const Finder find_naked_pair = naked_finder<2, Technique::naked_pair>;
constinit const Finder find_naked_triple = naked_finder<3, Technique::naked_triple>;
constinit const Finder find_naked_quad = naked_finder<4, Technique::naked_quad>;
constinit const Finder find_hidden_pair = hidden_finder<2, Technique::hidden_pair>;
constinit const Finder find_hidden_triple = hidden_finder<3, Technique::hidden_triple>;
constinit const Finder find_hidden_quad = hidden_finder<4, Technique::hidden_quad>;
constinit const Finder find_direct_hidden_pair = direct_finder<2, Technique::direct_hidden_pair>;
constinit const Finder find_direct_hidden_triple =
    direct_finder<3, Technique::direct_hidden_triple>;

Reason tell_naked_set(const Move& move, const Board& board, const Words& say) {
    const Pattern& pattern = move.pattern;
    return {core::format("In {0}, the {1} cells {2} have only {1} candidates between them: {3}. "
                         "They use those digits up, so no other cell of the {4} can have them.",
                         say.houses(pattern.houses), number_text(count(pattern.digits)),
                         say.cells(pattern.cells), say.digits(pattern.digits),
                         say.house_kind(pattern.houses.first())),
            board.marks(pattern.cells, pattern.digits)};
}

Reason tell_hidden_set(const Move& move, const Board& board, const Words& say) {
    const Pattern& pattern = move.pattern;
    return {core::format("{0} {1}. These {2} digits fill those {2} cells, and leave no room there "
                         "for any other.{3}",
                         say.confined(pattern), say.cells(pattern.cells),
                         number_text(count(pattern.digits)), say.single_left(move)),
            board.marks(pattern.cells, pattern.digits)};
}

}  // namespace gridwright::sudoku::logic
