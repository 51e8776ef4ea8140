#pragma once

#include <string>
#include <string_view>

#include "commands/terminal.hpp"
#include "gridwright/status.hpp"

namespace gridwright::commands {

/// The line above a drawing: its subject, which may hold text from a file, and any status.
std::string caption(const Terminal& terminal, std::string_view subject);
std::string caption(const Terminal& terminal, std::string_view subject, Status status);

}  // namespace gridwright::commands
