#include "sudoku/logic/inference_graph.hpp"

#include <algorithm>

#include "sudoku/logic/clues.hpp"

namespace gridwright::sudoku::logic {

InferenceGraph::InferenceGraph(const Board& board, LinkKinds kinds)
    : board_(board), heads_(layout_.mark_count(), no_id) {
    vertices_.reserve(std::size_t{2} * board.empty_cells());
    for (const int cell : board.cells_sized(2, 2)) {
        if (const Mask digits = board.digits(cell); (digits & ~kinds.in_cells) == 0) {
            const CellSet own = CellSet::of({cell});
            add_strong_link({own, lowest(digits)}, {own, highest(digits)}, no_id);
        }
    }
    for (int house = 0; kinds.in_houses && house < layout_.house_count(); ++house) {
        for (int digit = 0; digit < layout_.side(); ++digit) {
            if (const Mask places = board.places(house, digit); count(places) == 2) {
                add_strong_link({layout_.cells_at(house, bit(lowest(places))), digit},
                                {layout_.cells_at(house, bit(highest(places))), digit}, house);
            } else if (kinds.grouped && count(places) > 2) {
                add_grouped_links(house, digit);
            }
        }
    }
    for (Vertex& vertex : vertices_) {
        add_weak_links(vertex, kinds.across_digits);
    }
}

int InferenceGraph::index_of(const Node& node) {
    Id& head = heads_[layout_.mark_at(node.cells.first(), node.digit)];
    for (int index = head; index != no_id; index = vertices_[index].next) {
        if (vertices_[index].node == node) {
            return index;
        }
    }
    vertices_.push_back({node, head});
    return head = id(size() - 1);
}

void InferenceGraph::add_strong_link(const Node& first, const Node& second, int house) {
    const int from = index_of(first);
    const int to = index_of(second);
    if (std::ranges::count(vertices_[from].strong, to, &Strong::to) == 0) {
        vertices_[from].strong.push_back({from, to, house});
        vertices_[to].strong.push_back({to, from, house});
    }
}

void InferenceGraph::add_grouped_links(int house, int digit) {
    const CellSet places = board_.cells_with(digit, house);
    const auto lies_in_another = [&](const CellSet& cells) {
        return std::ranges::any_of(layout_.houses_of(cells.first()), [&](int other) {
            return other != house && cells.is_within(layout_.cells(other));
        });
    };
    for (const int cell : places) {
        for (const int other : layout_.houses_of(cell)) {
            const CellSet group = places & layout_.cells(other);
            if (const CellSet rest = places - group;
                group.first() == cell && !rest.empty() && lies_in_another(rest)) {
                add_strong_link({group, digit}, {rest, digit}, house);
            }
        }
    }
}

void InferenceGraph::add_weak_links(Vertex& vertex, bool across_digits) const {
    const auto& [cells, digit] = vertex.node;
    vertex.victims = board_.marks(layout_.common_peers(cells), bit(digit));
    if (across_digits && !cells.has_several()) {
        vertex.victims |= board_.marks(cells, ~bit(digit));
        const Clues* const clues = layout_.clues();
        for (const Clues::Rival rival : clues ? clues->rivals(layout_.mark_at(cells.first(), digit))
                                              : std::span<const Clues::Rival>()) {
            if (board_.has(rival.mark)) {
                vertex.victims.insert(rival.mark);
            }
        }
    }
    for (const int mark : vertex.victims) {
        for (int index = heads_[mark]; index != no_id; index = vertices_[index].next) {
            const Node& other = vertices_[index].node;
            if (!other.cells.has_several() ||
                (other.digit == digit && other.cells.is_within(layout_.common_peers(cells)))) {
                vertex.weak.push_back(index);
            }
        }
    }
}

}  // namespace gridwright::sudoku::logic
