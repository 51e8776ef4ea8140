#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "gridwright/sudoku/digits.hpp"

namespace gridwright::sudoku {

/// Gives items different partners, by augmenting paths: as the cells of a house get digits.
template <class Mask>
class Matching {
public:
    /// Bit j of `links[i]` allows item i the partner j.
    explicit Matching(std::span<Mask> links) noexcept : links_(links) {}

    /// Returns false if the items so far cannot all have partners.
    bool add(int item) noexcept {
        tried_ = 0;
        return seat(item);
    }

    [[nodiscard]] int holder(int partner) const noexcept { return holder_[partner]; }

private:
    /// Finds `item` a free partner, or one whose holder can move.
    bool seat(int item) noexcept {
        const unsigned partners = links_[item];
        if (const unsigned free = partners & ~taken_; free != 0) {
            taken_ |= free & -free;
            holder_[std::countr_zero(free)] = item;
            return true;
        }
        while ((partners & ~tried_) != 0) {
            const int partner = std::countr_zero(partners & ~tried_);
            tried_ |= 1U << partner;
            if (seat(holder_[partner])) {
                holder_[partner] = item;
                return true;
            }
        }
        return false;
    }

    std::span<Mask> links_;
    std::array<int, max_side> holder_{};
    unsigned taken_ = 0;
    unsigned tried_ = 0;
};

}  // namespace gridwright::sudoku
