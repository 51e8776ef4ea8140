#include "sudoku/classic/solve/grid_walk.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "sudoku/classic/solve/branch.hpp"

namespace gridwright::sudoku::solving {

GridWalk::GridWalk(const Grid& puzzle, const core::Deadline& deadline)
    : deadline_(deadline), stack_(2) {
    stack_[top_].assign(puzzle);
}

template <int Lanes>
Node* GridWalk::advance(Node* top, Round& round) const noexcept {
    // Solutions that wait for their turn take no lane. The last node here fills the idle lanes.
    std::array<Node, std::size_t{4} * Lanes + 1> window;
    std::array<Node*, Lanes> nodes;
    Node* first = &window.back();
    int busy = 0;
    for (; busy < Lanes && top != stack_.data() && first != window.data(); --top) {
        *--first = *top;
        nodes[busy] = first;
        busy += top->is_solved() ? 0 : 1;
    }
    window.back() = *first;
    std::fill(nodes.begin() + busy, nodes.end(), &window.back());
    round(nodes.data(), nodes.data());
    for (const Node& node : std::span(first, &window.back())) {
        top[1] = node;
        top = branch(top + 1);
    }
    return top;
}

Step GridWalk::next(Grid& solution) {
    constexpr std::uint64_t rounds_per_review = 64;
    while (top_ > 0 && !stack_[top_].is_solved()) {
        const bool is_review = ++rounds_ % rounds_per_review == 0;
        if (is_review && deadline_.passed()) {
            return Step::interrupted;
        }
        // Nodes past the last solution that is wanted are work in vain, so a short list is narrow.
        const bool is_wide = top_ >= fewest_for_wide && listed_ >= narrow_lanes;
        const std::ptrdiff_t most_pushed = std::max(
            most_left_by_dive, std::min<std::ptrdiff_t>(top_, wide_lanes) * most_successors);
        stack_.resize(std::max<std::size_t>(stack_.size(), top_ + most_pushed + 1));
        Node* top = &stack_[top_];
        while (is_review && top != stack_.data() && !top->is_solved() && is_hopeless(*top)) {
            --top;
        }
        if (top != stack_.data() && !top->is_solved()) {
            top = is_review || top_ < fewest_for_narrow ? dive(top)
                  : is_wide ? advance<wide_lanes>(top, *kernels_.wide_round)
                            : advance<narrow_lanes>(top, *kernels_.narrow_round);
        }
        top_ = top - stack_.data();
    }
    if (top_ == 0) {
        return Step::exhausted;
    }
    ++listed_;
    stack_[top_--].copy_to(solution);
    return Step::found;
}

Node* GridWalk::dive(Node* top) const noexcept {
    kernels_.dive(top, {.solutions = ~std::uint64_t{0}, .nodes = 2 * narrow_lanes});
    return top;
}

}  // namespace gridwright::sudoku::solving
