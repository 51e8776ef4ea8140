#pragma once

#include <span>
#include <string>
#include <vector>

#include "commands/command.hpp"

namespace gridwright::commands {

/// Gives each option its value, and returns the other arguments. Throws UsageError.
std::vector<std::string> parse_arguments(std::span<const std::string> arguments,
                                         const std::vector<Option>& options);

}  // namespace gridwright::commands
