#include "sudoku/logic/link_graph.hpp"

#include <algorithm>

#include "simd/tuned.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// The search from all marks at once gives each of them a bit.
constexpr std::size_t sources_at_once = 256;
struct alignas(32) Sources {
    std::uint64_t bits __attribute__((vector_size(sources_at_once / 8)));
};

template <int Side>
MarksOf<Side> paired_marks(const BoardOf<Side>& board, Links links) {
    const LayoutOf<Side>& layout = board.layout();
    Table<Id, 4 * Side * Side + (Side == any_side ? 0 : 1)> pairs(layout.group_count() + 1);
    int size = 0;
    for (int group = links == Links::x ? layout.cell_count() : 0; group < layout.group_count();
         ++group) {
        pairs[size] = id(group);
        size += static_cast<int>(count<Side>(board.group(group)) == 2);
    }
    MarksOf<Side> paired;
    for (const int group : std::span(pairs).first(size)) {
        paired.insert(layout.member(group, lowest(board.group(group))));
        paired.insert(layout.member(group, highest(board.group(group))));
    }
    return paired;
}

}  // namespace

template <int Side>
LinkGraph<Side>::LinkGraph(const BoardOf<Side>& board, Links links)
    : LinkGraph(board, links, paired_marks(board, links)) {}

template <int Side>
LinkGraph<Side>::LinkGraph(const BoardOf<Side>& board, Links links, const MarksOf<Side>& marks)
    : board_(board),
      layout_(board.layout()),
      links_(links),
      in_graph_(layout_.group_count(), 0),
      nodes_(layout_.mark_count(), no_id),
      marks_(layout_.mark_count()),
      starts_(layout_.mark_count() + 1) {
    for (const int mark : marks) {
        nodes_[mark] = id(size_);
        marks_[size_++] = id(mark);
        for (const auto& seat : layout_.seats(mark)) {
            in_graph_[seat.group] |= seat.own;
        }
    }
    weak_.reserve(std::size_t{8} * size_);
    starts_[0] = {0, 0};
    std::size_t strong = 0;
    for (int node = 0; node < size_; ++node) {
        for_each_weak_link(marks_[node], [&](Edge edge) { weak_.push_back(edge); });
        strong = add_strong_links(marks_[node], strong);
        starts_[node + 1] = {static_cast<std::uint32_t>(weak_.size()),
                             static_cast<std::uint32_t>(strong)};
    }
    strong_.resize(strong);
}

template <int Side>
std::size_t LinkGraph<Side>::add_strong_links(int mark, std::size_t size) {
    const auto seats = layout_.seats(mark);
    if (strong_.size() < size + seats.size()) {
        strong_.resize(size + seats.size() * size_);
    }
    Id in_box = no_id;
    for (int kind = links_ == Links::x ? 1 : 0; kind < (links_ == Links::y ? 1 : std::ssize(seats));
         ++kind) {
        const auto& seat = seats[kind];
        const Mask places = board_.group(seat.group);
        const Id other = nodes_[layout_.member(
            seat.group, lowest((places ^ seat.own) | bit(layout_.side() - 1)))];
        // Whether there is one cannot be predicted, so it is written in any case.
        const Id strong = other | static_cast<Id>(-static_cast<int>(count<Side>(places) != 2));
        strong_[size] = {strong, seat.group, nodes_[mark]};
        size += static_cast<std::size_t>((strong != no_id) & (strong != in_box));
        in_box = kind == 1 ? strong : in_box;
    }
    return size;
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
        const Mask digits = board_.digits(cell);
        for (int digit = 0; digit < layout_.side(); ++digit, ++mark) {
            sources[total] = id(mark);
            total += digits >> digit & 1;
        }
    }
    Refuted found = {{}, Table<Id, most_marks>(layout_.mark_count())};
    for (std::size_t first = 0; first < total; first += sources_at_once) {
        const std::span<const Id> some = {&sources[first],
                                          std::min(sources_at_once, total - first)};
        if constexpr (Side == any_side) {
            find_refuted(some, all, found);
        } else {
            simd::tuned([&] { find_refuted(some, all, found); });
        }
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
    for (std::size_t source = 0; source < sources.size(); ++source) {
        Sources own = {};
        own.bits[source / 64] = std::uint64_t{1} << source % 64;
        for (const auto& seat : layout_.seats(sources[source])) {
            in_group[seat.group].bits |= own.bits;
        }
    }
    for (int node = 0; node < size_; ++node) {
        const auto seats = layout_.seats(marks_[node]);
        Sources weak = {};
        for (const auto& seat : weak_seats(marks_[node])) {
            weak.bits |= in_group[seat.group].bits;
        }
        weak.bits &= ~(in_group[seats[0].group].bits & in_group[seats[1].group].bits);
        reach[node].off.bits = reach[node].weak.bits = weak.bits;
    }
    Sources settled = {};
    for (int hops = 1; all || hops <= refuted.fewest_hops + 1; ++hops) {
        Sources hit = {};
        Sources advanced = {};
        for (const Edge edge : strong_) {
            const auto lit = reach[edge.from].off.bits;
            hit.bits |= lit & reach[edge.node].weak.bits;
            advanced.bits |= lit & ~reach[edge.node].on.bits;
            reach[edge.node].on.bits |= lit;
        }
        std::uint64_t unsettled = 0;
        for (std::size_t word = 0; word < sources_at_once / 64; ++word) {
            for (const int source : Each(hit.bits[word] & ~settled.bits[word])) {
                refuted.marks.insert(sources[64 * word + source]);
                refuted.hops[sources[64 * word + source]] = id(hops);
                refuted.fewest_hops = std::min(refuted.fewest_hops, hops);
            }
            unsettled |= advanced.bits[word] & ~(settled.bits[word] | hit.bits[word]);
        }
        settled.bits |= hit.bits;
        if (unsettled == 0 || (!all && hops > refuted.fewest_hops)) {
            return;
        }
        for (const Edge edge : weak_) {
            reach[edge.node].off.bits |= reach[edge.from].on.bits;
        }
    }
}

template class LinkGraph<9>;
template class LinkGraph<any_side>;

}  // namespace gridwright::sudoku::logic
