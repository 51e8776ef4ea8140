#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku {

struct SolveOptions {
    /// Stop at the first solution and report `Status::solved`, with no claim about uniqueness.
    bool first = false;
    /// How many threads share a batch, or the proof of one variant with clues; 0 means one for each
    /// core.
    unsigned threads = 1;
    Limits limits = {};
    /// Counts the finished puzzles of a batch.
    Progress progress = {};
};

/// A puzzle gets the same result alone or in any batch, on any CPU and any number of threads.
template <class Board>
struct BasicResult {
    Status status = Status::unknown;
    /// Present for `unique`, `multiple` and `solved`.
    std::optional<Board> solution = {};
    /// A second solution, present for `multiple`.
    std::optional<Board> other = {};
    /// Present for `invalid`.
    std::optional<Error> error = {};
};

using Result = BasicResult<Grid>;
using PuzzleResult = BasicResult<Puzzle>;

/// Solves one puzzle and proves whether its solution is unique. Throws Error if two givens clash.
[[nodiscard]] Result solve(const Grid& puzzle, const SolveOptions& options = {});

/// Solves a batch, several times faster than a call for each puzzle. Results are in the puzzles'
/// order, and a puzzle whose givens clash gets `Status::invalid`.
[[nodiscard]] std::vector<Result> solve(std::span<const Grid> puzzles,
                                        const SolveOptions& options = {});

/// The same for any size and for pencil marks. A batch may mix shapes.
[[nodiscard]] PuzzleResult solve(const Puzzle& puzzle, const SolveOptions& options = {});
[[nodiscard]] std::vector<PuzzleResult> solve(std::span<const Puzzle> puzzles,
                                              const SolveOptions& options = {});

/// The kernel that the solver uses on this CPU: `avx512`, `avx2` or `portable`. The environment
/// variable `GRIDWRIGHT_SIMD` may name a slower one, before the first call.
[[nodiscard]] std::string_view kernel_name() noexcept;

}  // namespace gridwright::sudoku
