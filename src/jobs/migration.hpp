#pragma once

#include "jobs/finished_work.hpp"
#include "jobs/task.hpp"

namespace gridwright::jobs {

// How a job that an earlier release planned goes on in this one. Its ledgers are never rewritten:
// the manifest says which of their results still count, and records are converted as they are read.

/// The same job at the newest version, in today's words. All its results count so far.
[[nodiscard]] Manifest restated(const Manifest& old);

/// From the records of the job's task at `cut` to those of the manifest's own version. Empty if
/// they have the same form. The settings must outlive it.
[[nodiscard]] Convert converter(const Manifest& manifest, std::uint64_t cut,
                                const commands::Settings& settings);

/// The restated job's command, as it hands over its work.
struct EnteredCommand {
    Session& session;
    Task& task;
    bool has_inputs;
};

/// Gives the restated `manifest` its layout, and withdraws the finished units that are out of date.
void withdraw_outdated(const Manifest& old, FinishedWork& finished, const EnteredCommand& command,
                       Manifest& manifest);

}  // namespace gridwright::jobs
