#pragma once

#include <cstdint>
#include <span>

#include "core/deadline.hpp"
#include "sudoku/classic/marks/kernel.hpp"
#include "sudoku/classic/marks/node_stack.hpp"
#include "sudoku/search/walk.hpp"

namespace gridwright::sudoku::search {

/// From the cells of a 9x9 puzzle to a node of the vector engine, and back.
void copy_cells(std::span<const Digits> cells, Candidates& node) noexcept;
void copy_cells(const Candidates& node, std::span<Digits> cells) noexcept;

/// The walk for 9x9 puzzles, with or without pencil marks, on the vector engine and in its order.
///
/// Pencil marks can hide a contradiction that the lanes would meet again under millions of guesses.
/// So after a long time without a solution, a Searcher drops the nodes that it can refute. That
/// changes neither the solutions nor their order.
class MarksWalk final : public Walk {
public:
    /// The deadline must outlive it.
    explicit MarksWalk(const core::Deadline& deadline);

private:
    void load(std::span<const Digits> puzzle, std::span<const Digits> near) override;
    Step find(std::span<Digits> solution) override;

    void drop_refuted_nodes(std::uint64_t budget);

    const Kernel& kernel_;
    const core::Deadline& deadline_;
    NodeStack stack_;
    std::uint64_t rounds_ = 0;
};

}  // namespace gridwright::sudoku::search
