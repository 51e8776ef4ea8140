#pragma once

#include <optional>
#include <string>

#include "commands/command.hpp"
#include "commands/nonogram/each_puzzle.hpp"
#include "gridwright/nonogram/stream.hpp"

namespace gridwright::commands {

/// `--state`: a partly filled board that binds the solutions of each puzzle.
class StateOption {
public:
    [[nodiscard]] Option option();
    /// Reads the file, if one was named. Throws Error if that fails.
    void load(const Settings& settings);
    [[nodiscard]] bool is_given() const noexcept { return file_.has_value(); }

    /// The item's puzzle with the board as its givens. If the board does not fit, it reports
    /// `invalid` and returns nothing.
    [[nodiscard]] std::optional<nonogram::Nonogram> apply(const NonogramSession& session,
                                                          const NonogramItem& item,
                                                          Report& report) const;

private:
    std::optional<std::string> argument_;
    std::optional<nonogram::StateFile> file_;
};

}  // namespace gridwright::commands
