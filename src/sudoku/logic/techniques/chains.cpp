#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "sudoku/logic/link_graph.hpp"
#include "sudoku/logic/shortlist.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {
namespace {

template <int Side>
using CellsByDigit = std::array<CellsOf<Side>, largest_side<Side>>;

/// The nodes that a cycle turns on all lead to each other, so they lie in one strongly connected
/// component. Tarjan's search finds those.
template <int Side>
class Components {
public:
    /// `cells_with` has the places from which each digit might be removed.
    Components(const LayoutOf<Side>& layout, const LinkGraph<Side>& graph,
               const CellsByDigit<Side>& cells_with)
        : layout_(layout),
          graph_(graph),
          cells_with_(cells_with),
          depths_(graph.size(), 0),
          stack_(graph.size()) {}

    /// All the nodes on a cycle that removes something, and few others.
    MarksOf<Side> promising_nodes() {
        for (int node = 0; node < graph_.size(); ++node) {
            if (depths_[node] == 0) {
                visit(node);
            }
        }
        return promising_;
    }

private:
    /// Returns the least depth on the stack that the node leads to.
    Id visit(int node) {
        stack_[height_++] = id(node);
        const Id depth = depths_[node] = id(height_);
        Id least = depth;
        for (const Edge weak : graph_.weak_links(node)) {
            for (const Edge next : graph_.strong_links(weak.node)) {
                least = std::min(least,
                                 depths_[next.node] == 0 ? visit(next.node) : depths_[next.node]);
            }
        }
        if (least == depth) {
            close(std::span(stack_).subspan(depth - 1, height_ - depth + 1), depth);
            height_ = depth - 1;
        }
        return least;
    }

    void close(std::span<const Id> component, Id depth) {
        const bool is_promising = component.size() > 1 && may_remove(component, depth);
        for (const Id node : component) {
            depths_[node] = no_id;
            if (is_promising) {
                promising_.insert(node);
            }
        }
    }

    /// Whether some mark outside sees both one that the component turns on and one it turns off.
    [[nodiscard]] bool may_remove(std::span<const Id> component, Id depth) const {
        CellsByDigit<Side> see_on{};
        for (const Id node : component) {
            see_on[layout_.digit_of(graph_.mark(node))] |=
                layout_.peers(layout_.cell_of(graph_.mark(node)));
        }
        return std::ranges::any_of(component, [&](Id node) {
            const auto is_another_member = [&](Edge edge) {
                return edge.node != node && depths_[edge.node] >= depth &&
                       depths_[edge.node] != no_id;
            };
            return std::ranges::any_of(graph_.strong_links(node), [&](Edge strong) {
                const int mark = graph_.mark(strong.node);
                const int digit = layout_.digit_of(mark);
                const CellsOf<Side> seen =
                    layout_.peers(layout_.cell_of(mark)) & see_on[digit] & cells_with_[digit];
                return !seen.but(layout_.cell_of(graph_.mark(node))).empty() &&
                       std::ranges::any_of(graph_.weak_links(strong.node), is_another_member);
            });
        });
    }

    const LayoutOf<Side>& layout_;
    const LinkGraph<Side>& graph_;
    const CellsByDigit<Side>& cells_with_;
    /// 0 before a node's visit, then its place on the stack from 1, and then `no_id`.
    Table<Id, Side * Side * Side> depths_;
    Table<Id, Side * Side * Side> stack_;
    int height_ = 0;
    MarksOf<Side> promising_;
};

/// Orders chains as the scale does, by a sum of doubles. Where two ratings are the same, the
/// rounding of that sum comes before the chains' lengths.
int price_of(Technique technique, int complexity) {
    const int surcharge = length_surcharge(complexity);
    double added = 0;
    for (int tenth = 0; tenth < surcharge; ++tenth) {
        added += 0.1;
    }
    const int rating = lowest_rating(technique) + surcharge;
    const auto bits = [](double number) { return std::bit_cast<std::int64_t>(number); };
    const std::int64_t error =
        bits(from_tenths(lowest_rating(technique)) + added) - bits(from_tenths(rating));
    return 16 * rating + static_cast<int>(error);
}

template <int Side>
MoveOf<Side> move_of(Technique technique, ChainOf<Side> chain) {
    return {.technique = technique,
            .rating = lowest_rating(technique) + length_surcharge(chain.complexity),
            .chain = std::move(chain)};
}

/// Ranks the chains of one technique over one kind of links.
struct Scale {
    Technique technique;
    Links links;

    [[nodiscard]] Rank rank(int complexity, int order) const {
        return rank_of(price_of(technique, complexity), complexity, static_cast<int>(links), order);
    }

    /// Of a chain with two links a hop that might rank below `bar`, up to `longest`.
    [[nodiscard]] int most_hops(int fewest, int longest, Rank bar) const {
        if (rank(2 * longest, 0) < bar) {
            return longest;
        }
        int hops = fewest;
        while (rank(2 * hops, 0) < bar) {
            ++hops;
        }
        return hops - 1;
    }
};

/// The chains of one kind of links that lead from a claim to its opposite.
template <int Side>
class Chains {
public:
    Chains(const BoardOf<Side>& board, Links links, const SinkOf<Side>& sink)
        : scale_{links == Links::x ? Technique::x_chain : Technique::forcing_chain, links},
          graph_(board, links),
          refuted_(graph_.refuted(sink.all)),
          walk_(graph_) {
        sink.workspace.spend(std::uint64_t{8} * graph_.size());
    }

    [[nodiscard]] const LinkGraph<Side>& graph() const noexcept { return graph_; }
    [[nodiscard]] const LinkGraph<Side>::Refuted& refuted() const noexcept { return refuted_; }

    void offer_to(Shortlist<Side>& shortlist) {
        for (const int mark : refuted_.marks) {
            offer(on(mark), 2 * refuted_.hops[mark] + 2, shortlist);
        }
        for (int node = 0; node < graph_.size() && !refuted_.marks.empty(); ++node) {
            const auto is_refuted = [&](Edge weak) {
                return refuted_.marks.contains(graph_.mark(weak.node));
            };
            if (std::ranges::all_of(graph_.weak_links(node), is_refuted)) {
                offer_placement(node, shortlist);
            }
        }
    }

    /// Adds the branch of a chain that it offered.
    void prove(ChainOf<Side>& chain) {
        const int start = mark_of(chain.origin);
        walk_.run(chain.origin, graph_.size() + 1, [&](const Hop& hop) {
            const int end = graph_.mark(hop.on.node);
            const int group = graph_.weak_link_group(start, end);
            if (is_on(chain.origin) ? group == no_id : end != start) {
                return false;
            }
            Branch& branch = chain.branches.emplace_back(walk_.branch(hop));
            if (is_on(chain.origin)) {
                branch.push_back({id(off(start)), id(group), id(on(end))});
            }
            return true;
        });
    }

private:
    /// Of the chains from one mark, cycles come first, then the chain from on, then that from off.
    void offer(int assumption, int complexity, Shortlist<Side>& shortlist) const {
        const int order = 3 * mark_of(assumption) + (is_on(assumption) ? 1 : 2);
        const Rank rank = scale_.rank(complexity, order);
        if (rank < shortlist.bar(opposite(assumption))) {
            shortlist.add(rank,
                          move_of<Side>(scale_.technique, {ChainForm::reversal, assumption,
                                                           opposite(assumption), complexity}));
        }
    }

    void offer_placement(int node, Shortlist<Side>& shortlist) {
        const int mark = graph_.mark(node);
        const int most =
            scale_.most_hops(refuted_.fewest_hops, graph_.size(), shortlist.bar(on(mark)));
        walk_.run(off(mark), most, [&](const Hop& hop) {
            if (hop.on.node == node) {
                offer(off(mark), 2 * hop.number, shortlist);
            }
            return hop.on.node == node;
        });
    }

    Scale scale_;
    LinkGraph<Side> graph_;
    LinkGraph<Side>::Refuted refuted_;
    ChainWalk<Side> walk_;
};

/// The cycles of each kind of links. All are among those of mixed links, and whatever one removes,
/// a mixed chain of no more hops removes too. So few marks need be looked at.
template <int Side>
class Cycles {
public:
    Cycles(const BoardOf<Side>& board, const Chains<Side>& mixed, Shortlist<Side>& shortlist)
        : board_(board),
          refuted_(mixed.refuted()),
          longest_(mixed.graph().size()),
          shortlist_(shortlist) {
        for (int digit = 0; digit < layout_.side(); ++digit) {
            cells_with_[digit] = board_.cells_with(digit);
        }
        if (most_hops({Technique::x_cycle, Links::x}) < fewest_) {
            return;
        }
        const LinkGraph<Side>& graph = mixed.graph();
        for (const int node : Components(layout_, graph, cells_with_).promising_nodes()) {
            marks_.insert(graph.mark(node));
            for (const Edge strong : graph.strong_links(node)) {
                marks_.insert(graph.mark(strong.node));
            }
        }
    }

    void offer(Scale scale) {
        int most = marks_.empty() ? 0 : most_hops(scale);
        if (most < fewest_) {
            return;
        }
        const LinkGraph<Side> graph(board_, scale.links, marks_);
        ChainWalk<Side> walk(graph);
        for (const int node : Components(layout_, graph, removable(most)).promising_nodes()) {
            bool offered = false;
            walk.run(on(graph.mark(node)), most, [&](const Hop& hop) {
                offered |=
                    hop.on.node == node && hop.number >= fewest_ && offer(scale, graph, walk, hop);
                return false;
            });
            most = offered ? most_hops(scale) : most;
        }
    }

private:
    [[nodiscard]] int most_hops(Scale scale) const {
        return scale.most_hops(fewest_, longest_, shortlist_.bar(refuted_.marks));
    }

    /// The marks that a cycle of up to so many hops might remove.
    [[nodiscard]] CellsByDigit<Side> removable(int hops) const {
        if (hops > refuted_.fewest_hops + 1) {
            return cells_with_;
        }
        CellsByDigit<Side> cells{};
        for (const int mark : refuted_.marks) {
            if (refuted_.hops[mark] <= hops) {
                cells[layout_.digit_of(mark)].insert(layout_.cell_of(mark));
            }
        }
        return cells;
    }

    /// Either all the marks that the cycle turns on are true, or all that it turns off.
    bool offer(Scale scale, const LinkGraph<Side>& graph, const ChainWalk<Side>& walk,
               const Hop& last) {
        for (const Hop* hop = walk.before(last); hop != nullptr; hop = walk.before(*hop)) {
            if (hop->off.node == last.off.node) {
                return false;
            }
        }
        const MarksOf<Side> removed = removed_by(graph, walk, last);
        if (removed.empty()) {
            return false;
        }
        const int start = graph.mark(last.on.node);
        const Rank rank = scale.rank(2 * last.number, 3 * start);
        if (rank >= shortlist_.bar(removed)) {
            return false;
        }
        MoveOf<Side> move =
            move_of<Side>(scale.technique, {ChainForm::cycle, on(start), no_id, 2 * last.number});
        move.removed = removed;
        move.chain.branches.push_back(walk.branch(last));
        shortlist_.add(rank, std::move(move));
        return true;
    }

    [[nodiscard]] MarksOf<Side> removed_by(const LinkGraph<Side>& graph,
                                           const ChainWalk<Side>& walk, const Hop& last) const {
        CellsOf<Side> inside;
        CellsByDigit<Side> see_on{};
        for (const Hop* hop = &last; hop != nullptr; hop = walk.before(*hop)) {
            const int mark = graph.mark(hop->on.node);
            see_on[layout_.digit_of(mark)] |= layout_.peers(layout_.cell_of(mark));
            inside.insert(layout_.cell_of(mark));
            inside.insert(layout_.cell_of(graph.mark(hop->off.node)));
        }
        MarksOf<Side> removed;
        for (const Hop* hop = &last; hop != nullptr; hop = walk.before(*hop)) {
            const int mark = graph.mark(hop->off.node);
            const int digit = layout_.digit_of(mark);
            for (const int cell :
                 (layout_.peers(layout_.cell_of(mark)) & see_on[digit] & cells_with_[digit]) -
                     inside) {
                removed.insert(layout_.mark_at(cell, digit));
            }
        }
        return removed;
    }

    const BoardOf<Side>& board_;
    const LayoutOf<Side>& layout_ = board_.layout();
    const LinkGraph<Side>::Refuted& refuted_;
    int fewest_ = std::max(2, refuted_.fewest_hops);
    int longest_;
    Shortlist<Side>& shortlist_;
    CellsByDigit<Side> cells_with_;
    /// Those on the cycles that may remove something.
    MarksOf<Side> marks_;
};

template <int Side>
void find_single_chains(const BoardOf<Side>& board, SinkOf<Side>& sink) {
    Chains mixed(board, Links::mixed, sink);
    if (mixed.refuted().marks.empty()) {
        return;
    }
    // Ranks settle which chain wins. This order only lets each search be cut short the soonest.
    Shortlist shortlist(board, sink.all);
    Chains one_digit(board, Links::x, sink);
    one_digit.offer_to(shortlist);
    mixed.offer_to(shortlist);
    Cycles cycles(board, mixed, shortlist);
    cycles.offer({Technique::x_cycle, Links::x});
    cycles.offer({Technique::y_cycle, Links::y});
    cycles.offer({Technique::xy_cycle, Links::mixed});
    sink.moves = shortlist.take();
    for (MoveOf<Side>& move : sink.moves) {
        if (move.chain.form == ChainForm::reversal && (sink.all || sink.explained)) {
            (move.technique == Technique::x_chain ? one_digit : mixed).prove(move.chain);
        }
    }
}

}  // namespace

constinit const Finder find_chain = [](const auto& board, auto& sink) {
    find_single_chains(board, sink);
};

}  // namespace gridwright::sudoku::logic
