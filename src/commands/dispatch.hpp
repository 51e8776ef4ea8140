#pragma once

#include <functional>

#include "commands/settings.hpp"

namespace gridwright::commands {

/// As `run`, for the command that a job is about, once `adjust` has seen its settings.
Outcome run_in_job(const Request& request, const Listener& listener, const std::stop_token& stop,
                   JobHook& job, const std::function<void(Settings&)>& adjust);

}  // namespace gridwright::commands
