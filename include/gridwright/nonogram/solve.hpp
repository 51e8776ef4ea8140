#pragma once

#include <functional>
#include <optional>

#include "gridwright/limits.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/status.hpp"

namespace gridwright::nonogram {

/// Shown the board after each sweep of line logic that decided a cell. A sweep visits the rows and
/// then the columns; the first one shown is number 1.
using Observer = std::function<void(int sweep, const Nonogram& board)>;

struct SolveOptions {
    /// Stop at the first solution and report `Status::solved`, with no claim about uniqueness.
    bool first = false;
    /// How many threads may work on a hard puzzle; 0 means one for each core.
    unsigned threads = 1;
    Limits limits = {};
    /// Sees the line logic that comes before any search.
    Observer observer = {};
    /// Counts the cells that are certain.
    Progress progress = {};
};

struct LogicOptions {
    Limits limits = {};
    Observer observer = {};
};

/// Each board in a result carries the puzzle's clues and details.
struct Result {
    Status status = Status::unknown;
    /// Present for `unique`, `multiple` and `solved`.
    std::optional<Nonogram> solution = {};
    /// A second solution, present for `multiple`.
    std::optional<Nonogram> other = {};
    /// Present for `partial` and `unknown`: cells that every solution shares, the rest unknown.
    std::optional<Nonogram> known = {};
};

/// Solves the puzzle and proves whether its solution is unique: `unique`, `multiple`, `none`,
/// `solved` or `unknown`. Only the clues count, so cells set on the puzzle's board change nothing.
/// The same clues always give the same solutions.
[[nodiscard]] Result solve(const Nonogram& puzzle, const SolveOptions& options = {});

/// Decides every cell that looking at one line at a time can, and no other. The status is `unique`
/// if that fills the board, `none` if it meets a contradiction, `partial` if it stalls, and
/// `unknown` at a limit. As in `solve`, only the clues count.
[[nodiscard]] Result nearest_solution(const Nonogram& puzzle, const LogicOptions& options = {});

}  // namespace gridwright::nonogram
