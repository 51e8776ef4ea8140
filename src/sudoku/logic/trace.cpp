#include "sudoku/logic/trace.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/workspace.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// What a chain turns to when its links run out, in order, and at which levels of nesting.
struct Fallback {
    Finder find;
    int from;
    int to;
};

constexpr std::array<Fallback, 8> fallbacks = {{
    {find_locked, 1, 5},
    {find_hidden_set<2>, 1, 5},
    {find_naked_set<2>, 1, 5},
    {find_fish<2>, 1, 5},
    {find_chain, 2, 3},
    {find_multiple_chains, 3, 3},
    {find_dynamic_chains<0>, 4, 5},
    {find_dynamic_chains<2>, 5, 5},
}};

/// The marks of `start` that had to go before `move` could be made on `now`.
MarkSet marks_in_the_way(const Move& move, const Board& start, const Board& now) {
    const Pattern& pattern = move.pattern;
    const Chain& chain = move.chain;
    if (move.technique == Technique::naked_pair) {
        return start.marks(pattern.cells, without(all_digits, pattern.digits));
    }
    if (chain.form == Chain::Form::none) {
        const CellSet kept = pattern.cells | cells_in(pattern.other_houses);
        return start.marks(cells_in(pattern.houses) & ~kept, pattern.digits);
    }
    MarkSet marks;
    const auto add_lost = [&](int group) {
        for (const int place : Each(without(start.group(group), now.group(group)))) {
            marks.insert(layout.members[group][place]);
        }
    };
    if (chain.form == Chain::Form::cell || chain.form == Chain::Form::house) {
        add_lost(chain.origin);
    }
    for (const Branch& branch : chain.branches) {
        for (const Link& link : branch) {
            // The scale reads a cycle in both directions, and so counts all its groups.
            if (link.group != no_id && (is_on(link.claim) || chain.form == Chain::Form::cycle)) {
                add_lost(link.group);
            }
        }
    }
    return marks;
}

std::uint64_t identity_of(const Chain& chain) {
    std::uint64_t identity = 0;
    for (const Branch& branch : chain.branches) {
        for (const Link& link : branch) {
            identity = core::scramble(identity + link.claim + 1);
        }
    }
    return identity;
}

}  // namespace

/// Returns false at a contradiction.
inline bool Trace::add(Link link, int depth) {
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

inline bool Trace::follow_on(Fact fact, const Board& board) {
    const Id claim = fact.link.claim;
    for (int kind = reach_.cells ? 0 : 1; kind < 4; ++kind) {
        const Seat& seat = layout.seats[mark_of(claim)][kind];
        for (const int place : Each(board.group(seat.group) & seat.weak)) {
            const Id weak = id(off(layout.members[seat.group][place]));
            if (!add({weak, seat.group, claim}, fact.depth + 1)) {
                return false;
            }
        }
    }
    return true;
}

inline bool Trace::follow_off(Fact fact, const Board& board) {
    const Id claim = fact.link.claim;
    for (int kind = reach_.cells ? 0 : 1; kind < 4; ++kind) {
        const Seat& seat = layout.seats[mark_of(claim)][kind];
        const Mask others = board.group(seat.group) ^ seat.own;
        if (count(others) == 1) {
            const Id strong = id(on(layout.members[seat.group][lowest(others)]));
            if (!add({strong, seat.group, claim}, fact.depth + 1)) {
                return false;
            }
        }
    }
    return true;
}

void Trace::run(const Board& board, int assumption, Reach reach, Workspace& workspace,
                bool explained) {
    start_ = &board;
    reach_ = reach;
    assumption_ = assumption;
    clash_ = no_id;
    claims_ = {};
    auto& [offs, ons] = facts_;
    offs.clear();
    ons.clear();
    supports_.clear();
    needed_.clear();
    inner_moves_.clear();
    Board now = board;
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
            going = next_off < offs.size();
        }
    }
    workspace.spend(offs.size() + ons.size());
}

void Trace::follow_inner_moves(const Board& board, Workspace& workspace, bool explained) {
    constexpr std::uint64_t work_of_a_search = 30;
    MoveSink sink = {.workspace = workspace, .all = true, .explained = explained};
    const std::size_t known = supports_.size();
    for (const Fallback& fallback : fallbacks) {
        if (reach_.nesting < fallback.from || reach_.nesting > fallback.to) {
            continue;
        }
        if (supports_.size() > known || (fallback.from > 1 && workspace.must_stop())) {
            return;
        }
        sink.moves.clear();
        fallback.find(board, sink);
        workspace.spend(work_of_a_search);
        for (Move& move : sink.moves) {
            add_inner_move(move, board, explained);
        }
    }
}

void Trace::add_inner_move(Move& move, const Board& board, bool explained) {
    const std::size_t first = needed_.size();
    int deepest = 0;
    marks_in_the_way(move, *start_, board).for_each([&](int mark) {
        needed_.push_back(id(off(mark)));
        deepest = std::max(deepest, depth(off(mark)));
    });
    if (needed_.size() == first) {
        return;
    }
    // No mark that is on has a weak link left, so none of these can clash.
    move.removed.for_each([&](int mark) {
        add({.claim = id(off(mark)), .inner = id(supports_.size())}, deepest + 1);
    });
    supports_.push_back({first, needed_.size(), {identity_of(move.chain), move.chain.complexity}});
    if (explained) {
        inner_moves_.push_back(
            std::make_shared<const InnerMove>(InnerMove{std::move(move), board}));
    }
}

void Trace::climb(int claim, ClaimSet& seen, const auto& visit) const {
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
            if (const int mark = layout.members[link.group][place]; mark != mark_of(claim)) {
                climb(off(mark), seen, visit);
            }
        }
    } else if (link.group != no_id) {
        climb(link.parent, seen, visit);
    }
    visit(link);
}

int Trace::size(int claim) {
    Fact& known = facts_[claim & 1][positions_[claim]];
    if (!reach_.dynamic) {
        return known.depth;
    }
    if (known.size == 0) {
        ClaimSet seen;
        climb(claim, seen, [&](const Link& /*link*/) { ++known.size; });
    }
    return known.size;
}

void Trace::list_nested(int claim, std::vector<Nested>& nested) const {
    ClaimSet seen;
    climb(claim, seen, [&](const Link& link) {
        if (link.inner != no_id) {
            nested.push_back(supports_[link.inner].nested);
        }
    });
}

void Trace::add_branch(int claim, Chain& chain) const {
    Branch& branch = chain.branches.emplace_back();
    branch.reserve(depth(claim));
    std::vector<Id> copied(inner_moves_.size(), no_id);
    ClaimSet seen;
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

Workspace::Workspace() = default;
Workspace::~Workspace() = default;

std::unique_ptr<Trace> Workspace::borrow_trace() {
    if (spare_traces_.empty()) {
        return std::make_unique<Trace>();
    }
    std::unique_ptr<Trace> trace = std::move(spare_traces_.back());
    spare_traces_.pop_back();
    return trace;
}

void Workspace::give_back(std::unique_ptr<Trace> trace) {
    spare_traces_.push_back(std::move(trace));
}

}  // namespace gridwright::sudoku::logic
