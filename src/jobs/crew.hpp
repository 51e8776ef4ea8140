#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "jobs/pace.hpp"

namespace gridwright::jobs {

struct Reply {
    std::uint64_t ticket = 0;
    bool failed = false;
    /// A packed Outcome, or the cause of the failure.
    std::string body;
};

/// The workers of a run. Destroying it calls off their work.
class Crew {
public:
    virtual ~Crew() = default;

    [[nodiscard]] virtual Stride stride() const = 0;
    /// How many assignments should be out at once. It may change with each `wait`.
    [[nodiscard]] virtual std::size_t window() const = 0;
    /// Hands out a packed Assignment, which gets one Reply.
    virtual void send(std::uint64_t ticket, const std::string& assignment) = 0;
    /// Returns within a moment, with or without replies. Throws Error if the crew cannot go on, but
    /// only once it has returned all that came before.
    virtual std::vector<Reply> wait() = 0;
};

struct CrewOptions {
    /// This program, which a worker runs as `job work`.
    std::filesystem::path command;
    /// What each worker is told first.
    std::string briefing;
    /// How many to start on this machine.
    unsigned workers = 1;
    /// Takes news for the user.
    std::function<void(const std::string&)> say = {};
};

/// Processes on this machine, so that a unit which crashes takes nothing else with it.
std::unique_ptr<Crew> local_crew(CrewOptions options);
/// The Dask cluster whose scheduler is at `address`, or for `local` a new one on loopback.
std::unique_ptr<Crew> dask_crew(const std::string& address, CrewOptions options);

}  // namespace gridwright::jobs
