#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "commands/command.hpp"
#include "gridwright/count.hpp"

namespace gridwright::commands {

/// The options that every command has, which store their values in `settings`.
std::vector<Option> shared_options(const Syntax& syntax, Settings& settings);

/// These throw UsageError unless all of `text` is a decimal number in the range.
std::uint64_t parse_integer(std::string_view text, std::uint64_t least, std::uint64_t most);
double parse_number(const std::string& text, double least, double most, std::string_view expected);

/// The file of `-o`; empty for standard output.
std::string parse_output(const std::string& path);
/// `A:B`, where either may be left out.
std::pair<std::optional<Count>, std::optional<Count>> parse_range(std::string_view text);
/// The same for units, which end at the largest number.
std::pair<std::uint64_t, std::uint64_t> parse_units(std::string_view text);

}  // namespace gridwright::commands
