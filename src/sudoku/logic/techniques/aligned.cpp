#include <algorithm>

#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Tries every filling of `Size` cells against the small cells that see them all.
template <int Side, int Size>
class Alignment {
public:
    Alignment(const BoardOf<Side>& board, const std::array<int, Size>& cells,
              const CellsOf<Side>& witnesses)
        : board_(board), cells_(cells), witnesses_(witnesses) {
        Mask digits = 0;
        for (const int cell : cells) {
            digits |= board.digits(cell);
        }
        // No filling can use up a witness that has some other digit.
        for (const int cell : witnesses) {
            witness_digits_[witness_count_] = board.digits(cell);
            witness_count_ += (board.digits(cell) & ~digits) == 0 ? 1 : 0;
        }
    }

    bool removes_something() {
        if (witness_count_ > 0) {
            fill<0>(0);
        }
        return witness_count_ > 0 && !all_possible();
    }

    bool add_move(Technique technique, SinkOf<Side>& sink) {
        if (!removes_something()) {
            return false;
        }
        MoveOf<Side> move = {.technique = technique,
                             .rating = lowest_rating(technique),
                             .pattern = {.other_cells = witnesses_}};
        for (int index = 0; index < Size; ++index) {
            move.pattern.cells.insert(cells_[index]);
            move.removed |= board_.marks(CellsOf<Side>::of({cells_[index]}), ~possible_[index]);
        }
        return sink.add(std::move(move));
    }

private:
    [[nodiscard]] bool all_possible() const {
        for (int index = 0; index < Size; ++index) {
            if (possible_[index] != board_.digits(cells_[index])) {
                return false;
            }
        }
        return true;
    }

    /// Returns whether the cells from `Index` on can be filled, when the earlier ones hold `used`.
    template <int Index>
    bool fill(Mask used) {
        Mask open = board_.digits(cells_[Index]);
        for (int earlier = 0; earlier < Index; ++earlier) {
            const bool sees = board_.layout().peers(cells_[Index]).contains(cells_[earlier]);
            open &= ~(sees ? chosen_[earlier] : 0);
        }
        for (int witness = 0; Index > 0 && witness < witness_count_; ++witness) {
            const Mask left = witness_digits_[witness] & ~used;
            open &= ~((left & (left - 1)) == 0 ? left : 0);
        }
        if constexpr (Index + 1 < Size) {
            for (const int digit : Each(open)) {
                chosen_[Index] = bit(digit);
                open &= ~(fill<Index + 1>(used | bit(digit)) ? 0 : bit(digit));
            }
        }
        possible_[Index] |= open;
        return open != 0;
    }

    const BoardOf<Side>& board_;
    std::array<int, Size> cells_;
    CellsOf<Side> witnesses_;
    std::array<Mask, largest_side<Side> * largest_side<Side>> witness_digits_;
    int witness_count_ = 0;
    std::array<Mask, Size> chosen_{};
    std::array<Mask, Size> possible_{};
};

/// The cells that see two or more of these.
template <int Side>
CellsOf<Side> seeing_two(const LayoutOf<Side>& layout, const CellsOf<Side>& cells) {
    CellsOf<Side> once;
    CellsOf<Side> twice;
    for (const int cell : cells) {
        twice |= once & layout.peers(cell);
        once |= layout.peers(cell);
    }
    return twice;
}

/// Calls `visit(first, second, witnesses)`, until it returns true, for the pairs of empty cells
/// that both see two of the `small` cells or more.
template <int Side>
void search_pairs(const BoardOf<Side>& board, const CellsOf<Side>& small, const auto& visit) {
    const LayoutOf<Side>& layout = board.layout();
    const CellsOf<Side> empty = board.cells_sized(2) & seeing_two(layout, small);
    for (const int second : empty) {
        const CellsOf<Side> seen = small & layout.peers(second);
        for (const int first : (empty & seeing_two(layout, seen)).below(second)) {
            if (visit(first, second, seen & layout.peers(first))) {
                return;
            }
        }
    }
}

/// The small cells, seen by either of a pair, that make a triple which no earlier pair has made.
template <int Side>
CellsOf<Side> new_thirds(const LayoutOf<Side>& layout, const CellsOf<Side>& small, int first,
                         int second) {
    CellsOf<Side> thirds =
        (small & (layout.peers(first) | layout.peers(second))).but(first).but(second);
    const bool aligned = layout.peers(first).contains(second);
    for (const int cell : {first, second}) {
        if (small.contains(cell)) {
            thirds -= (aligned ? layout.all_cells() : layout.peers(cell)).below(cell);
        }
    }
    return thirds;
}

template <int Side>
bool is_new(const Changes<Side>& changes, int first, int second, const CellsOf<Side>& witnesses) {
    return changes.meet(witnesses | CellsOf<Side>::of({first, second}));
}

template <int Side>
void find_pair_exclusion(const BoardOf<Side>& board, SinkOf<Side>& sink) {
    search_pairs(board, board.cells_sized(2, 2), [&](int first, int second, const auto& witnesses) {
        return is_new(sink.changes, first, second, witnesses) &&
               Alignment<Side, 2>(board, {first, second}, witnesses)
                   .add_move(Technique::aligned_pair, sink);
    });
}

template <int Side>
void find_triple_exclusion(const BoardOf<Side>& board, SinkOf<Side>& sink) {
    const LayoutOf<Side>& layout = board.layout();
    const CellsOf<Side> small = board.cells_sized(2, 3);
    search_pairs(board, small, [&](int first, int second, const CellsOf<Side>& witnesses) {
        CellsOf<Side> tried = new_thirds(layout, small, first, second);
        tried = is_new(sink.changes, first, second, witnesses) ? tried : sink.changes.among(tried);
        const auto with = [&](int third) {
            return Alignment<Side, 3>(board, {first, second, third},
                                      witnesses & layout.peers(third));
        };
        // Few pairs have a move, and only then does the order of the third cells matter.
        CellsOf<Side> thirds;
        for (const int third : tried.empty() ? tried : tried& seeing_two(layout, witnesses)) {
            if (with(third).removes_something()) {
                thirds.insert(third);
            }
        }
        const auto is_taken = [&](int third) {
            return thirds.contains(third) && with(third).add_move(Technique::aligned_triple, sink);
        };
        return !thirds.empty() && (std::ranges::any_of(layout.peer_list(first), is_taken) ||
                                   std::ranges::any_of(layout.peer_list(second), is_taken));
    });
}

/// Tells why each way to fill the other cells of an alignment fails.
class Refutation {
public:
    Refutation(const Pattern& pattern, const Board& board, const Words& say, Reason& reason)
        : pattern_(pattern), board_(board), say_(say), reason_(reason) {}

    /// The cells that are not `left` are filled, with the digits `used`; `how` names those after
    /// the first. `open` has the digits that are left to each cell.
    void add_cases(const CellSet& left, Mask used, const std::string& how, const Board& open) {
        for (const int witness : pattern_.other_cells) {
            if ((board_.digits(witness) & ~used) == 0) {
                add_line(how, witness);
                return;
            }
        }
        const int cell = left.first();
        if (open.digits(cell) == 0) {
            add_line(how, cell);
        }
        for (const int digit : Each(open.digits(cell))) {
            const int mark = board_.layout().mark_at(cell, digit);
            add_cases(left.but(cell), used | bit(digit),
                      (how.empty() ? "" : how + " and ") + say_.claim(on(mark)), after(open, mark));
        }
    }

    static Board after(Board board, int mark) {
        board.place(mark);
        return board;
    }

private:
    void add_line(const std::string& how, int emptied) {
        reason_.text +=
            core::format("\n  If {}, nothing is left for {}, which can only be {}.", how,
                         say_.cell(emptied), say_.digits(board_.digits(emptied), "or"));
        reason_.premises |= board_.marks(CellSet::of({emptied}));
    }

    const Pattern& pattern_;
    const Board& board_;
    const Words& say_;
    Reason& reason_;
};

}  // namespace

constinit const Finder find_aligned_pair = [](const auto& board, auto& sink) {
    find_pair_exclusion(board, sink);
};
constinit const Finder find_aligned_triple = [](const auto& board, auto& sink) {
    find_triple_exclusion(board, sink);
};

Reason tell_alignment(const Move& move, const Board& board, const Words& say) {
    const Pattern& pattern = move.pattern;
    Reason reason = {core::format("Try the ways to fill {} together.", say.cells(pattern.cells)),
                     board.marks(pattern.cells)};
    for (const int mark : move.removed) {
        const CellSet others = pattern.cells.but(board.layout().cell_of(mark));
        const Board open = Refutation::after(board, mark);
        std::vector<std::string> choices;
        for (const int cell : others) {
            choices.push_back(say.cell(cell) + " can only be " +
                              say.digits(open.digits(cell), "or"));
        }
        reason.text += core::format("\nSuppose that {}. Then {}.", say.claim(on(mark)),
                                    listed(choices, "while"));
        Refutation(pattern, board, say, reason)
            .add_cases(others, bit(board.layout().digit_of(mark)), "", open);
    }
    reason.text += "\nEvery way fails.";
    return reason;
}

}  // namespace gridwright::sudoku::logic
