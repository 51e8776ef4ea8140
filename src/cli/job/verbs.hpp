#pragma once

#include "cli/program.hpp"
#include "commands/command.hpp"

namespace gridwright::commands {

using cli::write_standard_error;
using cli::write_standard_output;

std::unique_ptr<Command> job_plan();
std::unique_ptr<Command> job_run();
std::unique_ptr<Command> job_status();
std::unique_ptr<Command> job_merge();
int work_for_job();

/// Runs the command that a job is about, once `adjust` has seen its settings.
int dispatch_in_job(const std::vector<std::string>& words, JobRole& job,
                    const std::function<void(Settings&)>& adjust);

}  // namespace gridwright::commands
