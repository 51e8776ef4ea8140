#include <optional>

#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Keeps the cheapest way out of all the loops that it is shown.
template <int Side>
class LoopEscapes {
public:
    explicit LoopEscapes(const BoardOf<Side>& board) : board_(board) {}

    void examine(const CellsOf<Side>& cells, Mask pair) {
        loop_ = {.cells = cells, .digits = pair};
        for (const int cell : cells) {
            if (board_.digits(cell) != pair) {
                loop_.other_cells.insert(cell);
                loop_.other_digits |= board_.digits(cell) & ~pair;
            }
        }
        const int roof_size = loop_.other_cells.size();
        if (roof_size == 1) {
            offer(Escape::one_cell, 0, board_.marks(loop_.other_cells, pair), {});
        } else if (count(loop_.other_digits) == 1) {
            offer(Escape::one_digit, 0,
                  board_.marks(layout_.common_peers(loop_.other_cells), loop_.other_digits), {});
        }
        if (roof_size == 2) {
            examine_roof();
        }
    }

    std::optional<MoveOf<Side>> take() { return std::move(best_); }

private:
    /// The roof is the two cells that have other digits.
    void examine_roof() {
        const int extras = count(loop_.other_digits);
        for (int size = extras; extras >= 2 && size <= 4; ++size) {
            for_each_roof_house([&](int house) {
                offer_naked_sets(house, size);
                offer_hidden_sets(house, size);
            });
        }
        for (const int digit : Each(loop_.digits)) {
            for_each_roof_house([&](int house) {
                if (count(board_.places(house, digit)) == 2) {
                    offer(Escape::locked_digit, 0,
                          board_.marks(loop_.other_cells, loop_.digits & ~bit(digit)),
                          {.houses = HousesOf<Side>::of({house}), .digits = bit(digit)});
                }
            });
        }
    }

    void for_each_roof_house(const auto& visit) const {
        for (const int house : layout_.houses_of(loop_.other_cells.first())) {
            if (loop_.other_cells.is_within(layout_.cells(house))) {
                visit(house);
            }
        }
    }

    void offer_naked_sets(int house, int size) {
        if (board_.empty_cells(house) < 2 * size) {
            return;
        }
        Mask in_both = loop_.other_digits;
        for (const int cell : loop_.other_cells) {
            in_both &= board_.digits(cell);
        }
        const MasksOf<Side> masks = board_.digits_by_place(house);
        const Mask open =
            sized<Side>(masks, 2, size) & ~layout_.places_of(loop_.other_cells, house);
        any_choice<Side>(masks, {size, size - 1, open, in_both}, [&](Mask places, Mask digits) {
            const CellsOf<Side> cells = layout_.cells_at(house, places);
            if ((loop_.other_digits & ~digits) == 0) {
                offer(Escape::naked_set, size - 1,
                      board_.marks(layout_.cells(house) - cells - loop_.cells, digits),
                      {.cells = cells, .houses = HousesOf<Side>::of({house}), .digits = digits});
            }
            return false;
        });
    }

    void offer_hidden_sets(int house, int size) {
        if (board_.empty_cells(house) <= 2 * size) {
            return;
        }
        const MasksOf<Side> masks = board_.places_by_digit(house);
        const Mask open = sized<Side>(masks, 1, size) & ~(loop_.digits | loop_.other_digits);
        const Mask of_pair = union_of_others(masks, ~loop_.digits);
        // The two cells of the roof count as one, so there is a place more than there are digits.
        const Choice choice = {size + 1, size - 2, open, of_pair, loop_.digits};
        any_choice<Side>(masks, choice, [&](Mask digits, Mask places) {
            const CellsOf<Side> cells = layout_.cells_at(house, places) - loop_.cells;
            offer(Escape::hidden_set, size - 2, board_.marks(cells, ~digits),
                  {.cells = cells, .houses = HousesOf<Side>::of({house}), .digits = digits});
            return false;
        });
    }

    void offer(Escape escape, int surcharge, const MarksOf<Side>& removed,
               const PatternOf<Side>& set) {
        const int length = loop_.cells.size();
        const int rating = (length >= 10 ? 50 : 43 + length / 2) + surcharge;
        const auto rank = [](int its_rating, Escape its_escape) {
            return std::pair(its_rating,
                             its_escape == Escape::hidden_set ? Escape::naked_set : its_escape);
        };
        if (!removed.empty() &&
            (!best_ || rank(rating, escape) < rank(best_->rating, best_->escape))) {
            best_ = {
                .technique = length == 4 ? Technique::unique_rectangle : Technique::unique_loop,
                .rating = rating,
                .removed = removed,
                .pattern = loop_,
                .escape = escape,
                .set = set};
        }
    }

    const BoardOf<Side>& board_;
    const LayoutOf<Side>& layout_ = board_.layout();
    PatternOf<Side> loop_;
    std::optional<MoveOf<Side>> best_;
};

/// Walks the loops through a cell that has two marks.
template <int Side>
class LoopSearch {
public:
    LoopSearch(const BoardOf<Side>& board, int start, LoopEscapes<Side>& escapes)
        : board_(board), start_(start), pair_(board.digits(start)), escapes_(escapes) {}

    /// A loop has at most two cells with other digits, unless those have just one more each.
    void run(const CellsOf<Side>& with_both, const CellsOf<Side>& pairs,
             const CellsOf<Side>& triples) {
        usable_ = with_both & layout_.free_cells();
        if (!(usable_ & pairs).has_several()) {
            usable_ &= pairs | triples;
        }
        if (usable_.size() >= 4 && usable_.contains(start_)) {
            extend({}, start_, -1);
        }
    }

private:
    struct Path {
        CellsOf<Side> cells = {};
        /// Cells take the two digits in turn. These are the houses of those that take the same as
        /// the next cell, and of the others.
        HousesOf<Side> alike = {};
        HousesOf<Side> unlike = {};
        int roof_size = 0;
        Mask extras = 0;
    };

    [[nodiscard]] Mask places_in(int house) const noexcept {
        return board_.places(house, lowest(pair_)) & board_.places(house, highest(pair_));
    }

    void extend(Path path, int cell, int entered_by) {
        const auto own = layout_.houses_of(cell);
        HousesOf<Side> touched;
        for (const int house : own) {
            if (is_single(places_in(house))) {
                return;  // a loop needs a second cell in each house
            }
            touched.insert(house);
        }
        if (path.alike.meets(touched)) {
            return;
        }
        path.cells.insert(cell);
        path.alike = std::exchange(path.unlike, path.alike | touched);
        path.roof_size += board_.digits(cell) != pair_ ? 1 : 0;
        if (path.alike == path.unlike) {
            escapes_.examine(path.cells, pair_);
            return;
        }
        // In a large grid the paths are too many to follow far.
        const bool may_grow = layout_.side() <= 9 || path.cells.size() < 6;
        for (const int house : own) {
            if (house != entered_by && may_grow) {
                branch(path, house);
            }
        }
    }

    /// The extras of a cell that was tried stay in `path` for the cells after it. That misses a few
    /// loops with three roof cells or more, as the published ratings do.
    void branch(Path& path, int house) {
        for (const int place : Each(places_in(house))) {
            const int next = layout_.cell_at(house, place);
            if (path.cells.contains(next)) {
                continue;
            }
            path.extras |= board_.digits(next) & ~pair_;
            if (usable_.contains(next) &&
                (board_.digits(next) == pair_ || is_single(path.extras) || path.roof_size < 2)) {
                extend(path, next, house);
            }
        }
    }

    const BoardOf<Side>& board_;
    const LayoutOf<Side>& layout_ = board_.layout();
    int start_;
    Mask pair_;
    CellsOf<Side> usable_;
    LoopEscapes<Side>& escapes_;
};

}  // namespace

constinit const Finder find_unique_loop = [](const auto& board, auto& sink) {
    LoopEscapes escapes(board);
    const auto pairs = board.cells_sized(2, 2);
    const auto triples = board.cells_sized(3, 3);
    for (const int start : pairs) {
        const Mask pair = board.digits(start);
        LoopSearch(board, start, escapes)
            .run(board.cells_with(lowest(pair)) & board.cells_with(highest(pair)), pairs, triples);
    }
    if (auto best = escapes.take()) {
        sink.add(std::move(*best));
    }
};

}  // namespace gridwright::sudoku::logic
