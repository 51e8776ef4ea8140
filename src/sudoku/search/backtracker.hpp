#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/deadline.hpp"
#include "sudoku/search/cover.hpp"
#include "sudoku/search/lookahead.hpp"
#include "sudoku/search/propagation.hpp"
#include "sudoku/step.hpp"

namespace gridwright::sudoku::search {

/// Depth-first search of a Cover. Its stack holds the nodes still to search, which share no
/// solution.
class Backtracker {
public:
    /// Both must outlive it.
    Backtracker(const Cover& cover, const core::Deadline& deadline)
        : cover_(cover), deadline_(deadline) {}

    /// Leaves only the root on the stack. Call it after each load of the cover.
    void start();
    /// Searches the nodes above the lowest `floor` until `work()` reaches `limit`. After `found`
    /// the solution is on top.
    [[nodiscard]] Step advance(std::size_t floor, std::uint64_t limit);
    /// Leaves the top node these candidate bits: some of its own, in which singles find nothing.
    void narrow_top(std::span<const std::uint32_t> cells);

    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] Node top() noexcept {
        return {words_.data() + (size_ - 1) * cover_.need_count(), cover_.need_count()};
    }
    /// Keeps the lowest `size` nodes.
    void cut_to(std::size_t size) noexcept { size_ = size; }
    /// The new top node, to be filled in.
    Node push();

    /// Of a need's ways, the option with the highest odds is tried first.
    [[nodiscard]] std::vector<float>& odds() noexcept { return odds_; }
    /// The effort so far, in units of about one dropped option. It does not depend on the clock.
    [[nodiscard]] std::uint64_t work() const noexcept {
        return propagation_.dropped() + words_handled_ / words_per_unit;
    }

private:
    static constexpr std::uint64_t words_per_unit = 16;

    void branch(std::uint32_t need);
    void note_dead_end() noexcept;

    const Cover& cover_;
    const core::Deadline& deadline_;
    Propagation propagation_{cover_};
    Lookahead lookahead_{cover_, propagation_};
    std::vector<std::uint32_t> words_;
    std::size_t size_ = 0;
    std::vector<float> odds_;
    /// Rises with each dead end, and halves with each solution.
    std::uint64_t recent_dead_ends_ = 0;
    std::uint64_t words_handled_ = 0;
    std::uint64_t next_clock_reading_ = 0;
};

}  // namespace gridwright::sudoku::search
