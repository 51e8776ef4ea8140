#pragma once

#include <cstdint>
#include <string>

#include "commands/command.hpp"
#include "commands/terminal.hpp"
#include "gridwright/status.hpp"

// What `rate`, `hint` and `explain` of both puzzles share.

namespace gridwright::commands {

enum class HintDetail : std::uint8_t { nudge, technique, step };

/// `--detail`, which stores its value in `detail`.
Option hint_detail_option(HintDetail& detail);

/// The message for a puzzle that is not `unique`.
std::string why_unrated(const std::string& source, Status status);

/// Breaks lines at spaces to fit the terminal. What is carried over keeps any indentation.
std::string fit_lines(const Terminal& terminal, const std::string& text);
/// With one space for each line break and indentation.
std::string on_one_line(const std::string& text);

/// The JSON of a hint with less than a step. `result` is that of the puzzle and its status.
std::string partial_hint_json(std::string_view result, HintDetail detail,
                              std::string_view technique, std::string_view text);

}  // namespace gridwright::commands
