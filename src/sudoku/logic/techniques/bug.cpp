#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// The ways out of a bivalue universal grave (BUG): a board that, but for its spare marks, has two
/// marks in every group.
template <int Side>
class BugEscapes {
public:
    BugEscapes(const BoardOf<Side>& board, const MarksOf<Side>& spare, SinkOf<Side>& sink)
        : board_(board), spare_(spare), sink_(sink) {
        for (const int mark : spare) {
            cells_.insert(layout_.cell_of(mark));
            digits_ |= bit(layout_.digit_of(mark));
        }
    }

    bool escape() {
        if (cells_.size() == 1) {
            return add(Escape::one_cell, 56, board_.marks(cells_) - spare_, {});
        }
        return (count(digits_) == 1 &&
                add(Escape::one_digit, 57, board_.marks(layout_.common_peers(cells_), digits_),
                    {})) ||
               in_shared_house(&BugEscapes::add_locked_digit) ||
               (count(digits_) > 1 && in_shared_house(&BugEscapes::add_naked_set));
    }

private:
    bool in_shared_house(bool (BugEscapes::*search)(int house)) {
        return std::ranges::any_of(layout_.houses_of(cells_.first()), [&](int house) {
            return cells_.is_within(layout_.cells(house)) && (this->*search)(house);
        });
    }

    bool add_locked_digit(int house) {
        Mask shared = ~digits_;
        for (const int cell : cells_) {
            shared &= board_.digits(cell);
        }
        return cells_.size() == 2 && count(shared) == 1 &&
               add(Escape::locked_digit, 57, board_.marks(cells_, ~shared) - spare_,
                   {.houses = HousesOf<Side>::of({house}), .digits = shared});
    }

    bool add_naked_set(int house) {
        const MasksOf<Side> masks = board_.digits_by_place(house);
        for (int size = 2; size <= 6; ++size) {
            const Mask open = sized<Side>(masks, 2, size) & ~layout_.places_of(cells_, house);
            const auto add_set = [&](Mask places, Mask digits) {
                const CellsOf<Side> cells = layout_.cells_at(house, places);
                return (digits_ & ~digits) == 0 &&
                       add(Escape::naked_set, 56 + size,
                           board_.marks(layout_.cells(house) - cells - cells_, digits),
                           {.cells = cells,
                            .houses = HousesOf<Side>::of({house}),
                            .digits = digits});
            };
            if (any_choice<Side>(masks, {size, size - 1, open}, add_set)) {
                return true;
            }
        }
        return false;
    }

    bool add(Escape escape, int rating, const MarksOf<Side>& removed, const PatternOf<Side>& set) {
        return !removed.empty() &&
               sink_.add({.technique = Technique::bug,
                          .rating = rating,
                          .removed = removed,
                          .pattern = {.other_cells = cells_, .other_digits = digits_},
                          .escape = escape,
                          .set = set});
    }

    const BoardOf<Side>& board_;
    const LayoutOf<Side>& layout_ = board_.layout();
    const MarksOf<Side>& spare_;
    SinkOf<Side>& sink_;
    CellsOf<Side> cells_;
    Mask digits_ = 0;
};

}  // namespace

template <int Side>
MarksOf<Side> spare_marks(const BoardOf<Side>& board) {
    const LayoutOf<Side>& layout = board.layout();
    const CellsOf<Side> crowded = board.cells_sized(3);
    MarksOf<Side> spare;
    BoardOf<Side> rest = board;
    for (int house = 0; house < layout.house_count(); ++house) {
        const Mask crowded_places = layout.places_of(crowded, house);
        for (int digit = 0; digit < layout.side(); ++digit) {
            const Mask places = board.places(house, digit);
            if (count<Side>(places) > 2 && is_single(places & crowded_places)) {
                const int mark =
                    layout.member(layout.group_of(house, digit), lowest(places & crowded_places));
                spare.insert(mark);
                rest.remove(mark);
            }
        }
    }
    for (int group = 0; group < layout.group_count(); ++group) {
        if (board.group(group) != 0 && count<Side>(rest.group(group)) != 2) {
            return {};
        }
    }
    return spare;
}

template MarkSet spare_marks(const Board& board);

constinit const Finder find_bug = [](const auto& board, auto& sink) {
    if (const auto spare = spare_marks(board);
        !spare.empty() && board.cells_sized(1).is_within(board.layout().free_cells())) {
        BugEscapes(board, spare, sink).escape();
    }
};

}  // namespace gridwright::sudoku::logic
