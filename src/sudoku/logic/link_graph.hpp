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
    /// The node that it leaves.
    std::uint32_t from = no_id;
};

/// The links of an unchanging board. Two marks of a group have a weak link: if one is on, the other
/// is off. If the group has no third they also have a strong link: if one is off, the other is on.
/// The nodes are the marks that have a strong link, since a chain cannot pass through any other.
template <int Side>
class LinkGraph {
    static constexpr int most_marks = Side * Side * Side;

public:
    /// Of all the marks that have a strong link.
    LinkGraph(const BoardOf<Side>& board, Links links);
    /// Of some marks alone.
    LinkGraph(const BoardOf<Side>& board, Links links, const MarksOf<Side>& marks);

    [[nodiscard]] int size() const noexcept { return size_; }
    [[nodiscard]] int mark(int node) const noexcept { return marks_[node]; }
    /// `no_id` if the mark has no strong link.
    [[nodiscard]] int node(int mark) const noexcept { return nodes_[mark]; }

    /// By cell, box, row and column.
    [[nodiscard]] std::span<const Edge> weak_links(int node) const noexcept {
        return {weak_.data() + starts_[node].weak, weak_.data() + starts_[node + 1].weak};
    }
    [[nodiscard]] std::span<const Edge> strong_links(int node) const noexcept {
        return {strong_.data() + starts_[node].strong, strong_.data() + starts_[node + 1].strong};
    }
    /// The same as `weak_links`, for any mark.
    void for_each_weak_link(int mark, const auto& visit) const {
        for (const auto& seat : weak_seats(mark)) {
            for (const int place : Each(in_graph_[seat.group] & seat.weak)) {
                visit(Edge{nodes_[layout_.member(seat.group, place)], seat.group, nodes_[mark]});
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
    /// Takes and returns the number of strong links so far.
    std::size_t add_strong_links(int mark, std::size_t size);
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
    /// Each node's edges lie side by side.
    std::vector<Edge> weak_;
    std::vector<Edge> strong_;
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
        : graph_(graph), reached_(graph.size()), passed_(graph.size()), hops_(graph.size() + 1) {}

    /// Calls `visit(hop)` for each hop up to number `last`, until it returns true. It takes each
    /// strong link once, but those next to the assumption's mark by every way to them.
    void run(int assumption, int last, const auto& visit) {
        assumption_ = assumption;
        std::fill_n(reached_.begin(), graph_.size(), 0);
        std::fill_n(passed_.begin(), graph_.size(), 0);
        int size = 0;
        bool over = false;
        const auto follow = [&](Edge weak, Id from, Id number) {
            for (const Edge strong : graph_.strong_links(weak.node)) {
                // Part by part, since a whole hop would be copied before its parts are stored.
                Hop& hop = hops_[size];
                hop.off = weak;
                hop.on = strong;
                hop.from = from;
                hop.number = number;
                over = over || visit(hop);
                size += 1 - reached_[strong.node];
                reached_[strong.node] = 1;
            }
            passed_[weak.node] |= once;
        };
        const int start = graph_.node(mark_of(assumption));
        if (!is_on(assumption)) {
            follow({id(start), no_id}, no_id, 1);
        } else {
            if (start != no_id) {
                reached_[start] = 1;
                for (const Edge strong : graph_.strong_links(start)) {
                    passed_[strong.node] = closes_cycle;
                }
            }
            graph_.for_each_weak_link(mark_of(assumption),
                                      [&](Edge weak) { follow(weak, no_id, 1); });
        }
        for (int index = 0; index < size && !over && hops_[index].number < last; ++index) {
            for (const Edge weak : graph_.weak_links(hops_[index].on.node)) {
                if (passed_[weak.node] != once) {
                    follow(weak, id(index), id(hops_[index].number + 1));
                }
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
    /// The flags of `passed_`.
    static constexpr std::uint8_t once = 1;
    static constexpr std::uint8_t closes_cycle = 2;

    const LinkGraph<Side>& graph_;
    int assumption_ = 0;
    Table<std::uint8_t, Side * Side * Side> reached_;
    Table<std::uint8_t, Side * Side * Side> passed_;
    Table<Hop, Side == any_side ? 0 : Side * Side * Side + 1> hops_;
};

}  // namespace gridwright::sudoku::logic
