#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "commands/nonogram/printer.hpp"
#include "core/deadline.hpp"
#include "core/repeats.hpp"
#include "gridwright/nonogram/generate.hpp"

namespace gridwright::commands {

/// The puzzles that `nonogram generate` is asked for.
struct NonogramOrder {
    int width = 0;
    int height = 0;
    std::uint64_t count = 1;
    /// Random boards as they are, unique or not.
    bool any = false;
    nonogram::GenerateOptions options = {};
};

/// Prints the puzzles of index 0, 1 and so on, but for repeats, or hands that work to the session's
/// job. Returns the exit status.
int generate_nonograms(NonogramSession& session, const NonogramOrder& order);

/// Nothing if the generator gave up, or if the deadline passed.
std::optional<nonogram::Nonogram> make_nonogram(const NonogramOrder& order, std::uint64_t index,
                                                const core::Deadline& deadline);

/// Takes the puzzles in the order of their index, and says which are the run's.
class NonogramSeries {
public:
    explicit NonogramSeries(const NonogramOrder& order);

    [[nodiscard]] bool may_repeat() const noexcept { return may_repeat_; }
    [[nodiscard]] bool over() const noexcept { return over_; }
    [[nodiscard]] double share() const noexcept {
        return static_cast<double>(made_) / static_cast<double>(order_.count);
    }
    /// The most indices that it can need.
    [[nodiscard]] std::uint64_t length() const noexcept {
        return order_.count * (may_repeat_ ? most_repeats_ : 1);
    }

    /// Returns the puzzle's place in the output, from 1, or 0 if it has none.
    std::uint64_t take(const std::optional<nonogram::Nonogram>& puzzle);
    void print(const NonogramSession& session, const nonogram::Nonogram& puzzle,
               std::uint64_t number, Report& report) const;
    /// Turns the session's exit status into the command's.
    int conclude(Session& session, int status, bool timed_out) const;

private:
    [[nodiscard]] std::string why_no_more() const;

    const NonogramOrder& order_;
    bool may_repeat_;
    std::uint64_t most_repeats_;
    core::Repeats repeats_;
    std::uint64_t made_ = 0;
    std::atomic<bool> over_ = false;
};

}  // namespace gridwright::commands
