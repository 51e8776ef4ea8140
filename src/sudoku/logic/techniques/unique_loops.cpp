#include <optional>

#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Keeps the cheapest way out of all the loops that it is shown.
class LoopEscapes {
public:
    explicit LoopEscapes(const Board& board) : board_(board) {}

    void examine(CellSet cells, Mask pair) {
        loop_ = {.cells = cells, .digits = pair};
        for (const int cell : Each(cells)) {
            if (board_.digits(cell) != pair) {
                loop_.other_cells |= cell_bit(cell);
                loop_.other_digits |= without(board_.digits(cell), pair);
            }
        }
        const int roof_size = size_of(loop_.other_cells);
        if (roof_size == 1) {
            offer(Escape::one_cell, 0, board_.marks(loop_.other_cells, pair), {});
        } else if (count(loop_.other_digits) == 1) {
            offer(Escape::one_digit, 0,
                  board_.marks(common_peers(loop_.other_cells), loop_.other_digits), {});
        }
        if (roof_size == 2) {
            examine_roof();
        }
    }

    std::optional<Move> take() { return std::move(best_); }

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
                          board_.marks(loop_.other_cells, without(loop_.digits, bit(digit))),
                          {.houses = house_bit(house), .digits = bit(digit)});
                }
            });
        }
    }

    void for_each_roof_house(const auto& visit) const {
        for (const int house : houses_of(lowest(loop_.other_cells))) {
            if ((loop_.other_cells & ~layout.house_cells[house]) == 0) {
                visit(house);
            }
        }
    }

    void offer_naked_sets(int house, int size) {
        if (board_.empty_cells(house) < 2 * size) {
            return;
        }
        Mask in_both = loop_.other_digits;
        for (const int cell : Each(loop_.other_cells)) {
            in_both &= board_.digits(cell);
        }
        const NineMasks masks = board_.digits_by_place(house);
        const Mask open = without(sized(masks, 2, size), places_of(loop_.other_cells, house));
        any_choice(masks, {size, size - 1, open, in_both}, [&](Mask places, Mask digits) {
            const CellSet cells = cells_at(house, places);
            if (without(loop_.other_digits, digits) == 0) {
                offer(Escape::naked_set, size - 1,
                      board_.marks(layout.house_cells[house] & ~cells & ~loop_.cells, digits),
                      {.cells = cells, .houses = house_bit(house), .digits = digits});
            }
            return false;
        });
    }

    void offer_hidden_sets(int house, int size) {
        if (board_.empty_cells(house) <= 2 * size) {
            return;
        }
        const NineMasks masks = board_.places_by_digit(house);
        const Mask open = without(sized(masks, 1, size), loop_.digits | loop_.other_digits);
        const Mask of_pair = union_of_others(masks, without(all_digits, loop_.digits));
        // The two cells of the roof count as one, so there is a place more than there are digits.
        const Choice choice = {size + 1, size - 2, open, of_pair, loop_.digits};
        any_choice(masks, choice, [&](Mask digits, Mask places) {
            const CellSet cells = cells_at(house, places) & ~loop_.cells;
            offer(Escape::hidden_set, size - 2, board_.marks(cells, without(all_digits, digits)),
                  {.cells = cells, .houses = house_bit(house), .digits = digits});
            return false;
        });
    }

    void offer(Escape escape, int surcharge, const MarkSet& removed, const Pattern& set) {
        const int length = size_of(loop_.cells);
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

    const Board& board_;
    Pattern loop_;
    std::optional<Move> best_;
};

/// Walks the loops through a cell that has two marks.
class LoopSearch {
public:
    LoopSearch(const Board& board, int start, LoopEscapes& escapes)
        : board_(board), start_(start), pair_(board.digits(start)), escapes_(escapes) {}

    void run() { extend({}, start_, -1); }

private:
    struct Path {
        CellSet cells = 0;
        /// Cells take the two digits in turn. These are the houses of those that take the same as
        /// the next cell, and of the others.
        HouseSet alike = 0;
        HouseSet unlike = 0;
        int roof_size = 0;
        Mask extras = 0;
    };

    void extend(Path path, int cell, int entered_by) {
        const std::array<int, 3> own = houses_of(cell);
        const HouseSet touched = house_bit(own[0]) | house_bit(own[1]) | house_bit(own[2]);
        if ((path.alike & touched) != 0) {
            return;
        }
        path.cells |= cell_bit(cell);
        path.alike = std::exchange(path.unlike, path.alike | touched);
        path.roof_size += board_.digits(cell) != pair_ ? 1 : 0;
        if (path.alike == path.unlike) {
            escapes_.examine(path.cells, pair_);
            return;
        }
        for (const int house : own) {
            if (house != entered_by) {
                branch(path, house);
            }
        }
    }

    /// The extras of a cell that was tried stay in `path` for the cells after it. That misses a few
    /// loops with three roof cells or more, as the published ratings do.
    void branch(Path& path, int house) {
        const Mask places =
            board_.places(house, lowest(pair_)) & board_.places(house, lowest(pair_ & (pair_ - 1)));
        for (const int place : Each(places)) {
            const int next = houses[house][place];
            if (has(path.cells, next)) {
                continue;
            }
            path.extras |= without(board_.digits(next), pair_);
            if (board_.digits(next) == pair_ || count(path.extras) == 1 || path.roof_size < 2) {
                extend(path, next, house);
            }
        }
    }

    const Board& board_;
    int start_;
    Mask pair_;
    LoopEscapes& escapes_;
};

}  // namespace

void find_unique_loop(const Board& board, MoveSink& sink) {
    LoopEscapes escapes(board);
    for (const int start : Each(board.cells_sized(2, 2))) {
        LoopSearch(board, start, escapes).run();
    }
    if (std::optional<Move> best = escapes.take()) {
        sink.add(std::move(*best));
    }
}

}  // namespace gridwright::sudoku::logic
