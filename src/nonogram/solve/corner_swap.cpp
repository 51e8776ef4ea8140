#include "nonogram/solve/corner_swap.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridwright::nonogram {
namespace {

class Swapper {
public:
    Swapper(const Network& region, Filling& solution)
        : region_(&region), cells_(&solution), seats_(seats_of(region)) {}

    /// Tries each rectangle in which this coloured cell goes to another place in both its strips.
    bool move(CellId cell, core::Pacer& pacer) {
        list_places(cell, Axis::row);
        if (places_[0].empty()) {
            return false;
        }
        list_places(cell, Axis::column);
        for (const CellId beside : places_[0]) {
            for (const CellId below : places_[1]) {
                if (pacer.passed(strip_of(below, Axis::row).length)) {
                    return false;
                }
                if (const CellId far = crossing(below, beside); far != 0 &&
                                                                (*cells_)[far] == (*cells_)[cell] &&
                                                                swap(cell, beside, below, far)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    [[nodiscard]] const Strip& strip_of(CellId cell, Axis axis) const noexcept {
        return region_->strips[seats_[cell][static_cast<int>(axis)].strip];
    }

    /// The open, empty cells that could take its colour: for a run of one those on either side, and
    /// for the end of a longer run the one past the other end.
    void list_places(CellId cell, Axis axis) {
        const std::span<const CellId> line = region_->cells_of(strip_of(cell, axis));
        const Value value = (*cells_)[cell];
        const auto holds = [&](int position, Value wanted) {
            return position >= 0 && position < std::ssize(line) &&
                   (*cells_)[line[position]] == wanted;
        };
        const auto from = static_cast<int>(seats_[cell][static_cast<int>(axis)].position);
        std::vector<CellId>& places = places_[static_cast<int>(axis)];
        places.clear();
        for (const int step : {-1, 1}) {
            if (holds(from - step, value)) {
                continue;
            }
            int to = from + step;
            while (holds(to, value)) {
                to += step;
            }
            for (const bool alone = to == from + step; holds(to, 0); to += step) {
                if (!holds(to + step, value)) {
                    places.push_back(line[to]);
                }
                if (!alone) {
                    break;
                }
            }
        }
        std::erase_if(places, [&](CellId place) { return region_->is_constant(place); });
    }

    /// The open cell in the row of one cell and the column of another; 0 if there is none.
    [[nodiscard]] CellId crossing(CellId in_row, CellId in_column) const noexcept {
        for (const CellId cell : region_->cells_of(strip_of(in_row, Axis::row))) {
            if (!region_->is_constant(cell) &&
                seats_[cell][1].strip == seats_[in_column][1].strip) {
                return cell;
            }
        }
        return 0;
    }

    /// Keeps the change if all four strips still match.
    bool swap(CellId cell, CellId beside, CellId below, CellId far) noexcept {
        Filling& cells = *cells_;
        const auto exchange = [&] {
            std::swap(cells[cell], cells[beside]);
            std::swap(cells[far], cells[below]);
        };
        const auto fits = [&](CellId corner) {
            const auto value_of = [&](CellId id) { return cells[id]; };
            return region_->matches(strip_of(corner, Axis::row), value_of) &&
                   region_->matches(strip_of(corner, Axis::column), value_of);
        };
        const auto may_hold = [&](CellId id) {
            return (region_->values[id] & only(cells[id])) != 0;
        };
        exchange();
        if (fits(far) && fits(cell) &&
            std::ranges::all_of(std::array{cell, beside, below, far}, may_hold)) {
            return true;
        }
        exchange();
        return false;
    }

    const Network* region_;
    Filling* cells_;
    std::vector<Seats> seats_;
    std::array<std::vector<CellId>, 2> places_;
};

}  // namespace

std::optional<Filling> swap_corners(const Network& region, Filling solution,
                                    const core::Deadline& deadline) {
    Swapper swapper(region, solution);
    core::Pacer pacer(deadline);
    for (const CellId cell : region.open_cells()) {
        if (pacer.passed(1)) {
            break;
        }
        if (solution[cell] != 0 && swapper.move(cell, pacer)) {
            return solution;
        }
    }
    return std::nullopt;
}

}  // namespace gridwright::nonogram
