#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "sudoku/logic/workspace.hpp"

namespace gridwright::sudoku::logic {

/// What a forcing chain may use.
struct Reach {
    /// Links within cells; without them it keeps to one digit.
    bool cells = true;
    /// A mark that is off leaves the board, which makes new links.
    bool dynamic = true;
    /// When the links run out: from 1, clues and simple patterns; from 2, ever stronger chains as
    /// well.
    int nesting = 0;
};

/// A chain that some claims rest on. The same chain has the same identity in every trace.
struct Nested {
    std::uint64_t identity;
    int complexity;

    friend auto operator<=>(const Nested&, const Nested&) = default;
};

/// All that follows from one assumption, up to the first contradiction. Each claim keeps the first
/// reason that was found for it.
template <int Side>
class Trace {
public:
    /// The board must outlive the other calls. Inner moves are kept only if `explained` is set.
    void run(const BoardOf<Side>& board, int assumption, Reach reach, Workspace& workspace,
             bool explained);

    [[nodiscard]] int assumption() const noexcept { return assumption_; }
    [[nodiscard]] const ClaimsOf<Side>& claims() const noexcept { return claims_; }
    /// The claim whose opposite was there already, or `no_id`. It is not among `claims`.
    [[nodiscard]] int clash() const noexcept { return clash_; }

    /// On before off, and then in the order found; below 2048.
    [[nodiscard]] int order(int claim) const noexcept {
        return (is_on(claim) ? 0 : 1024) + std::min<int>(positions_[claim], 1023);
    }
    /// The number of claims that a claim rests on, itself included, and a quick lower bound on it.
    [[nodiscard]] int size(int claim);
    [[nodiscard]] int depth(int claim) const noexcept { return fact(claim).depth; }

    void list_nested(int claim, std::vector<Nested>& nested) const;
    /// Adds the branch that ends in `claim`.
    void add_branch(int claim, ChainOf<Side>& chain) const;

private:
    struct Fact {
        Link link;
        Id depth;
        /// 0 until it is asked for.
        Id size;
    };
    /// What an inner move rests on: a stretch of `needed_`.
    struct Support {
        std::size_t first;
        std::size_t end;
        Nested nested;
    };

    [[nodiscard]] const Fact& fact(int claim) const noexcept {
        return facts_[claim & 1][positions_[claim]];
    }

    bool add(Link link, int depth);
    bool follow_on(Fact fact, const BoardOf<Side>& board);
    bool follow_off(Fact fact, const BoardOf<Side>& board);
    void follow_inner_moves(const BoardOf<Side>& board, Workspace& workspace, bool explained);
    void add_inner_move(MoveOf<Side>& move, const BoardOf<Side>& board, bool explained);
    /// Visits what `claim` rests on, and then its own link, unless they are in `seen`.
    void climb(int claim, ClaimsOf<Side>& seen, const auto& visit) const;

    const BoardOf<Side>* start_ = nullptr;
    Reach reach_;
    int assumption_ = 0;
    int clash_ = no_id;
    ClaimsOf<Side> claims_;
    /// Those that turn a mark off, and those that turn one on.
    std::array<std::vector<Fact>, 2> facts_;
    Table<Id, 2 * Side * Side * Side> positions_ = Table<Id, 2 * Side * Side * Side>(0);
    std::vector<Support> supports_;
    std::vector<Id> needed_;
    std::vector<std::shared_ptr<const InnerMoveOf<Side>>> inner_moves_;
};

}  // namespace gridwright::sudoku::logic
