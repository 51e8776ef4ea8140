// An almost locked set is some cells of a house with one candidate more than their number. If it
// lacks one of those digits it has all the others, so it is a strong link between any two.

#include <algorithm>
#include <optional>

#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// The sets of a board, smallest first, and the weak links between them.
class AlmostLockedSets {
public:
    explicit AlmostLockedSets(const Board& board) : board_(board) {
        for (int digit = 0; digit < layout_.side(); ++digit) {
            cells_with_.push_back(board.cells_with(digit));
        }
        const int largest = layout_.side() <= 9 ? 5 : 3;
        for (int size = 1; size <= largest; ++size) {
            for (const int house : layout_.scan_order()) {
                add_sets(house, size);
            }
        }
        for (int second = 0; second < std::ssize(sets_); ++second) {
            for (int first = 0; first < second; ++first) {
                if (const Mask digits = restricted(sets_[first], sets_[second]); digits != 0) {
                    sets_[first].links.push_back({second, digits});
                    sets_[second].links.push_back({first, digits});
                }
            }
        }
    }

    /// The chain of two sets, or of three, that has the fewest cells.
    std::optional<Move> best_chain(bool has_three) && {
        for (const Set& middle : sets_) {
            for (const WeakLink first : middle.links) {
                if (!has_three) {
                    offer({&sets_[first.set], &middle}, first.digits, 0);
                }
                for (const WeakLink last :
                     has_three ? std::span(middle.links) : std::span<const WeakLink>()) {
                    if (last.set > first.set &&
                        !sets_[first.set].cells.meets(sets_[last.set].cells)) {
                        offer({&sets_[first.set], &middle, &sets_[last.set]}, first.digits,
                              last.digits);
                    }
                }
            }
        }
        return std::move(best_);
    }

private:
    struct WeakLink {
        int set;
        /// Those that cannot be in both sets.
        Mask digits;
    };
    struct Set {
        CellSet cells;
        Mask digits;
        /// For each of its digits in turn, the other places of it that see all those in the set.
        std::vector<CellSet> seen = {};
        /// The digits for which there are any.
        Mask seeing = 0;
        std::vector<WeakLink> links = {};

        [[nodiscard]] const CellSet& victims(int digit) const {
            return seen[count(digits & (bit(digit) - 1))];
        }
    };

    void add_sets(int house, int size) {
        const Masks masks = board_.digits_by_place(house);
        any_choice(
            masks, {size + 1, size, sized(masks, 2, size + 1)}, [&](Mask places, Mask digits) {
                Set set = {layout_.cells_at(house, places), digits};
                if (layout_.house_with(set.cells) == house) {
                    for (const int digit : Each(digits)) {
                        set.seen.push_back(layout_.common_peers(set.cells & cells_with_[digit]) &
                                           cells_with_[digit]);
                        set.seeing |= set.seen.back().empty() ? 0 : bit(digit);
                    }
                    sets_.push_back(std::move(set));
                }
                return false;
            });
    }

    [[nodiscard]] Mask restricted(const Set& first, const Set& second) const {
        const Mask shared = first.seeing & second.seeing;
        if (shared == 0 || first.cells.meets(second.cells)) {
            return 0;
        }
        Mask digits = 0;
        for (const int digit : Each(shared)) {
            digits |= (second.cells & cells_with_[digit]).is_within(first.victims(digit))
                          ? bit(digit)
                          : 0;
        }
        return digits;
    }

    /// The links from the first set may use `ways_in`, and those to any third `ways_out`.
    void offer(std::initializer_list<const Set*> chain, Mask ways_in, Mask ways_out) {
        const Set& start = **chain.begin();
        const Set& end = **(chain.end() - 1);
        int size = 0;
        for (const Set* const set : chain) {
            size += count(set->digits);
        }
        for (const int digit : Each(size < best_size_ ? start.seeing & end.seeing : 0)) {
            const Mask in = ways_in & ~bit(digit);
            const Mask out = ways_out & ~bit(digit);
            const int first = lowest(is_single(out) ? in & ~out : in);
            const int second = ways_out == 0      ? digit
                               : first < max_side ? lowest(out & ~bit(first))
                                                  : first;
            if (std::max(first, second) < max_side &&
                start.victims(digit).meets(end.victims(digit))) {
                keep(chain, {digit, first, second, digit});
                best_size_ = size;
                return;
            }
        }
    }

    /// The chain enters each set by one of the digits, and leaves it by the next.
    void keep(std::initializer_list<const Set*> chain, const std::array<int, 4>& digits) {
        const Technique technique = chain.size() == 2 ? Technique::als_xz : Technique::als_xy_wing;
        const CellSet cleared =
            (*chain.begin())->victims(digits[0]) & (*(chain.end() - 1))->victims(digits[0]);
        best_ = {.technique = technique,
                 .rating = lowest_rating(technique),
                 .removed = board_.marks(cleared, bit(digits[0]))};
        for (int index = 0; const Set* const set : chain) {
            const auto node = [&](int digit) {
                return Node{set->cells & cells_with_[digit], digit};
            };
            best_->strong_links.push_back(
                {node(digits[index]), node(digits[index + 1]), no_id, set->cells});
            ++index;
        }
    }

    const Board& board_;
    const Layout& layout_ = board_.layout();
    std::vector<CellSet> cells_with_;
    std::vector<Set> sets_;
    std::optional<Move> best_;
    int best_size_ = 3 * max_side;
};

template <bool HasThree>
void find_set_chain(const Board& board, Sink& sink) {
    if (std::optional<Move> move = AlmostLockedSets(board).best_chain(HasThree)) {
        sink.add(std::move(*move));
    }
}

}  // namespace

constinit const Finder find_als_xz = find_set_chain<false>;
constinit const Finder find_als_xy_wing = find_set_chain<true>;

}  // namespace gridwright::sudoku::logic
