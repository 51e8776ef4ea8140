#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "gridwright/limits.hpp"
#include "sudoku/classic/marks/candidates.hpp"
#include "sudoku/classic/marks/kernel.hpp"

namespace gridwright::sudoku {

/// A run of this many quick puzzles is long enough that the idle lanes at its end do not matter.
inline constexpr std::size_t puzzles_per_run = 1024;

/// What is asked about a puzzle: its first `limit` solutions.
struct Query {
    /// The workload's own name for the puzzle.
    std::uint64_t id;
    /// At least 1.
    std::uint64_t limit;
};

struct Outcome {
    /// At most the query's limit.
    std::uint64_t solutions;
    /// Whether a time-out or a stop request came first, so that there may be more.
    bool interrupted;
};

/// A stream of puzzles for the engine, and the place where their answers go. Up to `lane_count`
/// puzzles are under way at once, and they finish in any order.
class Workload {
public:
    virtual ~Workload() = default;

    /// Fills in the cells of the next puzzle, or returns nothing if there is none just now. It is
    /// asked again after each `finished`, so a puzzle may depend on earlier answers.
    virtual std::optional<Query> next(Candidates& puzzle) = 0;
    /// Solution number `index`, from 0. Their order depends on the puzzle's candidates alone.
    virtual void found(std::uint64_t id, std::uint64_t index, const Candidates& solution) = 0;
    virtual void finished(std::uint64_t id, Outcome outcome) = 0;
};

/// Answers puzzles until the workload has none left or a stop is requested, on the calling thread.
/// Returns the number of search nodes visited, which is the same for every kernel.
std::uint64_t run_engine(Workload& workload, const Kernel& kernel, const Limits& limits = {});

}  // namespace gridwright::sudoku
