#pragma once

#include <algorithm>
#include <cstdint>

#include "core/deadline.hpp"
#include "sudoku/classic/solve/kernel.hpp"
#include "sudoku/classic/solve/node_stack.hpp"
#include "sudoku/step.hpp"

namespace gridwright::sudoku {

/// The engine's search of one puzzle on all the lanes, paused at each solution.
class LaneWalk {
public:
    LaneWalk(const Grid& puzzle, const core::Deadline& deadline)
        : kernel_(kernel_for(simd::default_isa())), deadline_(deadline) {
        stack_.restart([&](Candidates& root) { kernel_.to_candidates(puzzle, root); });
    }

    Step next(Grid& solution) {
        while (!stack_.empty()) {
            if (stack_.has_solution_on_top()) {
                kernel_.to_grid(stack_.top(), solution);
                stack_.pop();
                return Step::found;
            }
            Round round;
            stack_.deal(std::min<std::ptrdiff_t>(lane_count, stack_.size()), round);
            kernel_.advance(round);
            if (++rounds_ % rounds_per_review == 0) {
                stack_.drop_hopeless_nodes();
                if (!stack_.empty() && deadline_.passed()) {
                    return Step::interrupted;
                }
            }
        }
        return Step::exhausted;
    }

private:
    const Kernel& kernel_;
    const core::Deadline& deadline_;
    NodeStack stack_;
    std::uint64_t rounds_ = 0;
};

}  // namespace gridwright::sudoku
