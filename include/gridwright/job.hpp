#pragma once

/// A long command, cut into numbered units whose results are kept in a folder. It can be stopped
/// and taken up again, and run on many machines. This is the target `gridwright::jobs`.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/command.hpp"

namespace gridwright::jobs {

using commands::Listener;
using Seconds = std::chrono::duration<double>;

/// A stop was requested before the call had anything to return.
class Stopped : public Error {
public:
    Stopped() : Error("the job was stopped") {}
};

/// The units from `first` up to, but not including, `last`.
struct Range {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    [[nodiscard]] bool empty() const noexcept { return first >= last; }
    [[nodiscard]] std::uint64_t size() const noexcept { return empty() ? 0 : last - first; }
    [[nodiscard]] bool contains(std::uint64_t unit) const noexcept {
        return unit >= first && unit < last;
    }
    /// `A:B`, as `--units` takes it.
    [[nodiscard]] std::string to_string() const;

    friend bool operator==(Range, Range) = default;
};

/// A unit that failed three times, and was left for the next run.
struct Failure {
    std::uint64_t unit = 0;
    std::string cause;
};

/// How far a job, or a part of it, has got.
struct JobStatus {
    std::vector<std::string> command = {};
    std::uint64_t done = 0;
    std::uint64_t total = 0;
    /// If false, `total` is only a bound: the job ends once its first units give enough.
    bool exact = true;
    /// Then an estimate of the true total, once there is one.
    std::optional<double> needed = {};
    /// Units a second while any worker was busy, and how many were on average.
    std::optional<double> rate = {};
    double busy_workers = 0;
    /// At that rate.
    std::optional<Seconds> time_to_go = {};
    std::vector<Range> missing = {};
    std::vector<Failure> failed = {};

    [[nodiscard]] bool complete() const noexcept { return missing.empty(); }
    /// As `job status` prints it.
    [[nodiscard]] std::string to_string() const;
    [[nodiscard]] std::string to_json() const;
};

/// Makes a job in a new or empty folder. `command` is what would follow `gridwright`: a `find`,
/// `count`, `generate`, `solve` or `rate`. Throws Error, and then leaves nothing behind.
JobStatus plan(const std::filesystem::path& folder, const std::vector<std::string>& command,
               const Listener& listener = {}, const std::stop_token& stop = {});

struct RunOptions {
    /// Run only these, as a part with a ledger of its own. Different parts may run side by side.
    std::optional<Range> units = {};
    /// How many workers to start on this machine; 0 means one for each core.
    unsigned threads = 1;
    /// Ends the run, and leaves the rest for the next.
    std::optional<Seconds> timeout = {};
    /// First replace a damaged ledger with what is intact in it.
    bool salvage = false;
    /// Workers are threads, unless this names a `gridwright` program. They are then its processes,
    /// so that a unit which crashes takes nothing with it, and the caller must ignore SIGPIPE.
    std::filesystem::path program = {};
    /// The address of a Dask scheduler, or `local` for a new cluster. It needs `program`.
    std::optional<std::string> dask = {};
};

/// The options of `job run`, which store their values in `options`.
[[nodiscard]] std::vector<commands::Option> options_of(RunOptions& options);

/// Runs the units that are left, until the time-out or a stop, and returns the status of the job or
/// the part. The listener's progress counts units. Throws Error if the run cannot go on; what it
/// finished is kept.
JobStatus run(const std::filesystem::path& folder, const RunOptions& options = {},
              const Listener& listener = {}, const std::stop_token& stop = {});

/// It writes nothing and takes no lock, so it is safe beside a run.
[[nodiscard]] JobStatus status(const std::filesystem::path& folder, const Listener& listener = {},
                               const std::stop_token& stop = {});

/// Writes the plain command's results to `output`, or by default where the planned command would.
/// An empty name stands for the listener. Throws Error while units are missing.
commands::Outcome merge(const std::filesystem::path& folder, const Listener& listener,
                        const std::optional<std::filesystem::path>& output = {},
                        const std::stop_token& stop = {});

/// What `RunOptions::program` does as `job work`: takes a run's messages on standard input until
/// that ends, and gives its answers to `Listener::on_results`.
void work(const Listener& listener, const std::stop_token& stop = {});

}  // namespace gridwright::jobs
