#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "jobs/database.hpp"
#include "jobs/outcome.hpp"

namespace gridwright::jobs {

/// A finished range, without its results.
struct Entry {
    std::int64_t row = 0;
    Range range = {};
    std::chrono::microseconds time = {};
    /// When it was recorded, since 1970.
    std::chrono::microseconds end = {};
};

/// A unit that a run gave up on.
struct Failure {
    std::uint64_t unit = 0;
    std::string cause;
};

/// One file of finished ranges and their results, which one run at a time adds to. Whatever is
/// read is checked against a digest, and throws Damage if it differs.
class Ledger {
public:
    /// Throws Error if the file is of another version, or of a job with another `identity`.
    Ledger(const std::filesystem::path& path, const std::string& identity, Access access);

    [[nodiscard]] const std::filesystem::path& path() const noexcept { return database_.path(); }
    [[nodiscard]] std::vector<Entry> entries() const;
    [[nodiscard]] Outcome outcome(std::int64_t row) const;
    [[nodiscard]] std::vector<Failure> failures() const;
    /// Reads all the results.
    void verify() const;

    /// In one transaction.
    std::vector<Entry> record(std::span<const Outcome> outcomes);
    void record(const Failure& failure);

    /// If the file is damaged, replaces it with its intact ranges, and returns the name under which
    /// the original is kept.
    static std::optional<std::filesystem::path> salvage(const std::filesystem::path& path,
                                                        const std::string& identity);

private:
    Ledger(const std::filesystem::path& path, const std::string& identity);

    void check_heading() const;
    void check_pages() const;
    [[nodiscard]] Entry read_entry(const Database::Statement& row) const;
    [[nodiscard]] std::string seal(const Entry& entry, std::string_view results_digest) const;
    Entry insert(Entry entry, std::string_view results);
    void copy_intact_ranges(Ledger& target) const;

    Database database_;
    std::string identity_;
    /// A run was killed before it made the tables.
    bool is_blank_ = false;
};

}  // namespace gridwright::jobs
