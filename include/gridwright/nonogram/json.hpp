#pragma once

/// The JSON form of a nonogram and of its results, as the command, the C API and the ES module give
/// it. Each is one object on one line, with no line end. `parse_all` reads the puzzle in any of
/// them.

#include <string>
#include <string_view>

#include "gridwright/nonogram/count.hpp"
#include "gridwright/nonogram/logic.hpp"
#include "gridwright/nonogram/repair.hpp"
#include "gridwright/nonogram/solve.hpp"

namespace gridwright::nonogram {

struct JsonOptions {
    /// Where the puzzle came from. Left out, so is the key `source`.
    std::string_view source = {};
    /// Whether the puzzle's keys follow `status`.
    bool with_puzzle = true;
    /// Gives each step its `title`, `description`, `nudge` and `focus` too.
    bool wording = false;
};

/// With its `solution`, if that is on its board.
[[nodiscard]] std::string to_json(const Nonogram& puzzle);

/// A result that is only a status.
[[nodiscard]] std::string to_json(const Nonogram& puzzle, Status status,
                                  const JsonOptions& options = {});
/// With no solution, the key `solution` has any cells that are known.
[[nodiscard]] std::string to_json(const Nonogram& puzzle, const Result& result,
                                  const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const Nonogram& puzzle, const CountResult& result,
                                  const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const Nonogram& puzzle, const Rating& rating,
                                  const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const Nonogram& puzzle, const Explanation& explanation,
                                  const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const Nonogram& puzzle, const Hint& hint,
                                  const JsonOptions& options = {});
/// One of the `steps` of those two. Only `wording` applies.
[[nodiscard]] std::string to_json(const Nonogram& puzzle, const Deduction& step,
                                  const JsonOptions& options = {});
/// Its puzzle is the repaired one.
[[nodiscard]] std::string to_json(const Repair& repair, const JsonOptions& options = {});

}  // namespace gridwright::nonogram
