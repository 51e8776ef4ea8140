#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "commands/job_role.hpp"
#include "commands/settings.hpp"
#include "jobs/archive.hpp"
#include "jobs/manifest.hpp"

// How a job that an earlier release planned goes on in this one. Its ledgers are never rewritten:
// the manifest says which of their results still count, and records are converted as they are read.

namespace gridwright::commands {

[[nodiscard]] jobs::Version newest_version(const std::vector<std::string>& command);

/// The same job at the newest version, in today's words. All its results count so far.
[[nodiscard]] jobs::Manifest restated(const jobs::Manifest& old);

/// From the records of the job's task at `cut` to those of the manifest's own version. Empty if
/// they have the same form. The settings must outlive it.
[[nodiscard]] jobs::Convert converter(const jobs::Manifest& manifest, std::uint64_t cut,
                                      const Settings& settings);

/// The restated job's command, as it hands over its work.
struct Entered {
    Session& session;
    Cut& cut;
    bool has_inputs;
};

/// Gives the restated `manifest` its layout, and withdraws the finished units that are out of date.
void withdraw_outdated(const jobs::Manifest& old, jobs::Archive& finished, const Entered& command,
                       jobs::Manifest& manifest);

}  // namespace gridwright::commands
