#pragma once

#include <string>
#include <string_view>

#include "commands/command.hpp"
#include "gridwright/nonogram/logic.hpp"
#include "nonogram/formats/format.hpp"

// What the commands that make nonograms share. Each function throws UsageError.

namespace gridwright::commands {

struct BoardSize {
    int width = 0;
    int height = 0;
};

/// `15x10`, or `15` for a square. With `may_omit`, `15`, `15x` and `x10` leave the other side 0.
BoardSize parse_board_size(std::string_view text, bool may_omit);
nonogram::Level parse_nonogram_level(const std::string& text);
Option colours_option(int& colours);

/// Refuses a format that could not hold puzzles like `sample`, before any is made.
void require_format_holds(const nonogram::FormatInfo* format, const nonogram::Nonogram& sample);

}  // namespace gridwright::commands
