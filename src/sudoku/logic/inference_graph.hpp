#pragma once

#include <span>
#include <vector>

#include "sudoku/logic/move.hpp"

namespace gridwright::sudoku::logic {

/// What an alternating chain may use.
struct LinkKinds {
    /// Strong links in the cells that have two marks, both of these digits.
    Mask in_cells = 0;
    /// Strong links between the two places of a digit in a house.
    bool in_houses = false;
    /// A place may then be all of the digit's marks where a line crosses a region.
    bool grouped = false;
    /// Weak links between different digits, in a cell or by a clue.
    bool across_digits = false;
};

/// The nodes of an unchanging board that have a strong link, and their links.
class InferenceGraph {
public:
    struct Strong {
        int from;
        int to;
        /// Or `no_id` within a cell.
        int house;
    };

    InferenceGraph(const Board& board, LinkKinds kinds);

    [[nodiscard]] int size() const noexcept { return static_cast<int>(vertices_.size()); }
    [[nodiscard]] const Node& node(int index) const noexcept { return vertices_[index].node; }
    [[nodiscard]] std::span<const Strong> strong_links(int index) const noexcept {
        return vertices_[index].strong;
    }
    /// The nodes that are false if this one is true.
    [[nodiscard]] std::span<const int> weak_links(int index) const noexcept {
        return vertices_[index].weak;
    }
    /// All the marks that are false if it is true.
    [[nodiscard]] const MarkSet& victims(int index) const noexcept {
        return vertices_[index].victims;
    }

    [[nodiscard]] StrongLink link_of(Strong link) const {
        return {node(link.from), node(link.to), link.house,
                link.house == no_id ? node(link.from).cells : CellSet()};
    }

private:
    struct Vertex {
        Node node;
        /// The next that has the same first mark, or `no_id`.
        int next;
        std::vector<Strong> strong = {};
        std::vector<int> weak = {};
        MarkSet victims = {};
    };

    int index_of(const Node& node);
    void add_strong_link(const Node& first, const Node& second, int house);
    void add_grouped_links(int house, int digit);
    void add_weak_links(Vertex& vertex, bool across_digits) const;

    const Board& board_;
    const Layout& layout_ = board_.layout();
    std::vector<Vertex> vertices_;
    /// For each mark, a vertex of which it is the first, or `no_id`.
    std::vector<Id> heads_;
};

}  // namespace gridwright::sudoku::logic
