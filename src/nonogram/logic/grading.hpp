#pragma once

#include <optional>

#include "core/deadline.hpp"
#include "nonogram/logic/sheet.hpp"

// How hard a puzzle is, found without words or steps. It must have a solution.

namespace gridwright::nonogram {

/// Applies the techniques of each level in turn, up to `hardest` or `hard`. Returns the level that
/// fills the sheet, or else the one after the last tried; nothing if the deadline passes.
[[nodiscard]] std::optional<Level> grade(Sheet& sheet, Level hardest,
                                         const core::Deadline& deadline);

/// The level and the effort of a puzzle that is known to be `unique`, or else the status `unknown`
/// if the deadline passes.
[[nodiscard]] Rating rate_unique(const Nonogram& puzzle, const core::Deadline& deadline);

}  // namespace gridwright::nonogram
