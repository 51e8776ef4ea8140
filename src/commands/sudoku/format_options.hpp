#pragma once

#include <string>
#include <vector>

#include "commands/command.hpp"
#include "gridwright/sudoku/file.hpp"

namespace gridwright::commands {

std::vector<FormatName> sudoku_input_formats();
/// The same, then `drawn`.
std::vector<FormatName> sudoku_output_formats();

/// A command's own options, then `--box` and `--alphabet`, which store their values in `reading`.
std::vector<Option> with_reading_options(std::vector<Option> options, sudoku::ReadOptions& reading);

/// These throw UsageError. A size is a side, as in `16` or `16x16`, or else boxes, as in `3x2`.
sudoku::Shape parse_box(const std::string& text);
sudoku::Shape parse_size(const std::string& text);
sudoku::Alphabet parse_alphabet(const std::string& text);

}  // namespace gridwright::commands
