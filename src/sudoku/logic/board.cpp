#include "sudoku/logic/board.hpp"

#include <algorithm>

namespace gridwright::sudoku::logic {

template <int Side>
BoardOf<Side>::BoardOf(const LayoutOf<Side>& layout, std::span<const std::uint8_t> digits,
                       std::span<const Digits> marks)
    : layout_(&layout),
      groups_(layout.group_count(), 0),
      filled_(layout.cell_count()),
      empty_(layout.house_count(), 0) {
    std::ranges::copy(digits, filled_.begin());
    Table<Mask, Side * Side> taken(layout.cell_count(), 0);
    for (int cell = 0; cell < layout.cell_count(); ++cell) {
        for (const int peer : digits[cell] != 0 ? layout.peer_list(cell) : std::span<const Id>()) {
            taken[peer] |= filled(cell);
        }
    }
    for (int cell = 0; cell < layout.cell_count(); ++cell) {
        if (digits[cell] != 0) {
            continue;
        }
        ++all_empty_;
        for (const int house : layout.houses_of(cell)) {
            ++empty_[house];
        }
        const Mask own = marks.empty() ? layout.all_digits() : marks[cell].bits();
        for (const int digit : Each(own & ~taken[cell])) {
            for (const auto& seat : layout.seats(layout.mark_at(cell, digit))) {
                groups_[seat.group] |= seat.own;
            }
        }
    }
}

template <int Side>
BoardOf<Side> BoardOf<Side>::of(const LayoutOf<Side>& layout, std::span<const Digits> cells) {
    std::vector<std::uint8_t> digits(cells.size());
    std::ranges::transform(cells, digits.begin(), [](Digits own) {
        return static_cast<std::uint8_t>(is_single(own.bits()) ? *own.begin() : 0);
    });
    return {layout, digits, cells};
}

template <int Side>
MasksOf<Side> BoardOf<Side>::digits_by_place(int house) const noexcept {
    MasksOf<Side> masks{};
    for (int place = 0; place < layout_->side(); ++place) {
        masks[place] = groups_[layout_->cell_at(house, place)];
    }
    return masks;
}

template <int Side>
MasksOf<Side> BoardOf<Side>::places_by_digit(int house) const noexcept {
    MasksOf<Side> masks{};
    std::copy_n(&groups_[layout_->group_of(house, 0)], layout_->side(), masks.begin());
    return masks;
}

template <int Side>
MasksOf<Side> BoardOf<Side>::places_by_house(int first, int digit) const noexcept {
    MasksOf<Side> masks{};
    for (int index = 0; index < layout_->side(); ++index) {
        masks[index] = groups_[layout_->group_of(first + index, digit)];
    }
    return masks;
}

template <int Side>
CellsOf<Side> BoardOf<Side>::cells_with(int digit) const noexcept {
    Cells cells;
    for (int row = 0; row < layout_->side(); ++row) {
        cells.insert_bits(layout_->side() * row, places(row, digit));
    }
    return cells;
}

template <int Side>
CellsOf<Side> BoardOf<Side>::cells_sized(int fewest, int most) const noexcept {
    const int side = layout_->side();
    Cells cells;
    for (int row = 0; row < side; ++row) {
        Mask columns = 0;
        for (int column = 0; column < side; ++column) {
            const unsigned above_fewest = count<Side>(digits(side * row + column)) - fewest;
            columns |= (above_fewest <= static_cast<unsigned>(most - fewest) ? 1U : 0U) << column;
        }
        cells.insert_bits(side * row, columns);
    }
    return cells;
}

template <int Side>
Mask BoardOf<Side>::digits_in(const Cells& cells) const noexcept {
    Mask all = 0;
    for (const int cell : cells) {
        all |= digits(cell);
    }
    return all;
}

template <int Side>
MarksOf<Side> BoardOf<Side>::marks(const Cells& cells, Mask wanted) const {
    MarksOf<Side> found;
    for (const int cell : cells) {
        for (const int digit : Each(digits(cell) & wanted)) {
            found.insert(layout_->mark_at(cell, digit));
        }
    }
    return found;
}

template <int Side>
void BoardOf<Side>::place(int mark) noexcept {
    const LayoutOf<Side>& layout = *layout_;
    const int cell = layout.cell_of(mark);
    const int digit = layout.digit_of(mark);
    for (const auto& seat : layout.seats(mark)) {
        for (const int place : Each(groups_[seat.group])) {
            remove(layout.member(seat.group, place));
        }
    }
    for (const int peer : layout.clues() ? layout.peer_list(cell) : std::span<const Id>()) {
        if ((digits(peer) & bit(digit)) != 0) {
            remove(layout.mark_at(peer, digit));
        }
    }
    filled_[cell] = static_cast<std::uint8_t>(digit + 1);
    --all_empty_;
    for (const int house : layout.houses_of(cell)) {
        --empty_[house];
    }
}

template class BoardOf<9>;
template class BoardOf<any_side>;

}  // namespace gridwright::sudoku::logic
