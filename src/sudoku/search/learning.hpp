#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "sat/solver.hpp"
#include "sudoku/search/cover.hpp"
#include "sudoku/step.hpp"

namespace gridwright::sudoku::search {

/// Looks for one solution of a node by clause learning, in as many turns as it is given.
class Learning {
public:
    /// It guesses by each option's `odds`.
    Learning(const Cover& cover, ConstNode node, std::span<const float> odds);

    /// Goes on for about as long as dropping `work` options takes.
    [[nodiscard]] Step advance(std::uint64_t work, const core::Deadline& deadline);
    /// After `found`: whether the solution has an option.
    [[nodiscard]] bool has(std::size_t option) const noexcept {
        return solver_.holds(literals_[option]);
    }

private:
    std::vector<sat::Literal> literals_;
    sat::Solver solver_;
};

}  // namespace gridwright::sudoku::search
