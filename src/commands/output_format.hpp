#pragma once

#include "commands/command.hpp"

// The format that the name of an output file stands for.

namespace gridwright::commands {

/// Sets `settings.to` if no option did. Throws UsageError if the output's extension names a format
/// that the command cannot write.
void choose_output_format(Settings& settings, const Syntax& syntax);

/// For results whose format is settled. Throws Error if the output's extension names another.
void check_output_name(const Settings& settings);

}  // namespace gridwright::commands
