#include "core/format.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

constexpr bool has_two(CellSet cells) noexcept {
    return (cells & (cells - 1)) != 0;
}

/// Tries every filling of `Size` cells against the small cells that see them all.
template <int Size>
class Alignment {
public:
    Alignment(const Board& board, const std::array<int, Size>& cells, CellSet witnesses)
        : board_(board), cells_(cells), witnesses_(witnesses) {
        for (const int cell : Each(witnesses)) {
            witness_digits_[witness_count_++] = board.digits(cell);
        }
    }

    bool add_move(Technique technique, MoveSink& sink) {
        fill<0>(0);
        if (all_possible()) {
            return false;
        }
        Move move = {.technique = technique,
                     .rating = lowest_rating(technique),
                     .pattern = {.other_cells = witnesses_}};
        for (int index = 0; index < Size; ++index) {
            move.pattern.cells |= cell_bit(cells_[index]);
            move.removed |=
                board_.marks(cell_bit(cells_[index]), without(all_digits, possible_[index]));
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
            const bool sees = has(layout.peers[cells_[Index]], cells_[earlier]);
            open = without(open, sees ? chosen_[earlier] : 0);
        }
        for (int witness = 0; Index > 0 && witness < witness_count_; ++witness) {
            const Mask left = without(witness_digits_[witness], used);
            open = without(open, (left & (left - 1)) == 0 ? left : 0);
        }
        if constexpr (Index + 1 < Size) {
            for (const int digit : Each(open)) {
                chosen_[Index] = bit(digit);
                open = without(open, fill<Index + 1>(used | bit(digit)) ? 0 : bit(digit));
            }
        }
        possible_[Index] |= open;
        return open != 0;
    }

    const Board& board_;
    std::array<int, Size> cells_;
    CellSet witnesses_;
    std::array<Mask, 20> witness_digits_;
    int witness_count_ = 0;
    std::array<Mask, Size> chosen_{};
    std::array<Mask, Size> possible_{};
};

/// Calls `visit(first, second, witnesses)`, until it returns true, for the pairs of empty cells
/// that both see two of the `small` cells or more.
void search_pairs(const Board& board, CellSet small, const auto& visit) {
    std::array<int, cell_count> earlier;
    int earlier_count = 0;
    for (const int second : Each(board.cells_sized(2, 9))) {
        const CellSet seen = small & layout.peers[second];
        if (!has_two(seen)) {
            continue;
        }
        for (int index = 0; index < earlier_count; ++index) {
            const CellSet witnesses = seen & layout.peers[earlier[index]];
            if (has_two(witnesses) && visit(earlier[index], second, witnesses)) {
                return;
            }
        }
        earlier[earlier_count++] = second;
    }
}

/// The small cells, seen by either of a pair, that make a triple which no earlier pair has made.
CellSet new_thirds(CellSet small, int first, int second) {
    CellSet thirds =
        small & (layout.peers[first] | layout.peers[second]) & ~cell_bit(first) & ~cell_bit(second);
    const bool aligned = has(layout.peers[first], second);
    for (const int cell : {first, second}) {
        if (has(small, cell)) {
            thirds &= ~((cell_bit(cell) - 1) & (aligned ? all_cells : layout.peers[cell]));
        }
    }
    return thirds;
}

/// Tells why each way to fill the other cells of an alignment fails.
class Refutation {
public:
    Refutation(const Pattern& pattern, const Board& board, Reason& reason)
        : pattern_(pattern), board_(board), reason_(reason) {}

    /// `taken` are the cells that are filled, with the digits `used`; `how` names those after the
    /// first. `open` has the digits that are left to each cell.
    void add_cases(CellSet taken, Mask used, const std::string& how, const Board& open) {
        for (const int witness : Each(pattern_.other_cells)) {
            if (without(board_.digits(witness), used) == 0) {
                add_line(how, witness);
                return;
            }
        }
        const int cell = lowest(pattern_.cells & ~taken);
        if (open.digits(cell) == 0) {
            add_line(how, cell);
        }
        for (const int digit : Each(open.digits(cell))) {
            const std::string more =
                (how.empty() ? "" : how + " and ") + claim_text(on(mark_at(cell, digit)));
            add_cases(taken | cell_bit(cell), used | bit(digit), more,
                      after(open, mark_at(cell, digit)));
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
                         cell_text(emptied), digits_text(board_.digits(emptied), "or"));
        reason_.premises |= board_.marks(cell_bit(emptied), all_digits);
    }

    const Pattern& pattern_;
    const Board& board_;
    Reason& reason_;
};

}  // namespace

void find_aligned_pair(const Board& board, MoveSink& sink) {
    search_pairs(board, board.cells_sized(2, 2), [&](int first, int second, CellSet witnesses) {
        return Alignment<2>(board, {first, second}, witnesses)
            .add_move(Technique::aligned_pair, sink);
    });
}

void find_aligned_triple(const Board& board, MoveSink& sink) {
    const CellSet small = board.cells_sized(2, 3);
    search_pairs(board, small, [&](int first, int second, CellSet witnesses) {
        CellSet once = 0;
        CellSet twice = 0;
        for (const int witness : Each(witnesses)) {
            twice |= once & layout.peers[witness];
            once |= layout.peers[witness];
        }
        CellSet thirds = twice & new_thirds(small, first, second);
        for (int index = 0; thirds != 0; ++index) {
            const int third = layout.peer_lists[index < 20 ? first : second][index % 20];
            if (has(thirds, third) &&
                Alignment<3>(board, {first, second, third}, witnesses & layout.peers[third])
                    .add_move(Technique::aligned_triple, sink)) {
                return true;
            }
            thirds &= ~cell_bit(third);
        }
        return false;
    });
}

Reason tell_alignment(const Situation& at) {
    const Move& move = at.move;
    const Board& board = at.board;
    const Pattern& pattern = move.pattern;
    Reason reason = {"Try the ways to fill " + cells_text(pattern.cells) + " together.",
                     board.marks(pattern.cells, all_digits)};
    move.removed.for_each([&](int mark) {
        const CellSet own = cell_bit(cell_of(mark));
        const Board open = Refutation::after(board, mark);
        std::vector<std::string> choices;
        for (const int cell : Each(pattern.cells & ~own)) {
            choices.push_back(cell_text(cell) + " can only be " +
                              digits_text(open.digits(cell), "or"));
        }
        reason.text += core::format("\nSuppose that {}. Then {}.", claim_text(on(mark)),
                                    listed(choices, "while"));
        Refutation(pattern, board, reason).add_cases(own, bit(digit_of(mark)), "", open);
    });
    reason.text += "\nEvery way fails.";
    return reason;
}

}  // namespace gridwright::sudoku::logic
