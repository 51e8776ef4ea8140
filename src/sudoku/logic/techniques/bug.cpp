#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// The ways out of a bivalue universal grave (BUG): a board that, but for its spare marks, has two
/// marks in every group.
class BugEscapes {
public:
    BugEscapes(const Board& board, const MarkSet& spare, MoveSink& sink)
        : board_(board), spare_(spare), sink_(sink) {
        spare.for_each([&](int mark) {
            cells_ |= cell_bit(cell_of(mark));
            digits_ |= bit(digit_of(mark));
        });
    }

    bool escape() {
        if (size_of(cells_) == 1) {
            return add(Escape::one_cell, 56, board_.marks(cells_, all_digits) - spare_, {});
        }
        return (count(digits_) == 1 &&
                add(Escape::one_digit, 57, board_.marks(common_peers(cells_), digits_), {})) ||
               in_shared_house(&BugEscapes::add_locked_digit) ||
               (count(digits_) > 1 && in_shared_house(&BugEscapes::add_naked_set));
    }

private:
    bool in_shared_house(bool (BugEscapes::*search)(int house)) {
        return std::ranges::any_of(houses_of(lowest(cells_)), [&](int house) {
            return (cells_ & ~layout.house_cells[house]) == 0 && (this->*search)(house);
        });
    }

    bool add_locked_digit(int house) {
        Mask shared = without(all_digits, digits_);
        for (const int cell : Each(cells_)) {
            shared &= board_.digits(cell);
        }
        return size_of(cells_) == 2 && count(shared) == 1 &&
               add(Escape::locked_digit, 57,
                   board_.marks(cells_, without(all_digits, shared)) - spare_,
                   {.houses = house_bit(house), .digits = shared});
    }

    bool add_naked_set(int house) {
        const NineMasks masks = board_.digits_by_place(house);
        for (int size = 2; size <= 6; ++size) {
            const Mask open = without(sized(masks, 2, size), places_of(cells_, house));
            const auto add_set = [&](Mask places, Mask digits) {
                const CellSet cells = cells_at(house, places);
                return without(digits_, digits) == 0 &&
                       add(Escape::naked_set, 56 + size,
                           board_.marks(layout.house_cells[house] & ~cells & ~cells_, digits),
                           {.cells = cells, .houses = house_bit(house), .digits = digits});
            };
            if (any_choice(masks, {size, size - 1, open}, add_set)) {
                return true;
            }
        }
        return false;
    }

    bool add(Escape escape, int rating, const MarkSet& removed, const Pattern& set) {
        return !removed.empty() &&
               sink_.add({.technique = Technique::bug,
                          .rating = rating,
                          .removed = removed,
                          .pattern = {.other_cells = cells_, .other_digits = digits_},
                          .escape = escape,
                          .set = set});
    }

    const Board& board_;
    const MarkSet& spare_;
    MoveSink& sink_;
    CellSet cells_ = 0;
    Mask digits_ = 0;
};

}  // namespace

MarkSet spare_marks(const Board& board) {
    const CellSet crowded = board.cells_sized(3, 9);
    MarkSet spare;
    Board rest = board;
    for (int house = 0; house < 27; ++house) {
        const Mask crowded_places = places_of(crowded, house);
        for (int digit = 0; digit < 9; ++digit) {
            const Mask places = board.places(house, digit);
            if (count(places) > 2 && count(places & crowded_places) == 1) {
                const int mark = mark_at(houses[house][lowest(places & crowded_places)], digit);
                spare.insert(mark);
                rest.remove(mark);
            }
        }
    }
    for (int group = 0; group < group_count; ++group) {
        if (board.group(group) != 0 && count(rest.group(group)) != 2) {
            return {};
        }
    }
    return spare;
}

void find_bug(const Board& board, MoveSink& sink) {
    if (const MarkSet spare = spare_marks(board); !spare.empty()) {
        BugEscapes(board, spare, sink).escape();
    }
}

}  // namespace gridwright::sudoku::logic
