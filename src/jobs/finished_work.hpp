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

namespace gridwright::jobs {

/// Gives a record in today's form, or nothing if that cannot be done.
using Convert = std::function<std::optional<std::string>(std::string_view record)>;

/// A ledger, and how to take what it holds.
struct LedgerSource {
    std::filesystem::path path;
    std::string identity;
    /// Units whose results are passed over.
    RangeSet withdrawn = {};
    Convert convert = {};
};

/// The finished work of several ledgers as one, in which each unit counts once: as the first
/// ledger has it. It writes nothing and takes no lock.
class FinishedWork {
public:
    /// With `verify`, it reads all the results, so that no damage turns up later.
    void add_ledger(LedgerSource source, bool verify);
    /// For what was recorded since in the ledger that was added last.
    void add(const LedgerRow& row);

    [[nodiscard]] const RangeSet& done() const noexcept { return done_; }
    /// The units that were given up and are still not done, in order.
    [[nodiscard]] std::vector<Failure> failures() const;
    /// The time that all workers took together.
    [[nodiscard]] Seconds work_time() const noexcept { return work_time_; }
    /// The time during which any of them worked.
    [[nodiscard]] Seconds wall_time() const;

    /// Gives `sink` the units from `first` on, until it is satisfied or one is missing. Returns
    /// the first that it was not given.
    std::uint64_t replay(RecordSink& sink, std::uint64_t first);

private:
    struct Piece {
        std::uint64_t last;
        std::size_t ledger;
        std::int64_t row;
    };

    const Ledger& open(const LedgerSource& source);

    std::vector<LedgerSource> sources_;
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
