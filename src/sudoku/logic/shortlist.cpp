#include "sudoku/logic/shortlist.hpp"

#include <algorithm>

namespace gridwright::sudoku::logic {

template <int Side>
Shortlist<Side>::Shortlist(const BoardOf<Side>& board, bool for_each_mark)
    : board_(board),
      for_each_mark_(for_each_mark),
      bars_(for_each_mark ? board.layout().mark_count() : 0, best_) {}

template <int Side>
Rank Shortlist<Side>::bar(const MarksOf<Side>& removed) const noexcept {
    if (!for_each_mark_) {
        return best_;
    }
    Rank worst = 0;
    for (const int mark : removed) {
        worst = std::max(worst, bars_[mark]);
    }
    return worst;
}

template <int Side>
MarksOf<Side> Shortlist<Side>::removed_by(int conclusion) const {
    const int mark = mark_of(conclusion);
    const Mask own = bit(board_.layout().digit_of(mark));
    return board_.marks(CellsOf<Side>::of({board_.layout().cell_of(mark)}),
                        is_on(conclusion) ? ~own : own);
}

template <int Side>
void Shortlist<Side>::add(Rank rank, MoveOf<Side> move) {
    if (const int conclusion = move.chain.conclusion; conclusion != no_id) {
        move.removed = removed_by(conclusion);
        move.placed = is_on(conclusion) ? mark_of(conclusion) : no_id;
    }
    if (for_each_mark_) {
        for (const int mark : move.removed) {
            bars_[mark] = std::min(bars_[mark], rank);
        }
    } else {
        best_ = rank;
        moves_.clear();
        ranks_.clear();
    }
    ranks_.emplace_back(rank, moves_.size());
    moves_.push_back(std::move(move));
}

template <int Side>
std::vector<MoveOf<Side>> Shortlist<Side>::take() {
    std::ranges::sort(ranks_);
    std::vector<MoveOf<Side>> winners;
    MarksOf<Side> removed;
    for (const auto& [rank, index] : ranks_) {
        if (!moves_[index].removed.is_within(removed)) {
            removed |= moves_[index].removed;
            winners.push_back(std::move(moves_[index]));
        }
    }
    return winners;
}

template class Shortlist<9>;
template class Shortlist<any_side>;

}  // namespace gridwright::sudoku::logic
