#pragma once

#include "sudoku/logic/sizes.hpp"

namespace gridwright::sudoku::logic {

/// The indices of the masks that have from `fewest`, at least 1, to `most` members.
template <int Side = any_side>
Mask sized(const MasksOf<Side>& masks, int fewest, int most) noexcept {
    Mask found = 0;
    for (int index = 0; index < largest_side<Side>; ++index) {
        const unsigned above_fewest = count<Side>(masks[index]) - fewest;
        found |= (above_fewest <= static_cast<unsigned>(most - fewest) ? 1U : 0U) << index;
    }
    return found;
}

/// A search for `left` more masks, from those `open`, whose union with `united` has `size` members.
struct Choice {
    int size;
    int left;
    Mask open;
    Mask united = 0;
    Mask chosen = 0;
};

/// Calls `visit(chosen, united)` for each way to complete the choice, by rising `chosen`, until it
/// returns true. Returns whether it did.
template <int Side = any_side>
bool any_choice(const MasksOf<Side>& masks, Choice choice, const auto& visit) {
    if (choice.left == 0) {
        return count<Side>(choice.united) == choice.size && visit(choice.chosen, choice.united);
    }
    if (count<Side>(choice.open) < choice.left) {
        return false;
    }
    for (const int last : Each(choice.open)) {
        const Mask united = choice.united | masks[last];
        const Mask lower = choice.open & (bit(last) - 1);
        const Mask chosen = choice.chosen | bit(last);
        if (count<Side>(united) <= choice.size && count<Side>(lower) >= choice.left - 1 &&
            any_choice<Side>(masks, {choice.size, choice.left - 1, lower, united, chosen}, visit)) {
            return true;
        }
    }
    return false;
}

/// As `any_choice`, unrolled for speed.
template <int Side, int Size, int Left>
bool any_rest_of_set(const MasksOf<Side>& masks, Mask open, Mask united, Mask chosen,
                     const auto& visit) {
    if constexpr (Left == 0) {
        return count<Side>(united) == Size && visit(chosen, united);
    } else {
        for (const int last : Each(Left > 1 ? open & (open - 1) : open)) {
            if (count<Side>(united | masks[last]) <= Size &&
                any_rest_of_set<Side, Size, Left - 1>(masks, open & (bit(last) - 1),
                                                      united | masks[last], chosen | bit(last),
                                                      visit)) {
                return true;
            }
        }
        return false;
    }
}

/// The same for `Size` masks of two members or more that have `Size` members between them.
template <int Size, int Side = any_side>
bool any_closed_set(const MasksOf<Side>& masks, const auto& visit) {
    const Mask open = sized<Side>(masks, 2, Size);
    return count<Side>(open) >= Size && any_rest_of_set<Side, Size, Size>(masks, open, 0, 0, visit);
}

/// The union of the masks that are not `chosen`.
Mask union_of_others(const auto& masks, Mask chosen) noexcept {
    Mask united = 0;
    for (int index = 0; const Mask mask : masks) {
        united |= (chosen >> index++ & 1) != 0 ? 0 : mask;
    }
    return united;
}

}  // namespace gridwright::sudoku::logic
