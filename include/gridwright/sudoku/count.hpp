#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridwright/count.hpp"
#include "gridwright/error.hpp"
#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku {

struct CountOptions {
    /// Stop once this many solutions are certain. A call throws Error if it is 0.
    std::optional<std::uint64_t> limit = {};
    /// How many threads share the work, even that of one puzzle; 0 means one for each core.
    unsigned threads = 1;
    Limits limits = {};
    /// Counts the finished puzzles of a batch, or the finished parts of one long count.
    Progress progress = {};
};

/// A puzzle gets the same result alone or in any batch, on any CPU and any number of threads.
struct CountResult {
    /// `solved` if a limit of 1 was reached, which leaves open whether there are more.
    Status status = Status::unknown;
    /// The number of solutions, or the limit if that was reached. Absent for `unknown` and
    /// `invalid`.
    std::optional<Count> count = {};
    /// Whether there may be more solutions than `count`.
    bool limit_reached = false;
    /// Present for `invalid`.
    std::optional<Error> error = {};
};

/// Counts the solutions of one puzzle exactly, in under a minute however few givens it has. Throws
/// Error if two givens clash.
[[nodiscard]] CountResult count(const Grid& puzzle, const CountOptions& options = {});

/// Counts a batch, which for puzzles with few solutions is several times faster than a call for
/// each. Results are in the puzzles' order, and a puzzle whose givens clash gets `Status::invalid`.
[[nodiscard]] std::vector<CountResult> count(std::span<const Grid> puzzles,
                                             const CountOptions& options = {});

/// The same for any size and rules, and for pencil marks. Except in a plain 9x9 puzzle the
/// solutions are visited one by one, so a sparse puzzle past 6x6 needs a limit or a time-out.
/// Threads then share one puzzle only if it is a variant with clues, and alone in its batch.
[[nodiscard]] CountResult count(const Puzzle& puzzle, const CountOptions& options = {});
[[nodiscard]] std::vector<CountResult> count(std::span<const Puzzle> puzzles,
                                             const CountOptions& options = {});

/// The counts of a batch, one at a time, so that each can be shown as soon as it is known. The
/// constructor settles those with few solutions, on the calling thread. The options' threads and
/// progress are for the others, and progress is told before each wait. `puzzles` must outlive it.
class CountStream {
public:
    explicit CountStream(std::span<const Grid> puzzles, CountOptions options = {});

    /// That of the next puzzle, as from `count`. Throws Error past the last.
    [[nodiscard]] const CountResult& next();

private:
    void count_next_group();

    std::span<const Grid> puzzles_;
    CountOptions options_;
    std::vector<CountResult> results_;
    std::size_t given_ = 0;
    /// The indices of the puzzles with many solutions, and how many of them are counted.
    std::vector<std::size_t> crowded_;
    std::size_t counted_ = 0;
    std::size_t group_size_ = 1;
};

}  // namespace gridwright::sudoku
