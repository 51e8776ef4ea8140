#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "commands/nonogram/printer.hpp"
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

/// A job's record of a puzzle, from the Report that printed it. Nothing if that cannot be read.
std::optional<std::string> record_of_printed_nonogram(std::string_view report,
                                                      const Settings& settings);

}  // namespace gridwright::commands
