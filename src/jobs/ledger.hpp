#pragma once

#include <memory>
#include <span>

#include "jobs/units.hpp"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace gridwright::jobs {

/// A ledger that does not hold what was written to it.
class Damage : public Error {
public:
    Damage(const std::filesystem::path& path, const std::string& sign);
};

/// A reader takes no lock and writes nothing, so it can neither hold up nor harm a run, whatever
/// locks the file system has. A writer makes the file if there is none.
enum class Access : std::uint8_t { read, write };

/// A finished range, without its records.
struct LedgerRow {
    std::int64_t id = 0;
    Range range = {};
    std::chrono::microseconds time = {};
    /// When it was recorded, since 1970.
    std::chrono::microseconds end = {};
};

/// An SQLite file of finished ranges and their records, which one run at a time adds to. Whatever
/// is read is checked against a digest, and throws Damage if it differs.
class Ledger {
public:
    /// Throws Error if the file is of another version, or of a job with another `identity`.
    Ledger(std::filesystem::path path, std::string identity, Access access);
    Ledger(Ledger&& other) noexcept;
    ~Ledger();

    [[nodiscard]] const std::filesystem::path& path() const noexcept { return path_; }
    [[nodiscard]] std::vector<LedgerRow> rows() const;
    [[nodiscard]] UnitResults results(std::int64_t row) const { return read_range(row).second; }
    [[nodiscard]] std::vector<Failure> failures() const;
    /// Reads all the records.
    void verify() const;

    /// In one transaction.
    std::vector<LedgerRow> record(std::span<const UnitResults> finished);
    void record(const Failure& failure);

    /// If the file is damaged, replaces it with its intact ranges, and returns the name under which
    /// the original is kept.
    static std::optional<std::filesystem::path> salvage(const std::filesystem::path& path,
                                                        const std::string& identity);

private:
    struct Unchecked {};
    Ledger(std::filesystem::path path, std::string identity, Access access, Unchecked /*tag*/);

    void connect(const std::filesystem::path& file, Access access) const;
    void connect_to_recovered_copy() const;
    void use(const std::function<void()>& query) const;

    void check_heading() const;
    [[nodiscard]] LedgerRow read_row(const SQLite::Statement& columns) const;
    [[nodiscard]] std::pair<LedgerRow, UnitResults> read_range(std::int64_t row) const;
    [[nodiscard]] std::string seal(const LedgerRow& row, std::string_view records_digest) const;
    LedgerRow insert(LedgerRow row, const std::string& records);

    std::filesystem::path path_;
    std::string identity_;
    Access access_;
    mutable std::unique_ptr<SQLite::Database> database_;
    /// A run was killed before it made the tables.
    bool is_blank_ = false;
};

}  // namespace gridwright::jobs
