#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "jobs/range.hpp"

namespace gridwright::commands {

/// Reads the puzzles of a job's inputs once, in order, and packs them for the workers, which thus
/// need no file. Here a Range counts puzzles.
class Dealer {
public:
    /// Moves to the next puzzle, and appends it to `packed` unless that is null. Returns false at
    /// the end.
    using Next = std::function<bool(std::string* packed)>;

    explicit Dealer(Next next) : next_(std::move(next)) {}

    /// Reads to the end.
    std::uint64_t count();
    /// Packs those of the puzzles that exist. They must come after any dealt before, but for the
    /// last of those. Past a few megabytes it shortens the range, to a multiple of `step`.
    std::string deal(jobs::Range& puzzles, std::uint64_t step);

private:
    Next next_;
    std::uint64_t read_ = 0;
    /// The last one that was dealt.
    std::string latest_;
};

/// The puzzles of a deal, which must outlive this.
class Dealt {
public:
    explicit Dealt(std::string_view deal);

    [[nodiscard]] std::span<const std::string_view> within(jobs::Range puzzles) const;

private:
    std::uint64_t first_ = 0;
    std::vector<std::string_view> puzzles_;
};

}  // namespace gridwright::commands
