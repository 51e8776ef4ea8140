#include "sudoku/logic/link_graph.hpp"

#include <algorithm>

namespace gridwright::sudoku::logic {
namespace {

/// The search from all marks at once gives each of them a bit.
constexpr std::size_t sources_at_once = 256;
using Sources = BitSet<sources_at_once>;

}  // namespace

template <int Side>
LinkGraph<Side>::LinkGraph(const BoardOf<Side>& board, Links links)
    : board_(board),
      layout_(board.layout()),
      links_(links),
      in_graph_(layout_.group_count(), 0),
      nodes_(layout_.mark_count(), no_id),
      marks_(layout_.mark_count()),
      starts_(layout_.mark_count() + 1) {
    MarksOf<Side> paired;
    const int end = links == Links::y ? layout_.cell_count() : layout_.group_count();
    for (int group = links == Links::x ? layout_.cell_count() : 0; group < end; ++group) {
        if (const Mask places = board.group(group); count<Side>(places) == 2) {
            paired.insert(layout_.member(group, lowest(places)));
            paired.insert(layout_.member(group, highest(places)));
        }
    }
    for (const int mark : paired) {
        nodes_[mark] = id(size_);
        marks_[size_++] = id(mark);
        for (const auto& seat : layout_.seats(mark)) {
            in_graph_[seat.group] |= seat.own;
        }
    }
    edges_.reserve(std::size_t{10} * size_);
    starts_[0].weak = 0;
    for (int node = 0; node < size_; ++node) {
        for_each_weak_link(marks_[node], [&](Edge edge) { edges_.push_back(edge); });
        starts_[node].strong = static_cast<std::uint32_t>(edges_.size());
        add_strong_links(marks_[node]);
        starts_[node + 1].weak = static_cast<std::uint32_t>(edges_.size());
    }
}

template <int Side>
void LinkGraph<Side>::add_strong_links(int mark) {
    const auto seats = layout_.seats(mark);
    Id in_box = no_id;
    for (int kind = links_ == Links::x ? 1 : 0; kind < (links_ == Links::y ? 1 : std::ssize(seats));
         ++kind) {
        const auto& seat = seats[kind];
        if (const Mask others = board_.group(seat.group) ^ seat.own; is_single(others)) {
            const Id strong = nodes_[layout_.member(seat.group, lowest(others))];
            if (strong != in_box) {
                edges_.push_back({strong, seat.group});
            }
            in_box = kind == 1 ? strong : in_box;
        }
    }
}

template <int Side>
int LinkGraph<Side>::weak_link_group(int mark, int other) const noexcept {
    const int cell = layout_.cell_of(mark);
    const int digit = layout_.digit_of(mark);
    if (layout_.cell_of(other) == cell) {
        return mark != other && links_ != Links::x ? cell : no_id;
    }
    if (layout_.digit_of(other) == digit) {
        for (const int house : layout_.houses_of(cell)) {
            if (layout_.cells(house).contains(layout_.cell_of(other))) {
                return layout_.group_of(house, digit);
            }
        }
    }
    return no_id;
}

template <int Side>
auto LinkGraph<Side>::refuted(bool all) const -> Refuted {
    Table<Id, most_marks> sources(layout_.mark_count());
    std::size_t total = 0;
    for (int mark = 0, cell = 0; cell < layout_.cell_count(); ++cell) {
        for (int digit = 0; digit < layout_.side(); ++digit, ++mark) {
            sources[total] = id(mark);
            total += board_.digits(cell) >> digit & 1;
        }
    }
    Refuted found = {{}, Table<Id, most_marks>(layout_.mark_count())};
    for (std::size_t first = 0; first < total; first += sources_at_once) {
        find_refuted({&sources[first], std::min(sources_at_once, total - first)}, all, found);
    }
    return found;
}

template <int Side>
void LinkGraph<Side>::find_refuted(std::span<const Id> sources, bool all, Refuted& refuted) const {
    // For each node: the sources that have a weak link to it, and those that turn it off and on.
    struct Reached {
        Sources weak;
        Sources off;
        Sources on;
    };
    std::vector<Reached> reach(size_);
    Table<Sources, 4 * Side * Side> in_group(layout_.group_count(), Sources());
    for (int source = 0; const Id mark : sources) {
        for (const auto& seat : layout_.seats(mark)) {
            in_group[seat.group].insert(source);
        }
        ++source;
    }
    for (int node = 0; node < size_; ++node) {
        const auto seats = layout_.seats(marks_[node]);
        for (const auto& seat : weak_seats(marks_[node])) {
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
        for (const int source : hit - settled) {
            refuted.marks.insert(sources[source]);
            refuted.hops[sources[source]] = id(hops);
            refuted.fewest_hops = std::min(refuted.fewest_hops, hops);
        }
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

template class LinkGraph<9>;
template class LinkGraph<any_side>;

}  // namespace gridwright::sudoku::logic
