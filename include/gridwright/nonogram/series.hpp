#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "gridwright/nonogram/generate.hpp"

namespace gridwright::nonogram {

struct SeriesOptions {
    int width = 0;
    int height = 0;
    std::uint64_t count = 1;
    /// Random boards as they are, unique or not.
    bool any = false;
    /// Its index is ignored, and its time-out is for the whole series.
    GenerateOptions each = {};
};

/// The puzzles of index 0, 1 and so on, without those whose clues came before.
class Series {
public:
    /// Throws Error where `Nonogram::random` does.
    explicit Series(SeriesOptions options);
    Series(const Series&) = delete;
    Series& operator=(const Series&) = delete;
    ~Series();

    /// Nothing once the series is over.
    [[nodiscard]] std::optional<Nonogram> next();

    // `next` in two steps, for a caller with threads or machines of its own.

    /// The candidate of an index; nothing if the generator gave up. Any thread may call it.
    [[nodiscard]] std::optional<Nonogram> make(std::uint64_t index) const;
    /// Takes the candidates in order. Returns the puzzle's place in the series, from 1, or 0.
    std::uint64_t take(const std::optional<Nonogram>& candidate);
    /// If not, a puzzle's place is its index plus one.
    [[nodiscard]] bool may_repeat() const noexcept { return may_repeat_; }
    /// The most indices that it can need.
    [[nodiscard]] std::uint64_t length() const noexcept;

    [[nodiscard]] const SeriesOptions& options() const noexcept { return options_; }
    [[nodiscard]] std::uint64_t made() const noexcept { return made_; }
    /// Any thread may call these two.
    [[nodiscard]] bool is_over() const noexcept { return is_over_; }
    [[nodiscard]] bool hit_a_limit() const;
    /// What to try instead, if it ended short of its count and within its limits.
    [[nodiscard]] std::string why_short() const;

private:
    struct State;

    SeriesOptions options_;
    bool may_repeat_;
    std::unique_ptr<State> state_;
    std::uint64_t made_ = 0;
    std::atomic<bool> is_over_;
};

}  // namespace gridwright::nonogram
