#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "sudoku/logic/move.hpp"

namespace gridwright::sudoku::logic {

/// A chain's place among the others; the lowest is taken.
using Rank = std::uint64_t;

/// By `price` (below 2^12), then complexity (2^22), then kind (2^3), then `order` (2^27).
constexpr Rank rank_of(int price, int complexity, int kind, int order) noexcept {
    return ((static_cast<Rank>(price) << 22 | complexity) << 3 | kind) << 27 | order;
}

/// Keeps the best chain of all, or the best for each mark that can be removed.
template <int Side>
class Shortlist {
public:
    Shortlist(const BoardOf<Side>& board, bool for_each_mark);

    /// A chain with this conclusion, or that removes these marks, must rank below this to be kept.
    [[nodiscard]] Rank bar(int conclusion) const {
        if (!for_each_mark_) {
            return best_;
        }
        return is_on(conclusion) ? bar(removed_by(conclusion)) : bars_[mark_of(conclusion)];
    }
    [[nodiscard]] Rank bar(const MarksOf<Side>& removed) const noexcept;

    /// Fills in what the move places and removes from its chain's conclusion, if that has one.
    void add(Rank rank, MoveOf<Side> move);

    /// Best first.
    [[nodiscard]] std::vector<MoveOf<Side>> take();

private:
    [[nodiscard]] MarksOf<Side> removed_by(int conclusion) const;

    const BoardOf<Side>& board_;
    bool for_each_mark_;
    Rank best_ = ~Rank{0};
    std::vector<Rank> bars_;
    std::vector<MoveOf<Side>> moves_;
    /// The rank and the index of each move.
    std::vector<std::pair<Rank, std::size_t>> ranks_;
};

}  // namespace gridwright::sudoku::logic
