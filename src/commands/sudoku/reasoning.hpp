#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "commands/command.hpp"
#include "commands/json.hpp"
#include "commands/sudoku/printer.hpp"
#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/json.hpp"

// What `rate`, `explain` and `hint` share.

namespace gridwright::commands {

/// `line`, with this summary, then `json` and `drawn`.
std::vector<FormatName> reasoning_formats(std::string_view line_summary);

/// How to write a command's answer for a puzzle that has one solution.
struct Reasoning {
    Status status;
    std::function<std::string(const sudoku::JsonOptions&)> json;
    /// In whole lines.
    std::function<std::string()> plain;
    std::function<std::string(const Terminal&, const std::string& source)> drawn;
    /// For a command that has the picture formats.
    std::function<void(books::Book&)> picture = {};
};

/// Writes what `reason` makes of each puzzle, or why it has no answer. If that throws Error, the
/// puzzle is invalid. `separator` stands between results. Returns the exit status.
int reason_about_each(const Settings& settings, std::string_view command,
                      std::string_view separator,
                      const std::function<Reasoning(const sudoku::Grid&, const Limits&)>& reason);

/// The title and the text, on one line without its end.
std::string step_line(const sudoku::Deduction& step);

}  // namespace gridwright::commands
