#pragma once

#include <functional>
#include <string>
#include <vector>

#include "commands/settings.hpp"

namespace gridwright::commands {

/// Runs the command that the arguments name, and returns the exit status.
int dispatch(std::vector<std::string> arguments);

/// Runs the command that a job is about, once `adjust` has seen its settings.
int dispatch_in_job(const std::vector<std::string>& arguments, JobRole& job,
                    const std::function<void(Settings&)>& adjust);

}  // namespace gridwright::commands
