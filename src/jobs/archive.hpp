#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "jobs/ledger.hpp"

namespace gridwright::jobs {

/// The ledger of the runs of a whole job, or of one part of it.
std::filesystem::path ledger_path(const std::filesystem::path& folder, std::optional<Range> part);
/// Those that exist, whatever the parts are called.
std::vector<std::filesystem::path> ledger_paths(const std::filesystem::path& folder);

/// The finished work of several ledgers as one, in which each unit counts once.
class Archive {
public:
    explicit Archive(std::string identity) : identity_(std::move(identity)) {}

    /// With `verify`, it reads all the results, so that no damage turns up later.
    void add_ledger(const std::filesystem::path& path, bool verify);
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

    const Ledger& open(const std::filesystem::path& path);

    std::string identity_;
    std::vector<std::filesystem::path> paths_;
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
