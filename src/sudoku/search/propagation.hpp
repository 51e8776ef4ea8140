#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/search/cover.hpp"

namespace gridwright::sudoku::search {

/// Chooses and drops options, and then meets each need that has one way left: naked and hidden
/// singles.
class Propagation {
public:
    /// The cover must outlive it.
    explicit Propagation(const Cover& cover) : cover_(cover) {}

    /// Writes the node in which every option is left. Call it after each load of the cover.
    void start(Node root);

    /// These return false, and leave the node spoilt, if some need has no way left.
    [[nodiscard]] bool choose(Node node, std::uint32_t option) noexcept;
    [[nodiscard]] bool drop(Node node, std::uint32_t option) noexcept;

    /// The need that the last failure left with no way.
    [[nodiscard]] std::uint32_t failed_need() const noexcept { return failed_need_; }
    /// How many options it has dropped in all, a measure of both progress and work.
    [[nodiscard]] std::uint64_t dropped() const noexcept { return dropped_; }

private:
    /// Drops the first `count` of `rivals_`, and follows that up.
    [[nodiscard]] bool follow(Node node, std::size_t count) noexcept;
    template <std::size_t Arity>
    [[nodiscard]] bool follow(std::uint32_t* node, std::size_t count) noexcept;

    const Cover& cover_;
    /// The options about to be dropped.
    std::vector<std::uint16_t> rivals_;
    /// A queue of the needs that were left with one way.
    std::vector<std::uint16_t> urgent_;
    std::uint32_t failed_need_ = 0;
    std::uint64_t dropped_ = 0;
};

}  // namespace gridwright::sudoku::search
