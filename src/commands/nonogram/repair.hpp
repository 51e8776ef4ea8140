#pragma once

// What `from-image` shares with `repair`.

#include <vector>

#include "commands/nonogram/session.hpp"

namespace gridwright::commands {

/// `--level` and `--reveal`.
std::vector<Option> repair_options(nonogram::RepairOptions& target);
/// Gives the options their seed and limits. Throws UsageError if the output could not hold a puzzle
/// like `sample` once it is repaired.
void start_repairs(NonogramSession& session, nonogram::RepairOptions& options,
                   nonogram::Nonogram sample);
/// Repairs the puzzle, writes it and says what changed.
void write_repaired(const NonogramItem& item, const nonogram::RepairOptions& options);

}  // namespace gridwright::commands
