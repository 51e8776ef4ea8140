#pragma once

#include <memory>
#include <span>
#include <vector>

#include "gridwright/sudoku/rules.hpp"
#include "sudoku/logic/sizes.hpp"

// Digits count from 0 throughout the logic engine.
//
// A mark is a digit in a cell: side * cell + digit.
// A group is a set of marks of which exactly one is true: those of a cell (the first groups), or
// those of one digit in a house (cells + side * house + digit).
// A claim says that a mark is off (2 * mark) or on (2 * mark + 1).

namespace gridwright::sudoku::logic {

class Clues;

constexpr int off(int mark) noexcept {
    return 2 * mark;
}
constexpr int on(int mark) noexcept {
    return 2 * mark + 1;
}
constexpr int mark_of(int claim) noexcept {
    return claim >> 1;
}
constexpr bool is_on(int claim) noexcept {
    return (claim & 1) != 0;
}
constexpr int opposite(int claim) noexcept {
    return claim ^ 1;
}

/// Where a row or column meets a region.
struct Crossing {
    Id line;
    Id region;
    /// The shared cells, as places of the line.
    Mask places;
};

/// Rules as tables. Houses are numbered as in Geometry: rows, columns, regions, and then any
/// others.
template <int Side>
class LayoutOf {
    template <class Item, int Size>
    using Span = std::span<const Item, Side != any_side ? Size : std::dynamic_extent>;

public:
    using Cells = CellsOf<Side>;

    /// A mark's place in one of its groups.
    struct Seat {
        Id group;
        Packed<Side> own;
        /// The other places, less those whose marks also share an earlier group with it, so that
        /// each weak link is followed once.
        Packed<Side> weak;
    };

    explicit LayoutOf(const Rules& rules);

    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
    /// Null if the rules have nothing but houses.
    [[nodiscard]] const Clues* clues() const noexcept {
        return Side != any_side ? nullptr : clues_.get();
    }

    [[nodiscard]] int side() const noexcept { return Side != any_side ? Side : side_; }
    [[nodiscard]] int cell_count() const noexcept { return side() * side(); }
    [[nodiscard]] int mark_count() const noexcept { return side() * cell_count(); }
    [[nodiscard]] int house_count() const noexcept { return Side != any_side ? 3 * Side : houses_; }
    [[nodiscard]] int group_count() const noexcept { return group_of(house_count(), 0); }
    [[nodiscard]] Mask all_digits() const noexcept { return bit(side()) - 1; }

    [[nodiscard]] int mark_at(int cell, int digit) const noexcept { return side() * cell + digit; }
    [[nodiscard]] int cell_of(int mark) const noexcept { return mark / side(); }
    [[nodiscard]] int digit_of(int mark) const noexcept { return mark % side(); }

    [[nodiscard]] int group_of(int house, int digit) const noexcept {
        return cell_count() + side() * house + digit;
    }
    [[nodiscard]] bool is_cell(int group) const noexcept { return group < cell_count(); }
    [[nodiscard]] int house_of(int group) const noexcept { return group / side() - side(); }
    [[nodiscard]] int member(int group, int place) const noexcept {
        return members_[side() * group + place];
    }
    /// In its cell, and then in its houses.
    [[nodiscard]] Span<Seat, 4> seats(int mark) const noexcept {
        const int size = Side != any_side ? 4 : 1 + house_counts_[cell_of(mark)];
        return Span<Seat, 4>(&seats_[(1 + most_houses()) * mark], size);
    }

    [[nodiscard]] int row_of(int cell) const noexcept { return cell / side(); }
    [[nodiscard]] int column_of(int cell) const noexcept { return side() + cell % side(); }
    [[nodiscard]] bool is_row(int house) const noexcept { return house < side(); }
    [[nodiscard]] bool is_line(int house) const noexcept { return house < 2 * side(); }
    [[nodiscard]] bool is_region(int house) const noexcept {
        return !is_line(house) && house < 3 * side() && !crossings_.empty();
    }
    /// Region, row, column and any others: the order in which links and peers are followed.
    [[nodiscard]] Span<Id, 3> houses_of(int cell) const noexcept {
        const int size = Side != any_side ? 3 : house_counts_[cell];
        return Span<Id, 3>(&houses_at_[most_houses() * cell], size);
    }
    /// Regions, columns, rows and any others: the order in which singles and subsets are looked
    /// for.
    [[nodiscard]] std::span<const Id> scan_order() const noexcept { return scan_order_; }
    [[nodiscard]] int cell_at(int house, int place) const noexcept {
        return house_lists_[side() * house + place];
    }
    [[nodiscard]] const Cells& cells(int house) const noexcept { return house_cells_[house]; }
    [[nodiscard]] const Cells& all_cells() const noexcept { return all_cells_; }
    /// Those that no clue bears on, whose digits could therefore be swapped.
    [[nodiscard]] const Cells& free_cells() const noexcept { return free_cells_; }

    /// The cells that must differ from it.
    [[nodiscard]] const Cells& peers(int cell) const noexcept { return peers_[cell]; }
    /// The same, in the order of its houses.
    [[nodiscard]] std::span<const Id> peer_list(int cell) const noexcept {
        return peer_lists_[cell];
    }

    /// Those with columns by region, and then those with rows.
    [[nodiscard]] std::span<const Crossing> crossings() const noexcept { return crossings_; }
    /// Their indices by column, and then by row.
    [[nodiscard]] std::span<const Id> crossings_by_line() const noexcept { return by_line_; }

    [[nodiscard]] Cells cells_at(int house, Mask places) const noexcept;
    [[nodiscard]] Mask places_of(const Cells& cells, int house) const noexcept;
    [[nodiscard]] Cells cells_in(const HousesOf<Side>& houses) const noexcept;
    /// The houses from `first` on that `which` picks.
    [[nodiscard]] static HousesOf<Side> houses_from(int first, Mask which) noexcept;
    /// The first house that has all the cells, or `no_id`.
    [[nodiscard]] int house_with(const Cells& cells) const noexcept;
    /// The cells that see every one of these.
    [[nodiscard]] Cells common_peers(const Cells& cells) const noexcept;

private:
    static constexpr int cells_at_most = Side * Side;

    [[nodiscard]] int most_houses() const noexcept { return Side != any_side ? 3 : most_houses_; }
    void seat(int cell, int house);
    void add_crossings();

    Rules rules_;
    int side_;
    int houses_;
    int most_houses_;
    Table<Seat, 4 * Side * cells_at_most> seats_;
    Table<Id, 4 * Side * cells_at_most> members_;
    Table<Id, 3 * cells_at_most> houses_at_;
    Table<Id, cells_at_most> house_counts_;
    Table<Id, 3 * cells_at_most> house_lists_;
    Table<Cells, 3 * Side> house_cells_;
    Table<Cells, cells_at_most> peers_;
    std::vector<std::vector<Id>> peer_lists_;
    std::vector<Id> scan_order_;
    std::vector<Crossing> crossings_;
    std::vector<Id> by_line_;
    Cells all_cells_;
    Cells free_cells_;
    std::shared_ptr<const Clues> clues_;
};

using Layout = LayoutOf<any_side>;

[[nodiscard]] const LayoutOf<9>& classic_layout();

}  // namespace gridwright::sudoku::logic
