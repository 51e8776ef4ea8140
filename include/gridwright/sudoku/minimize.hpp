#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku {

struct MinimizeOptions {
    /// Try the clues in an order drawn from this seed, not in row order. The order decides which
    /// minimal puzzle comes out; it has no effect on `redundant_clues`.
    std::optional<std::uint64_t> seed = {};
    /// How many threads share a batch; 0 means one for each core.
    unsigned threads = 1;
    Limits limits = {};
    /// Counts the finished puzzles of a batch.
    Progress progress = {};
    /// A variant loses first the givens that it does not need, and then the cages, lines and other
    /// constraints with cells. These leave one of the two alone.
    bool keep_givens = false;
    bool keep_constraints = false;
};

template <class Board>
struct BasicMinimized {
    /// As from `solve`, for the puzzle that was given.
    Status status = Status::unknown;
    /// Present for `unique`: some of the clues, with the same single solution, of which none can
    /// go. Another choice of clues may be smaller.
    std::optional<Board> minimal = {};
    /// Present for `invalid`.
    std::optional<Error> error = {};
};

using Minimized = BasicMinimized<Grid>;
using MinimizedPuzzle = BasicMinimized<Puzzle>;

struct RedundantClues {
    /// As from `solve`.
    Status status = Status::unknown;
    /// For `unique`: each clue that could go if all the others stayed, in row order. The puzzle is
    /// minimal if there is none.
    std::vector<Cell> cells = {};
    /// Present for `invalid`.
    std::optional<Error> error = {};
};

/// These throw Error if two givens clash.
[[nodiscard]] Minimized minimize(const Grid& puzzle, const MinimizeOptions& options = {});
[[nodiscard]] RedundantClues redundant_clues(const Grid& puzzle,
                                             const MinimizeOptions& options = {});

/// These are several times faster than a call for each puzzle, and give the same results, in the
/// puzzles' order. A puzzle whose givens clash gets `Status::invalid`.
[[nodiscard]] std::vector<Minimized> minimize(std::span<const Grid> puzzles,
                                              const MinimizeOptions& options = {});
[[nodiscard]] std::vector<RedundantClues> redundant_clues(std::span<const Grid> puzzles,
                                                          const MinimizeOptions& options = {});

/// The same for any size and for pencil marks. The clues of a puzzle with pencil marks are the
/// candidates that it rules out, so it is minimal when none of them can come back. At 25x25 the
/// proofs take from seconds to many minutes: set a time-out.
[[nodiscard]] MinimizedPuzzle minimize(const Puzzle& puzzle, const MinimizeOptions& options = {});
[[nodiscard]] std::vector<MinimizedPuzzle> minimize(std::span<const Puzzle> puzzles,
                                                    const MinimizeOptions& options = {});

}  // namespace gridwright::sudoku
