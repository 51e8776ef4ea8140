#pragma once

#include <memory>

#include "jobs/manifest.hpp"

namespace gridwright::jobs {

/// What a run and its workers say to each other. Between processes, over pipes and never over a
/// network, it is the line `KIND NUMBER LENGTH` and then that many bytes. dask_runner.py speaks it
/// too.
///
///     to a worker     setup   a WorkerSetup
///                     work    a ticket and an Assignment
///     from a worker   ready   it has understood the setup
///                     done    a ticket and UnitResults
///                     failed  a ticket and the cause
///     from Dask also  slots   the number of the cluster's threads
///                     fatal   why the run cannot go on
struct Message {
    std::string kind;
    std::uint64_t number = 0;
    std::string body = {};

    [[nodiscard]] std::string pack() const;
};

/// Cuts a stream into messages.
class Inbox {
public:
    void add(std::string_view bytes) { bytes_ += bytes; }
    /// Nothing until one is whole. Throws Error if the stream holds something else.
    [[nodiscard]] std::optional<Message> next();

private:
    std::string bytes_;
};

/// All that a worker knows of its job.
struct WorkerSetup {
    Manifest manifest;
    /// The inputs that every worker needs, by name.
    std::map<std::string, std::string> files = {};

    [[nodiscard]] std::string pack() const;
    /// Throws Error if another release packed it. Every release starts it with its version.
    [[nodiscard]] static WorkerSetup unpack(std::string_view bytes);
};

/// How long a range should take.
struct RangeTimes {
    /// Below this, handing it out costs too large a share.
    Seconds shortest = Seconds(0.05);
    /// Above this, too much is lost with a worker.
    Seconds longest = Seconds(5);
};

/// The workers of a run. Destroying them calls off their work.
class Workers {
public:
    virtual ~Workers() = default;

    [[nodiscard]] virtual RangeTimes range_times() const { return {}; }
    /// How many assignments should be out at once. It may change with each `wait`.
    [[nodiscard]] virtual std::size_t window() const = 0;
    /// Hands out a `work`, which gets one `done` or `failed`.
    virtual void send(const Message& work) = 0;
    /// Returns within a moment, with or without such replies. Throws Error if the workers cannot go
    /// on, but only once it has returned all that came before.
    virtual std::vector<Message> wait() = 0;
};

std::unique_ptr<Workers> thread_workers(WorkerSetup setup, unsigned count);
/// Each runs `program` as `job work`.
std::unique_ptr<Workers> process_workers(const WorkerSetup& setup, unsigned count,
                                         std::filesystem::path program);
/// The Dask cluster whose scheduler is at `address`, or for `local` a new one of `count` workers.
/// `say` takes news for the user.
std::unique_ptr<Workers> dask_workers(const WorkerSetup& setup, unsigned count,
                                      const std::filesystem::path& program,
                                      const std::string& address,
                                      std::function<void(const std::string&)> say);

}  // namespace gridwright::jobs
