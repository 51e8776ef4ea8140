#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "sudoku/classic/marks/candidates.hpp"
#include "sudoku/classic/marks/kernel.hpp"

namespace gridwright::sudoku {

/// Whether some house cannot give its nine cells nine different digits, as when three digits have
/// only two cells between them. The lanes do not see this until they have tried those cells.
bool has_unfillable_house(const Candidates& node) noexcept;

/// How often a search checks its limits and drops hopeless nodes: about every 0.1 ms.
inline constexpr std::uint64_t rounds_per_review = 128;

/// The unexplored nodes of one puzzle, the next in depth-first order on top. Unlike a vector it
/// lets the kernel write past the end and then move the end.
class NodeStack {
public:
    [[nodiscard]] bool empty() const noexcept { return end_ == nodes_.get(); }
    [[nodiscard]] std::ptrdiff_t size() const noexcept { return end_ - nodes_.get(); }
    [[nodiscard]] const Candidates& top() const noexcept { return end_[-1]; }

    [[nodiscard]] bool has_solution_on_top() const noexcept {
        return !empty() && top().words[note::open_cells] == 0;
    }
    void pop() noexcept { --end_; }

    /// Starts afresh, with the puzzle whose cells `fill` writes.
    template <class Fill>
    void restart(Fill fill) {
        end_ = nodes_.get();
        make_room(1);
        Candidates& root = *end_++;
        fill(root);
        root.words[note::open_cells] = cell_count;
    }

    /// Moves the top `count` nodes to the next lanes of a round, which will push their successors.
    void deal(std::ptrdiff_t count, Round& round) {
        make_room(count);
        end_ -= count;
        for (std::ptrdiff_t taken = 0; taken < count; ++taken, ++round.busy) {
            round.nodes[round.busy] = end_ + taken;
            round.stack_ends[round.busy] = &end_;
        }
    }

    /// A sparse puzzle can hide a contradiction in one house while the guesses fill the rest of the
    /// grid in millions of ways. Every node below such a node shares its fault, so they are all on
    /// top. Dropping them changes no solution and no order, so it need be done only now and then.
    void drop_hopeless_nodes() noexcept {
        while (!empty() && has_unfillable_house(top())) {
            pop();
        }
    }

private:
    /// Makes `count` nodes past the end writable.
    void make_room(std::ptrdiff_t count) {
        if (capacity_end_ - end_ < count) [[unlikely]] {
            grow(2 * size() + count + 32);
        }
    }

    void grow(std::ptrdiff_t capacity) {
        auto larger = std::make_unique_for_overwrite<Candidates[]>(capacity);
        end_ = std::copy(nodes_.get(), end_, larger.get());
        capacity_end_ = larger.get() + capacity;
        nodes_ = std::move(larger);
    }

    std::unique_ptr<Candidates[]> nodes_;
    Candidates* end_ = nullptr;
    Candidates* capacity_end_ = nullptr;
};

}  // namespace gridwright::sudoku
