#pragma once

#include "sudoku/logic/move.hpp"

namespace gridwright::sudoku::logic {

/// What has lost marks since a finder last found nothing. Any pattern that is new has a part in
/// that, so the finder need look at no other.
template <int Side>
class Changes {
public:
    /// Everything.
    Changes() = default;

    explicit Changes(const CellsOf<Side>& cells, Mask digits)
        : cells_(cells), digits_(digits), is_all_(false) {}

    /// What is gone after a move, which is about to be made.
    [[nodiscard]] static Changes by(const MoveOf<Side>& move, const BoardOf<Side>& board) noexcept {
        const LayoutOf<Side>& layout = board.layout();
        Changes changes({}, 0);
        if (move.placed != no_id) {
            const int cell = layout.cell_of(move.placed);
            changes = Changes(layout.peers(cell) & board.cells_with(layout.digit_of(move.placed)),
                              board.digits(cell));
            changes.cells_.insert(cell);
        }
        for (const int mark : move.removed) {
            changes.cells_.insert(layout.cell_of(mark));
            changes.digits_ |= bit(layout.digit_of(mark));
        }
        return changes;
    }

    void add(const Changes& more) noexcept {
        cells_ |= more.cells_;
        digits_ |= more.digits_;
    }

    [[nodiscard]] bool meet(const CellsOf<Side>& cells) const noexcept {
        return is_all_ || cells_.meets(cells);
    }
    [[nodiscard]] CellsOf<Side> among(const CellsOf<Side>& cells) const noexcept {
        return is_all_ ? cells : cells & cells_;
    }
    [[nodiscard]] Mask digits() const noexcept { return is_all_ ? ~Mask{0} : digits_; }

private:
    CellsOf<Side> cells_;
    Mask digits_ = 0;
    bool is_all_ = true;
};

}  // namespace gridwright::sudoku::logic
