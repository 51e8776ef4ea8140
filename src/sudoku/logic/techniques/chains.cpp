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
    /// `cells_with` has the places of each digit on the graph's board.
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

/// The chains and cycles of one kind of links.
template <int Side>
class Pass {
public:
    Pass(const BoardOf<Side>& board, Links links, const SinkOf<Side>& sink,
         Shortlist<Side>& shortlist)
        : board_(board),
          links_(links),
          graph_(board, links),
          refuted_(graph_.refuted(sink.all)),
          walk_(graph_),
          shortlist_(shortlist) {
        sink.workspace.spend(std::uint64_t{8} * graph_.size());
    }

    /// Whatever a cycle removes, a chain of no more hops removes too.
    [[nodiscard]] bool finds_nothing() const noexcept { return refuted_.marks.empty(); }

    void offer_chains() {
        const Technique technique =
            links_ == Links::x ? Technique::x_chain : Technique::forcing_chain;
        for (const int mark : refuted_.marks) {
            offer_chain(technique, on(mark), 2 * refuted_.hops[mark] + 2);
        }
        for (int node = 0; node < graph_.size(); ++node) {
            const auto is_refuted = [&](Edge weak) {
                return refuted_.marks.contains(graph_.mark(weak.node));
            };
            if (std::ranges::all_of(graph_.weak_links(node), is_refuted)) {
                offer_placement(technique, node);
            }
        }
    }

    void offer_cycles() {
        constexpr std::array techniques = {Technique::x_cycle, Technique::y_cycle,
                                           Technique::xy_cycle};
        const Technique technique = techniques[static_cast<int>(links_)];
        const int fewest = std::max(2, refuted_.fewest_hops);
        int most =
            finds_nothing() ? 0 : most_hops(technique, fewest, shortlist_.bar(refuted_.marks));
        if (most < fewest) {
            return;
        }
        for (int digit = 0; digit < layout_.side(); ++digit) {
            cells_with_[digit] = board_.cells_with(digit);
        }
        for (const int node : Components(layout_, graph_, cells_with_).promising_nodes()) {
            bool offered = false;
            walk_.run(on(graph_.mark(node)), most, [&](const Hop& hop) {
                offered |=
                    hop.on.node == node && hop.number >= fewest && offer_cycle(technique, hop);
                return false;
            });
            most = offered ? most_hops(technique, fewest, shortlist_.bar(refuted_.marks)) : most;
        }
    }

    /// Adds the branch of a chain that this pass offered.
    void prove(ChainOf<Side>& chain) {
        const int start = mark_of(chain.origin);
        walk_.run(chain.origin, layout_.mark_count(), [&](const Hop& hop) {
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
    [[nodiscard]] Rank rank(Technique technique, int complexity, int order) const {
        return rank_of(price_of(technique, complexity), complexity, static_cast<int>(links_),
                       order);
    }

    /// Of a chain with two links a hop that might rank below `bar`.
    [[nodiscard]] int most_hops(Technique technique, int fewest, Rank bar) const {
        if (rank(technique, 2 * graph_.size(), 0) < bar) {
            return graph_.size();
        }
        int hops = fewest;
        while (rank(technique, 2 * hops, 0) < bar) {
            ++hops;
        }
        return hops - 1;
    }

    static MoveOf<Side> move_of(Technique technique, ChainOf<Side> chain) {
        return {.technique = technique,
                .rating = lowest_rating(technique) + length_surcharge(chain.complexity),
                .chain = std::move(chain)};
    }

    /// Of the chains from one mark, cycles come first, then the chain from on, then that from off.
    void offer_chain(Technique technique, int assumption, int complexity) {
        const int order = 3 * mark_of(assumption) + (is_on(assumption) ? 1 : 2);
        const Rank its_rank = rank(technique, complexity, order);
        if (its_rank < shortlist_.bar(opposite(assumption))) {
            shortlist_.add(its_rank, move_of(technique, {ChainForm::reversal, assumption,
                                                         opposite(assumption), complexity}));
        }
    }

    void offer_placement(Technique technique, int node) {
        const int mark = graph_.mark(node);
        const int most = most_hops(technique, refuted_.fewest_hops, shortlist_.bar(on(mark)));
        walk_.run(off(mark), most, [&](const Hop& hop) {
            if (hop.on.node == node) {
                offer_chain(technique, off(mark), 2 * hop.number);
            }
            return hop.on.node == node;
        });
    }

    /// Either all the marks that the cycle turns on are true, or all that it turns off.
    bool offer_cycle(Technique technique, const Hop& last) {
        for (const Hop* hop = walk_.before(last); hop != nullptr; hop = walk_.before(*hop)) {
            if (hop->off.node == last.off.node) {
                return false;
            }
        }
        const MarksOf<Side> removed = removed_by_cycle(last);
        if (removed.empty()) {
            return false;
        }
        const int start = graph_.mark(last.on.node);
        const Rank its_rank = rank(technique, 2 * last.number, 3 * start);
        if (its_rank >= shortlist_.bar(removed)) {
            return false;
        }
        MoveOf<Side> move =
            move_of(technique, {ChainForm::cycle, on(start), no_id, 2 * last.number});
        move.removed = removed;
        move.chain.branches.push_back(walk_.branch(last));
        shortlist_.add(its_rank, std::move(move));
        return true;
    }

    [[nodiscard]] MarksOf<Side> removed_by_cycle(const Hop& last) const {
        CellsOf<Side> inside;
        CellsByDigit<Side> see_on{};
        for (const Hop* hop = &last; hop != nullptr; hop = walk_.before(*hop)) {
            const int mark = graph_.mark(hop->on.node);
            see_on[layout_.digit_of(mark)] |= layout_.peers(layout_.cell_of(mark));
            inside.insert(layout_.cell_of(mark));
            inside.insert(layout_.cell_of(graph_.mark(hop->off.node)));
        }
        MarksOf<Side> removed;
        for (const Hop* hop = &last; hop != nullptr; hop = walk_.before(*hop)) {
            const int mark = graph_.mark(hop->off.node);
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
    Links links_;
    LinkGraph<Side> graph_;
    LinkGraph<Side>::Refuted refuted_;
    ChainWalk<Side> walk_;
    Shortlist<Side>& shortlist_;
    CellsByDigit<Side> cells_with_;
};

template <int Side>
void find_single_chains(const BoardOf<Side>& board, SinkOf<Side>& sink) {
    Shortlist shortlist(board, sink.all);
    Pass mixed(board, Links::mixed, sink, shortlist);
    if (mixed.finds_nothing()) {
        return;
    }
    // Ranks settle which chain wins. This order only lets each search be cut short the soonest.
    Pass one_digit(board, Links::x, sink, shortlist);
    one_digit.offer_chains();
    mixed.offer_chains();
    one_digit.offer_cycles();
    Pass(board, Links::y, sink, shortlist).offer_cycles();
    mixed.offer_cycles();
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
