#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/deadline.hpp"
#include "sudoku/classic/solve/kernels.hpp"
#include "sudoku/step.hpp"

namespace gridwright::sudoku::solving {

/// The search of one puzzle, paused at each solution. Their order is that of `search`.
class GridWalk {
public:
    /// The deadline must outlive it.
    GridWalk(const Grid& puzzle, const core::Deadline& deadline);

    Step next(Grid& solution);

private:
    /// Both return the new top.
    template <int Lanes>
    Node* advance(Node* top, Round& round) const noexcept;
    Node* dive(Node* top) const noexcept;

    const Kernels& kernels_ = kernels_for(simd::default_isa());
    const core::Deadline& deadline_;
    /// The unexplored nodes are those from 1 to `top_`, the next in depth-first order last.
    std::vector<Node> stack_;
    std::ptrdiff_t top_ = 1;
    std::uint64_t rounds_ = 0;
    std::uint64_t listed_ = 0;
};

}  // namespace gridwright::sudoku::solving
