#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/logic/move.hpp"

namespace gridwright::sudoku::logic {

/// Which links a chain may use. Of equally long chains, the one of the earliest kind is taken.
enum class Links : std::uint8_t {
    x,      ///< those within houses, so that it keeps to one digit
    y,      ///< any from on to off, but from off to on only those within cells
    mixed,  ///< all
};

struct Edge {
    Id node;
    Id group;
};

/// The links of an unchanging board. Two marks of a group have a weak link: if one is on, the other
/// is off. If the group has no third they also have a strong link: if one is off, the other is on.
/// The nodes are the marks that have a strong link, since a chain cannot pass through any other.
template <int Side>
class LinkGraph {
    static constexpr int most_marks = Side * Side * Side;

public:
    LinkGraph(const BoardOf<Side>& board, Links links);

    [[nodiscard]] int size() const noexcept { return size_; }
    [[nodiscard]] int mark(int node) const noexcept { return marks_[node]; }
    /// `no_id` if the mark has no strong link.
    [[nodiscard]] int node(int mark) const noexcept { return nodes_[mark]; }

    /// By cell, box, row and column.
    [[nodiscard]] std::span<const Edge> weak_links(int node) const noexcept {
        return {edges_.data() + starts_[node].weak, edges_.data() + starts_[node].strong};
    }
    [[nodiscard]] std::span<const Edge> strong_links(int node) const noexcept {
        return {edges_.data() + starts_[node].strong, edges_.data() + starts_[node + 1].weak};
    }
    /// The same as `weak_links`, for any mark.
    void for_each_weak_link(int mark, const auto& visit) const {
        for (const auto& seat : weak_seats(mark)) {
            for (const int place : Each(in_graph_[seat.group] & seat.weak)) {
                visit(Edge{nodes_[layout_.member(seat.group, place)], seat.group});
            }
        }
    }
    /// The group in which two marks have a weak link, or `no_id`.
    [[nodiscard]] int weak_link_group(int mark, int other) const noexcept;

    /// The marks that lead from on to off.
    struct Refuted {
        MarksOf<Side> marks;
        /// For each of them, the fewest strong links that such a chain needs.
        Table<Id, most_marks> hops;
        int fewest_hops = no_id;
    };
    /// Unless `all` is set, it may leave out those that need two hops more than the fewest.
    [[nodiscard]] Refuted refuted(bool all) const;

private:
    [[nodiscard]] auto weak_seats(int mark) const noexcept {
        return layout_.seats(mark).subspan(links_ == Links::x ? 1 : 0);
    }
    void add_strong_links(int mark);
    void find_refuted(std::span<const Id> sources, bool all, Refuted& refuted) const;

    const BoardOf<Side>& board_;
    const LayoutOf<Side>& layout_;
    Links links_;
    int size_ = 0;
    Table<Packed<Side>, 4 * Side * Side> in_graph_;
    Table<Id, most_marks> nodes_;
    Table<Id, most_marks> marks_;
    /// Where each node's edges begin.
    struct Starts {
        std::uint32_t weak;
        std::uint32_t strong;
    };
    Table<Starts, Side == any_side ? 0 : most_marks + 1> starts_;
    std::vector<Edge> edges_;
};

/// A weak link that turns a mark off, and a strong one from there that turns another on.
struct Hop {
    Edge off;
    Edge on;
    /// The index of the hop before it, or `no_id`.
    Id from;
    /// From 1.
    Id number;
};

/// A breadth-first walk over a graph's links, in which each node keeps the first way to it.
template <int Side>
class ChainWalk {
public:
    explicit ChainWalk(const LinkGraph<Side>& graph)
        : graph_(graph), reached_(graph.size()), hops_(graph.size() + 1) {}

    /// Calls `visit(hop)` for each hop up to number `last`, also to a node that is on already,
    /// until it returns true.
    void run(int assumption, int last, const auto& visit) {
        assumption_ = assumption;
        std::fill_n(reached_.begin(), graph_.size(), 0);
        size_ = 0;
        bool over = false;
        const auto follow = [&](Edge weak, Id from, Id number) {
            for (const Edge strong : graph_.strong_links(weak.node)) {
                const Hop hop = {weak, strong, from, number};
                over = over || visit(hop);
                hops_[size_] = hop;
                size_ += 1 - reached_[strong.node];
                reached_[strong.node] = 1;
            }
        };
        const int start = graph_.node(mark_of(assumption));
        if (is_on(assumption)) {
            if (start != no_id) {
                reached_[start] = 1;
            }
            graph_.for_each_weak_link(mark_of(assumption),
                                      [&](Edge weak) { follow(weak, no_id, 1); });
        } else {
            follow({id(start), no_id}, no_id, 1);
        }
        for (int index = 0; index < size_ && !over && hops_[index].number < last; ++index) {
            for (const Edge weak : graph_.weak_links(hops_[index].on.node)) {
                follow(weak, id(index), id(hops_[index].number + 1));
            }
        }
    }

    /// Null for the first hop.
    [[nodiscard]] const Hop* before(const Hop& hop) const noexcept {
        return hop.from == no_id ? nullptr : &hops_[hop.from];
    }

    /// From the assumption to the end of `last`.
    [[nodiscard]] Branch branch(const Hop& last) const {
        Branch links;
        links.reserve(std::size_t{2} * last.number + 2);
        for (const Hop* hop = &last; hop != nullptr; hop = before(*hop)) {
            const Id turned_off = id(off(graph_.mark(hop->off.node)));
            const Hop* const earlier = before(*hop);
            links.push_back({id(on(graph_.mark(hop->on.node))), hop->on.group, turned_off});
            if (hop->off.group != no_id) {
                links.push_back(
                    {turned_off, hop->off.group,
                     id(earlier != nullptr ? on(graph_.mark(earlier->on.node)) : assumption_)});
            }
        }
        links.push_back({id(assumption_)});
        std::ranges::reverse(links);
        return links;
    }

private:
    const LinkGraph<Side>& graph_;
    int assumption_ = 0;
    Table<std::uint8_t, Side * Side * Side> reached_;
    Table<Hop, Side == any_side ? 0 : Side * Side * Side + 1> hops_;
    int size_ = 0;
};

}  // namespace gridwright::sudoku::logic
