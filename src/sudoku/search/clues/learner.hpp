#pragma once

#include <bit>
#include <vector>

#include "core/deadline.hpp"
#include "sat/solver.hpp"
#include "sudoku/search/clues/encoding.hpp"
#include "sudoku/search/clues/lane_search.hpp"

namespace gridwright::sudoku::search {

/// Looks for a solution that it has not been told of. Clause learning is slower than the lanes on
/// most puzzles, but finds the one argument that some turn on.
class Learner {
public:
    using Node = LaneSearch::Node;

    Learner(const Geometry& geometry, const Node& root)
        : cell_count_(geometry.cell_count()),
          encoding_(geometry, digits_of(std::span(root).first(cell_count_))),
          solver_(encoding_.formula()),
          side_(geometry.side()) {}

    void exclude(const Node& solution) {
        std::vector<sat::Literal> differs;
        differs.reserve(cell_count_);
        for (int cell = 0; cell < cell_count_; ++cell) {
            differs.push_back(~encoding_.has(cell, std::countr_zero(solution[cell]) + 1));
        }
        solver_.add(differs);
    }

    /// Returns false if there is none.
    bool search(std::uint64_t work, const core::Deadline& deadline, std::vector<Node>& solutions) {
        constexpr std::uint64_t work_per_solver_unit = 4;
        const sat::Answer answer = solver_.solve(deadline, {.work = work / work_per_solver_unit});
        if (answer == sat::Answer::satisfiable) {
            Node& solution = solutions.emplace_back(cell_count_);
            for (int index = 0; index < cell_count_ * side_; ++index) {
                const int digit = index % side_ + 1;
                solution[index / side_] |=
                    solver_.holds(encoding_.has(index / side_, digit)) ? only(digit) : Mask{0};
            }
        }
        return answer != sat::Answer::unsatisfiable;
    }

private:
    int cell_count_;
    Encoding encoding_;
    sat::Solver solver_;
    int side_;
};

}  // namespace gridwright::sudoku::search
