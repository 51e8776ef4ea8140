#include "sudoku/logic/link_graph.hpp"

#include <algorithm>

namespace gridwright::sudoku::logic {
namespace {

/// The search from all marks at once gives each of them a bit.
constexpr std::size_t sources_at_once = 256;
using Sources = BitSet<sources_at_once>;

}  // namespace

LinkGraph::LinkGraph(const Board& board, Links links) : board_(board), links_(links) {
    MarkSet paired;
    const int end = links == Links::y ? cell_count : group_count;
    for (int group = links == Links::x ? cell_count : 0; group < end; ++group) {
        if (const Mask places = board.group(group); count(places) == 2) {
            paired.insert(layout.members[group][lowest(places)]);
            paired.insert(layout.members[group][lowest(places & (places - 1))]);
        }
    }
    nodes_.fill(no_id);
    paired.for_each([&](int mark) {
        nodes_[mark] = id(size_);
        marks_[size_++] = id(mark);
        for (const Seat& seat : layout.seats[mark]) {
            in_graph_[seat.group] |= seat.own;
        }
    });
    edges_.reserve(std::size_t{10} * size_);
    starts_[0].weak = 0;
    for (int node = 0; node < size_; ++node) {
        for_each_weak_link(marks_[node], [&](Edge edge) { edges_.push_back(edge); });
        starts_[node].strong = id(edges_.size());
        add_strong_links(marks_[node]);
        starts_[node + 1].weak = id(edges_.size());
    }
}

void LinkGraph::add_strong_links(int mark) {
    Id in_box = no_id;
    for (int kind = links_ == Links::x ? 1 : 0; kind < (links_ == Links::y ? 1 : 4); ++kind) {
        const Seat& seat = layout.seats[mark][kind];
        if (const Mask others = board_.group(seat.group) ^ seat.own; count(others) == 1) {
            const Id strong = nodes_[layout.members[seat.group][lowest(others)]];
            if (strong != in_box) {
                edges_.push_back({strong, seat.group});
            }
            in_box = kind == 1 ? strong : in_box;
        }
    }
}

int LinkGraph::weak_link_group(int mark, int other) const noexcept {
    for (int kind = links_ == Links::x ? 1 : 0; kind < 4 && mark != other; ++kind) {
        if (layout.seats[mark][kind].group == layout.seats[other][kind].group) {
            return layout.seats[mark][kind].group;
        }
    }
    return no_id;
}

LinkGraph::Refuted LinkGraph::refuted(bool all) const {
    std::array<Id, mark_count> sources;
    std::size_t total = 0;
    for (int mark = 0, cell = 0; cell < cell_count; ++cell) {
        for (int digit = 0; digit < 9; ++digit, ++mark) {
            sources[total] = id(mark);
            total += board_.digits(cell) >> digit & 1;
        }
    }
    Refuted found;
    for (std::size_t first = 0; first < total; first += sources_at_once) {
        find_refuted({&sources[first], std::min(sources_at_once, total - first)}, all, found);
    }
    return found;
}

void LinkGraph::find_refuted(std::span<const Id> sources, bool all, Refuted& refuted) const {
    // For each node: the sources that have a weak link to it, and those that turn it off and on.
    struct Reached {
        Sources weak;
        Sources off;
        Sources on;
    };
    std::vector<Reached> reach(size_);
    std::array<Sources, group_count> in_group{};
    for (int source = 0; const Id mark : sources) {
        for (const Seat& seat : layout.seats[mark]) {
            in_group[seat.group].insert(source);
        }
        ++source;
    }
    for (int node = 0; node < size_; ++node) {
        const auto& seats = layout.seats[marks_[node]];
        for (const Seat& seat : weak_seats(marks_[node])) {
            reach[node].weak |= in_group[seat.group];
        }
        reach[node].weak -= in_group[seats[0].group] & in_group[seats[1].group];
        reach[node].off = reach[node].weak;
    }
    Sources settled;
    for (int hops = 1; all || hops <= refuted.fewest_hops + 1; ++hops) {
        Sources hit;
        Sources advanced;
        for (int node = 0; node < size_; ++node) {
            Sources lit;
            for (const Edge edge : strong_links(node)) {
                lit |= reach[edge.node].off;
            }
            hit |= lit & reach[node].weak;
            advanced |= lit - reach[node].on;
            reach[node].on = lit;
        }
        (hit - settled).for_each([&](int source) {
            refuted.marks.insert(sources[source]);
            refuted.hops[sources[source]] = id(hops);
            refuted.fewest_hops = std::min(refuted.fewest_hops, hops);
        });
        settled |= hit;
        if ((advanced - settled).empty()) {
            return;
        }
        for (int node = 0; node < size_; ++node) {
            Sources dimmed = reach[node].off;
            for (const Edge edge : weak_links(node)) {
                dimmed |= reach[edge.node].on;
            }
            reach[node].off = dimmed;
        }
    }
}

}  // namespace gridwright::sudoku::logic
