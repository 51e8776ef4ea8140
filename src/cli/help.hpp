#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "commands/command.hpp"

namespace gridwright::commands {

inline constexpr std::string_view exit_statuses =
    "0 all went well; 1 a puzzle had no solution or several, or was left\n"
    "unfinished; 2 bad input or usage, or a failed write; 130 interrupted.\n";

/// The options that need no command. They have no `set`, since `dispatch` acts on them.
std::vector<Option> program_options();

/// What follows the options, such as `[FILE...]`; empty if nothing may.
std::string_view operands_of(const Syntax& syntax);

/// Lists the commands for one kind of puzzle, or all of them if `puzzle` is empty.
std::string overview_help(std::string_view puzzle);

std::string command_help(const CommandEntry& entry, const Syntax& syntax,
                         const std::vector<Option>& options);

}  // namespace gridwright::commands
