#pragma once

#include <cstdint>
#include <span>

#include "sudoku/logic/layout.hpp"

namespace gridwright::sudoku::logic {

/// A puzzle's digits, and its pencil marks held by group. A filled cell has no marks.
template <int Side>
class BoardOf {
public:
    using Cells = CellsOf<Side>;

    /// Each cell's digit from 1, or 0; they must not clash. It has every mark that those allow, and
    /// that `marks` do unless they are left out. The layout must outlive it.
    BoardOf(const LayoutOf<Side>& layout, std::span<const std::uint8_t> digits,
            std::span<const Digits> marks = {});
    /// From the cells of a Puzzle.
    [[nodiscard]] static BoardOf of(const LayoutOf<Side>& layout, std::span<const Digits> cells);

    [[nodiscard]] const LayoutOf<Side>& layout() const noexcept { return *layout_; }

    [[nodiscard]] Mask group(int index) const noexcept { return groups_[index]; }
    [[nodiscard]] Mask digits(int cell) const noexcept { return groups_[cell]; }
    [[nodiscard]] Mask places(int house, int digit) const noexcept {
        return groups_[layout_->group_of(house, digit)];
    }
    [[nodiscard]] bool has(int mark) const noexcept {
        return (digits(layout_->cell_of(mark)) & bit(layout_->digit_of(mark))) != 0;
    }
    /// The digit that a cell is filled with, as a set of one or none.
    [[nodiscard]] Mask filled(int cell) const noexcept { return bit(filled_[cell]) >> 1; }
    /// That digit, or else its marks.
    [[nodiscard]] Mask allowed(int cell) const noexcept { return digits(cell) | filled(cell); }
    [[nodiscard]] int empty_cells(int house) const noexcept { return empty_[house]; }
    [[nodiscard]] int empty_cells() const noexcept { return all_empty_; }
    /// How many of `size` groups from `first` have one mark.
    [[nodiscard]] int singles(int first, int size) const noexcept {
        Packed<Side> total = 0;
        for (const Packed<Side> marks : std::span(groups_).subspan(first, size)) {
            const auto lower = static_cast<Packed<Side>>(marks - 1);
            total += static_cast<Packed<Side>>((marks != 0) & ((marks & lower) == 0));
        }
        return static_cast<int>(total);
    }

    /// The digits of each cell of a house, and the places of each digit.
    [[nodiscard]] MasksOf<Side> digits_by_place(int house) const noexcept;
    [[nodiscard]] MasksOf<Side> places_by_digit(int house) const noexcept;
    /// A digit's places in each of the rows, columns or regions, of which `first` is the first.
    [[nodiscard]] MasksOf<Side> places_by_house(int first, int digit) const noexcept;

    [[nodiscard]] Cells cells_with(int digit) const noexcept;
    [[nodiscard]] Cells cells_with(int digit, int house) const noexcept {
        return layout_->cells_at(house, places(house, digit));
    }
    /// The cells that have from `fewest` to `most` marks.
    [[nodiscard]] Cells cells_sized(int fewest, int most = max_side) const noexcept;
    /// The digits of all the marks in these cells.
    [[nodiscard]] Mask digits_in(const Cells& cells) const noexcept;
    /// Those marks of these digits in these cells that are on the board.
    [[nodiscard]] MarksOf<Side> marks(const Cells& cells, Mask wanted = ~Mask{0}) const;

    void remove(int mark) noexcept {
        for (const auto& seat : layout_->seats(mark)) {
            groups_[seat.group] &= static_cast<Packed<Side>>(~seat.own);
        }
    }
    /// Fills the mark's cell, and removes the digit from its peers.
    void place(int mark) noexcept;

    friend bool operator==(const BoardOf&, const BoardOf&) = default;

private:
    const LayoutOf<Side>* layout_;
    Table<Packed<Side>, 4 * Side * Side> groups_;
    Table<std::uint8_t, Side * Side> filled_;
    Table<std::uint8_t, 3 * Side> empty_;
    int all_empty_ = 0;
};

using Board = BoardOf<any_side>;

}  // namespace gridwright::sudoku::logic
