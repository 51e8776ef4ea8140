#include "sudoku/logic/layout.hpp"

#include <algorithm>
#include <numeric>

#include "sudoku/logic/clues.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku::logic {
namespace {

int most_houses_at_a_cell(const Geometry& geometry) {
    std::size_t most = 0;
    for (int cell = 0; cell < geometry.cell_count(); ++cell) {
        most = std::max(most, geometry.stated_houses_at(cell).size());
    }
    return static_cast<int>(most);
}

}  // namespace

template <int Side>
LayoutOf<Side>::LayoutOf(const Rules& rules)
    : rules_(rules),
      side_(rules.side()),
      houses_(Geometry::of(rules).stated_house_count()),
      most_houses_(most_houses_at_a_cell(Geometry::of(rules))),
      seats_(mark_count() * (1 + most_houses_)),
      members_(group_count() * side_),
      houses_at_(cell_count() * most_houses_),
      house_counts_(cell_count(), 0),
      house_lists_(houses_ * side_),
      house_cells_(houses_, Cells()),
      peers_(cell_count(), Cells()),
      peer_lists_(cell_count()),
      scan_order_(houses_) {
    const Geometry& geometry = Geometry::of(rules);
    for (int house = 0; house < houses_; ++house) {
        std::ranges::copy(geometry.houses()[house], &house_lists_[side_ * house]);
    }
    const int kinds = geometry.regions().empty() ? 2 : 3;
    for (int index = 0; index < houses_; ++index) {
        const int kind = index / side_;
        scan_order_[index] = id(kind < kinds ? (kinds - 1 - kind) * side_ + index % side_ : index);
    }
    for (int cell = 0; cell < cell_count(); ++cell) {
        all_cells_.insert(cell);
        peer_lists_[cell].reserve(std::size_t{3} * side_);
        for (int digit = 0; digit < side_; ++digit) {
            seats_[(1 + most_houses_) * mark_at(cell, digit)] = {
                id(cell), static_cast<Packed<Side>>(bit(digit)),
                static_cast<Packed<Side>>(all_digits() & ~bit(digit))};
            members_[mark_at(cell, digit)] = id(mark_at(cell, digit));
        }
        const std::span<const int> houses = geometry.stated_houses_at(cell);
        for (int index = 0; index < std::ssize(houses); ++index) {
            seat(cell, houses[kinds == 3 && index < 3 ? (index + 2) % 3 : index]);
        }
    }
    if (kinds == 3) {
        add_crossings();
    }
    free_cells_ = all_cells_;
    if constexpr (Side == any_side) {
        const std::vector<CellBits>& apart = geometry.primitives().apart;
        for (int cell = 0; cell < std::ssize(apart); ++cell) {
            apart[cell].for_each([&](int other) {
                if (!peers_[cell].contains(other)) {
                    peers_[cell].insert(other);
                    peer_lists_[cell].push_back(id(other));
                }
            });
        }
        if (!geometry.primitives().has_only_houses()) {
            clues_ = std::make_shared<const Clues>(*this);
            free_cells_ -= clues_->cells();
        }
    }
}

template <int Side>
void LayoutOf<Side>::seat(int cell, int house) {
    int own = 0;
    Mask weak = 0;
    for (int place = 0; place < side_; ++place) {
        if (const int other = cell_at(house, place); other == cell) {
            own = place;
        } else if (!peers_[cell].contains(other)) {
            weak |= bit(place);
            peers_[cell].insert(other);
            peer_lists_[cell].push_back(id(other));
        }
    }
    const int index = house_counts_[cell]++;
    houses_at_[most_houses_ * cell + index] = id(house);
    house_cells_[house].insert(cell);
    for (int digit = 0; digit < side_; ++digit) {
        const int group = group_of(house, digit);
        seats_[(1 + most_houses_) * mark_at(cell, digit) + 1 + index] = {
            id(group), static_cast<Packed<Side>>(bit(own)), static_cast<Packed<Side>>(weak)};
        members_[side_ * group + own] = id(mark_at(cell, digit));
    }
}

template <int Side>
void LayoutOf<Side>::add_crossings() {
    for (const int first_line : {side_, 0}) {
        for (int region = 2 * side_; region < 3 * side_; ++region) {
            for (int line = first_line; line < first_line + side_; ++line) {
                if (const Mask places = places_of(cells(region), line); places != 0) {
                    crossings_.push_back({id(line), id(region), places});
                }
            }
        }
    }
    by_line_.resize(crossings_.size());
    std::iota(by_line_.begin(), by_line_.end(), Id{0});
    std::ranges::sort(by_line_, {}, [&](int index) {
        return ((crossings_[index].line + side_) % (2 * side_) << 16) + index;
    });
}

template <int Side>
CellsOf<Side> LayoutOf<Side>::cells_at(int house, Mask places) const noexcept {
    Cells found;
    for (const int place : Each(places)) {
        found.insert(cell_at(house, place));
    }
    return found;
}

template <int Side>
Mask LayoutOf<Side>::places_of(const Cells& cells, int house) const noexcept {
    Mask places = 0;
    for (int place = 0; place < side(); ++place) {
        places |= cells.contains(cell_at(house, place)) ? bit(place) : 0;
    }
    return places;
}

template <int Side>
CellsOf<Side> LayoutOf<Side>::cells_in(const HousesOf<Side>& houses) const noexcept {
    Cells found;
    for (const int house : houses) {
        found |= cells(house);
    }
    return found;
}

template <int Side>
HousesOf<Side> LayoutOf<Side>::houses_from(int first, Mask which) noexcept {
    HousesOf<Side> houses;
    for (const int index : Each(which)) {
        houses.insert(first + index);
    }
    return houses;
}

template <int Side>
int LayoutOf<Side>::house_with(const Cells& cells) const noexcept {
    for (const int house : houses_of(cells.first())) {
        if (cells.is_within(house_cells_[house])) {
            return house;
        }
    }
    return no_id;
}

template <int Side>
CellsOf<Side> LayoutOf<Side>::common_peers(const Cells& cells) const noexcept {
    Cells common = all_cells_;
    for (const int cell : cells) {
        common &= peers(cell);
    }
    return common;
}

template class LayoutOf<9>;
template class LayoutOf<any_side>;

const LayoutOf<9>& classic_layout() {
    // Never destroyed, since a thread may still be rating while the program exits.
    static const auto& layout = *new LayoutOf<9>(Rules());
    return layout;
}

}  // namespace gridwright::sudoku::logic
