#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "jobs/ledger.hpp"
#include "jobs/manifest.hpp"

namespace gridwright::jobs {

/// The ledger of the runs of a whole job, or of one part of it. After a migration its name holds
/// the start of the job's identity, so that it stands beside the earlier ones.
std::filesystem::path ledger_path(const std::filesystem::path& folder, const Manifest& manifest,
                                  std::optional<Range> part);
/// What the job was when it wrote this ledger; null if it has not been migrated since.
const Earlier* earlier_job_of(const std::filesystem::path& ledger, const Manifest& manifest);
/// Whether its name is that of a migration which this manifest has not been through.
bool is_of_later_job(const std::filesystem::path& ledger, const Manifest& manifest);
/// Those that exist, whatever the parts are called.
std::vector<std::filesystem::path> ledger_paths(const std::filesystem::path& folder);

/// Gives a record in today's form, or nothing if that cannot be done.
using Convert = std::function<std::optional<std::string>(std::string_view record)>;

/// A ledger, and how to take what it holds.
struct Source {
    std::filesystem::path path;
    std::string identity;
    /// Units whose results are passed over.
    RangeSet withdrawn = {};
    Convert convert = {};
};

/// The finished work of several ledgers as one, in which each unit counts once: as the first
/// ledger has it. It writes nothing and takes no lock.
class Archive {
public:
    /// With `verify`, it reads all the results, so that no damage turns up later.
    void add_ledger(Source source, bool verify);
    /// For what was recorded since in the ledger that was added last.
    void add(const Entry& entry);

    [[nodiscard]] const RangeSet& done() const noexcept { return done_; }
    /// The units that were given up and are still not done, in order.
    [[nodiscard]] std::vector<Failure> failures() const;
    /// The time that all workers took together.
    [[nodiscard]] Seconds work_time() const;
    /// The time during which any of them worked.
    [[nodiscard]] Seconds wall_time() const;

    /// Gives `stage` the units from `first` on, until it is satisfied or one is missing. Returns
    /// the first that it was not given.
    std::uint64_t replay(Stage& stage, std::uint64_t first);

private:
    struct Piece {
        std::uint64_t last;
        std::size_t ledger;
        std::int64_t row;
    };

    const Ledger& open(const Source& source);

    std::vector<Source> sources_;
    /// One at a time, since a job may have more parts than a process may have files.
    std::optional<Ledger> open_;
    RangeSet done_;
    /// By their first unit. They do not overlap, so one may be only a part of its row.
    std::map<std::uint64_t, Piece> pieces_;
    std::map<std::uint64_t, std::string> failures_;
    Seconds work_time_ = {};
    /// In microseconds since 1970.
    RangeSet busy_;
};

}  // namespace gridwright::jobs
