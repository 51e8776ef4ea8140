#include "sudoku/logic/trace.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "sudoku/logic/basis.hpp"
#include "sudoku/logic/clues.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/workspace.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// What a chain turns to when its links run out, in order, and at which levels of nesting.
struct Fallback {
    const Finder* find;
    int from;
    int to;
    bool needs_clues = false;
};

constinit const std::array<Fallback, 12> fallbacks = {{
    {&find_cage_combinations, 1, 5, true},
    {&find_by_clue, 1, 5, true},
    {&find_innie_or_outie, 1, 5, true},
    {&find_seated_combinations, 1, 5, true},
    {&find_locked, 1, 5},
    {&find_hidden_pair, 1, 5},
    {&find_naked_pair, 1, 5},
    {&find_x_wing, 1, 5},
    {&find_chain, 2, 3},
    {&find_multiple_chains, 3, 3},
    {&find_dynamic_chains[0], 4, 5},
    {&find_dynamic_chains[2], 5, 5},
}};

std::uint64_t identity_of(const std::vector<Branch>& branches) {
    std::uint64_t identity = 0;
    for (const Branch& branch : branches) {
        for (const Link& link : branch) {
            identity = core::scramble(identity + link.claim + 1);
        }
    }
    return identity;
}

}  // namespace

/// Returns false at a contradiction.
template <int Side>
inline bool Trace<Side>::add(Link link, int depth) {
    if (claims_.contains(link.claim)) {
        return true;
    }
    std::vector<Fact>& facts = facts_[link.claim & 1];
    positions_[link.claim] = id(facts.size());
    facts.push_back({link, id(depth), 0});
    if (claims_.contains(opposite(link.claim))) {
        clash_ = link.claim;
        return false;
    }
    claims_.insert(link.claim);
    return true;
}

template <int Side>
inline bool Trace<Side>::follow_on(Fact fact, const BoardOf<Side>& board) {
    const Id claim = fact.link.claim;
    const LayoutOf<Side>& layout = board.layout();
    const auto seats = layout.seats(mark_of(claim));
    for (int kind = reach_.cells ? 0 : 1; kind < std::ssize(seats); ++kind) {
        const auto& seat = seats[kind];
        for (const int place : Each(board.group(seat.group) & seat.weak)) {
            const Id weak = id(off(layout.member(seat.group, place)));
            if (!add({weak, seat.group, claim}, fact.depth + 1)) {
                return false;
            }
        }
    }
    return !layout.clues() ||
           std::ranges::all_of(layout.clues()->rivals(mark_of(claim)), [&](Clues::Rival rival) {
               return !board.has(rival.mark) ||
                      add({id(off(rival.mark)), by_clue, claim}, fact.depth + 1);
           });
}

template <int Side>
inline bool Trace<Side>::follow_off(Fact fact, const BoardOf<Side>& board) {
    const Id claim = fact.link.claim;
    const LayoutOf<Side>& layout = board.layout();
    const auto seats = layout.seats(mark_of(claim));
    for (int kind = reach_.cells ? 0 : 1; kind < std::ssize(seats); ++kind) {
        const auto& seat = seats[kind];
        const Mask others = board.group(seat.group) ^ seat.own;
        if (is_single(others)) {
            const Id strong = id(on(layout.member(seat.group, lowest(others))));
            if (!add({strong, seat.group, claim}, fact.depth + 1)) {
                return false;
            }
        }
    }
    return true;
}

template <int Side>
void Trace<Side>::run(const BoardOf<Side>& board, int assumption, Reach reach, Workspace& workspace,
                      bool explained) {
    start_ = &board;
    reach_ = reach;
    assumption_ = assumption;
    clash_ = no_id;
    claims_ = {};
    if constexpr (Side == any_side) {
        positions_.resize(std::size_t{2} * board.layout().mark_count());
    }
    auto& [offs, ons] = facts_;
    offs.clear();
    ons.clear();
    supports_.clear();
    needed_.clear();
    inner_moves_.clear();
    BoardOf<Side> now = board;
    bool going = add({id(assumption)}, 1);
    for (std::size_t next_on = 0, next_off = 0; going;) {
        if (next_on < ons.size()) {
            going = follow_on(ons[next_on++], now);
        } else if (next_off < offs.size()) {
            const Fact fact = offs[next_off++];
            going = follow_off(fact, now);
            if (reach.dynamic) {
                now.remove(mark_of(fact.link.claim));
            }
        } else {
            if (reach.nesting > 0) {
                follow_inner_moves(now, workspace, explained);
            }
            going = clash_ == no_id && next_off < offs.size();
        }
    }
    workspace.spend(offs.size() + ons.size());
}

template <int Side>
void Trace<Side>::follow_inner_moves(const BoardOf<Side>& board, Workspace& workspace,
                                     bool explained) {
    constexpr std::uint64_t work_of_a_search = 30;
    SinkOf<Side> sink = {.workspace = workspace, .all = true, .explained = explained};
    const std::size_t known = supports_.size();
    for (const Fallback& fallback : fallbacks) {
        if (reach_.nesting < fallback.from || reach_.nesting > fallback.to ||
            (fallback.needs_clues && !board.layout().clues())) {
            continue;
        }
        if (supports_.size() > known || (fallback.from > 1 && workspace.must_stop())) {
            return;
        }
        sink.moves.clear();
        (*fallback.find)(board, sink);
        workspace.spend(work_of_a_search);
        for (MoveOf<Side>& move : sink.moves) {
            add_inner_move(move, board, explained);
        }
    }
}

template <int Side>
void Trace<Side>::add_inner_move(MoveOf<Side>& move, const BoardOf<Side>& board, bool explained) {
    const std::size_t first = needed_.size();
    int deepest = 0;
    for (const int mark : marks_in_the_way(move, *start_, board)) {
        needed_.push_back(id(off(mark)));
        deepest = std::max(deepest, depth(off(mark)));
    }
    if (needed_.size() == first) {
        return;
    }
    for (const int mark : move.removed) {
        if (clash_ == no_id) {
            add({.claim = id(off(mark)), .inner = id(supports_.size())}, deepest + 1);
        }
    }
    supports_.push_back(
        {first, needed_.size(), {identity_of(move.chain.branches), move.chain.complexity}});
    if (explained) {
        inner_moves_.push_back(
            std::make_shared<const InnerMoveOf<Side>>(InnerMoveOf<Side>{std::move(move), board}));
    }
}

template <int Side>
void Trace<Side>::climb(int claim, ClaimsOf<Side>& seen, const auto& visit) const {
    if (seen.contains(claim)) {
        return;
    }
    seen.insert(claim);
    const Link& link = fact(claim).link;
    if (link.inner != no_id) {
        const Support& support = supports_[link.inner];
        for (std::size_t index = support.first; index < support.end; ++index) {
            climb(needed_[index], seen, visit);
        }
    } else if (link.group != no_id && is_on(claim)) {
        for (const int place : Each(start_->group(link.group))) {
            if (const int mark = start_->layout().member(link.group, place);
                mark != mark_of(claim)) {
                climb(off(mark), seen, visit);
            }
        }
    } else if (link.group != no_id) {
        climb(link.parent, seen, visit);
    }
    visit(link);
}

template <int Side>
int Trace<Side>::size(int claim) {
    Fact& known = facts_[claim & 1][positions_[claim]];
    if (!reach_.dynamic) {
        return known.depth;
    }
    if (known.size == 0) {
        ClaimsOf<Side> seen;
        climb(claim, seen, [&](const Link& /*link*/) { ++known.size; });
    }
    return known.size;
}

template <int Side>
void Trace<Side>::list_nested(int claim, std::vector<Nested>& nested) const {
    ClaimsOf<Side> seen;
    climb(claim, seen, [&](const Link& link) {
        if (link.inner != no_id) {
            nested.push_back(supports_[link.inner].nested);
        }
    });
}

template <int Side>
void Trace<Side>::add_branch(int claim, ChainOf<Side>& chain) const {
    Branch& branch = chain.branches.emplace_back();
    branch.reserve(depth(claim));
    std::vector<Id> copied(inner_moves_.size(), no_id);
    ClaimsOf<Side> seen;
    climb(claim, seen, [&](Link link) {
        if (link.inner != no_id && !inner_moves_.empty()) {
            if (copied[link.inner] == no_id) {
                copied[link.inner] = id(chain.inner_moves.size());
                chain.inner_moves.push_back(inner_moves_[link.inner]);
            }
            link.inner = copied[link.inner];
        }
        branch.push_back(link);
    });
}

template class Trace<9>;
template class Trace<any_side>;

Workspace::Workspace() = default;
Workspace::~Workspace() = default;

}  // namespace gridwright::sudoku::logic
