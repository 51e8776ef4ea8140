#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "commands/nonogram/each_puzzle.hpp"
#include "gridwright/nonogram/logic.hpp"

// What `nonogram rate`, `hint` and `explain` share.

namespace gridwright::commands {

std::vector<FormatName> nonogram_reasoning_formats(std::string_view line_summary);

/// Counts a result, and returns whether the puzzle is `unique`. If not, this has reported it.
bool admit(const NonogramSession& session, const NonogramItem& item, Status status, Report& report);

/// The technique and the text, on one line.
std::string step_line(const nonogram::Deduction& step);
/// The same for a terminal, after a number unless that is 0.
std::string step_paragraph(const Terminal& terminal, const nonogram::Deduction& step, int number);
/// How to read the steps.
std::string reading_guide(const Terminal& terminal, const nonogram::Nonogram& puzzle);

}  // namespace gridwright::commands
