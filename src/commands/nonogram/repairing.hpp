#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "commands/nonogram/printer.hpp"
#include "gridwright/nonogram/repair.hpp"

namespace gridwright::commands {

/// The options and the output that `repair` and `from-image` share.
class Repairing {
public:
    /// They store their values here.
    [[nodiscard]] std::vector<Option> options();
    /// Throws UsageError if the output could not hold a puzzle like `sample` once it is repaired.
    void start(NonogramSession& session, nonogram::Nonogram sample);

    /// Repairs a puzzle, prints it and says what changed. `number` is its place in the output.
    void answer(const NonogramSession& session, const std::string& source, std::uint64_t number,
                const nonogram::Nonogram& puzzle, std::vector<std::uint8_t> firmness,
                Report& report) const;

private:
    nonogram::RepairOptions options_;
    /// Where the picture before and after is drawn, if anywhere.
    std::optional<Terminal> preview_;
};

}  // namespace gridwright::commands
