#include "jobs/ledger.hpp"

#include <charconv>

#include "io/output_file.hpp"
#include "jobs/digest.hpp"
#include "jobs/manifest.hpp"
#include "jobs/packing.hpp"

namespace gridwright::jobs {
namespace {

using std::chrono::microseconds;

// Unit numbers are text, since they need all 64 bits. The results come last, so that a list of the
// ranges does not read them.
constexpr const char* tables = R"(
    CREATE TABLE job (format INTEGER, identity TEXT);
    CREATE TABLE ranges (id INTEGER PRIMARY KEY, first TEXT, last TEXT, microseconds INTEGER,
                         recorded INTEGER, results_digest TEXT, seal TEXT, results BLOB);
    CREATE TABLE failures (unit TEXT PRIMARY KEY, cause TEXT))";

constexpr const char* select_range = "SELECT * FROM ranges WHERE id = ?";

std::uint64_t unit_number(std::string_view text) {
    std::uint64_t unit = 0;
    std::from_chars(text.data(), text.data() + text.size(), unit);
    return unit;
}

std::filesystem::path unused_name(const std::filesystem::path& path, std::string_view ending) {
    const std::string stem = path.string().append(ending);
    std::string name = stem;
    for (int copy = 2; std::filesystem::exists(name); ++copy) {
        name = stem + std::to_string(copy);
    }
    return name;
}

}  // namespace

Ledger::Ledger(const std::filesystem::path& path, const std::string& identity)
    : database_(path, Access::write), identity_(identity) {}

Ledger::Ledger(const std::filesystem::path& path, const std::string& identity, Access access)
    : database_(path, access), identity_(identity) {
    database_.read([&] {
        is_blank_ = !database_.prepare("SELECT 1 FROM sqlite_master").step();
        if (!is_blank_) {
            check_heading();
        }
    });
    if (access == Access::read) {
        return;
    }
    check_pages();
    if (is_blank_) {
        database_.transact([&] {
            database_.execute(tables);
            auto heading = database_.prepare("INSERT INTO job VALUES (?, ?)");
            heading.bind(std::int64_t{folder_format}).bind(identity_).step();
        });
        is_blank_ = false;
    }
}

void Ledger::check_heading() const {
    Database::Statement heading = database_.prepare("SELECT format, identity FROM job");
    if (!heading.step()) {
        throw Damage(path(), "it names no job");
    }
    if (heading.number(0) != std::int64_t{folder_format}) {
        throw Error(path().string(), 0,
                    "this ledger has format version " + std::to_string(heading.number(0)) +
                        "; use the release that wrote it, or a later one");
    }
    if (heading.bytes(1) != identity_) {
        throw Error(path().string(), 0, "this ledger is of another job; move it out of the folder");
    }
}

void Ledger::check_pages() const {
    if (auto check = database_.prepare("PRAGMA quick_check(1)");
        !check.step() || check.bytes(0) != "ok") {
        throw Damage(path(), "its pages do not fit together");
    }
}

/// Binds a row to its job, its units and its results.
std::string Ledger::seal(const Entry& entry, std::string_view results_digest) const {
    std::string bytes;
    Packer packer(bytes);
    packer.text(identity_).number(entry.range.first).number(entry.range.last);
    packer.number(entry.time.count()).number(entry.end.count()).text(results_digest);
    return digest_of(bytes);
}

Entry Ledger::read_entry(const Database::Statement& row) const {
    const Entry entry = {.row = row.number(0),
                         .range = {unit_number(row.bytes(1)), unit_number(row.bytes(2))},
                         .time = microseconds(row.number(3)),
                         .end = microseconds(row.number(4))};
    if (row.bytes(6) != seal(entry, row.bytes(5))) {
        throw Damage(path(), "row " + std::to_string(entry.row) + " has changed");
    }
    return entry;
}

std::vector<Entry> Ledger::entries() const {
    std::vector<Entry> found;
    if (!is_blank_) {
        // Another try goes on from where it was, or a long list might never beat a busy writer.
        database_.read([&] {
            Database::Statement rows = database_.prepare(
                "SELECT id, first, last, microseconds, recorded, results_digest, seal FROM ranges "
                "WHERE id > ?");
            for (rows.bind(found.empty() ? 0 : found.back().row); rows.step();) {
                found.push_back(read_entry(rows));
            }
        });
    }
    return found;
}

Outcome Ledger::outcome(std::int64_t row) const {
    return database_.read([&]() -> Outcome {
        Database::Statement found = database_.prepare(select_range);
        if (!found.bind(row).step()) {
            throw Damage(path(), "row " + std::to_string(row) + " is missing");
        }
        const Entry entry = read_entry(found);
        if (found.bytes(5) != digest_of(found.bytes(7))) {
            throw Damage(path(),
                         "the results of units " + entry.range.to_string() + " have changed");
        }
        return {entry.range, entry.time, std::string(found.bytes(7))};
    });
}

std::vector<Failure> Ledger::failures() const {
    return database_.read([&] {
        std::vector<Failure> found;
        if (!is_blank_) {
            for (auto rows = database_.prepare("SELECT unit, cause FROM failures"); rows.step();) {
                found.push_back({unit_number(rows.bytes(0)), std::string(rows.bytes(1))});
            }
        }
        return found;
    });
}

void Ledger::verify() const {
    for (const Entry& entry : entries()) {
        static_cast<void>(outcome(entry.row));
    }
    static_cast<void>(failures());
}

Entry Ledger::insert(Entry entry, std::string_view results) {
    const std::string first = std::to_string(entry.range.first);
    const std::string last = std::to_string(entry.range.last);
    const std::string digest = digest_of(results);
    const std::string sealed = seal(entry, digest);
    auto row = database_.prepare("INSERT INTO ranges VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
    row.bind(first).bind(last).bind(entry.time.count()).bind(entry.end.count());
    row.bind(digest).bind(sealed).bind_blob(results).step();
    auto id = database_.prepare("SELECT last_insert_rowid()");
    id.step();
    entry.row = id.number(0);
    return entry;
}

std::vector<Entry> Ledger::record(std::span<const Outcome> outcomes) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    std::vector<Entry> recorded;
    database_.transact([&] {
        for (const Outcome& outcome : outcomes) {
            const Entry entry = {.range = outcome.range,
                                 .time = std::chrono::duration_cast<microseconds>(outcome.time),
                                 .end = std::chrono::duration_cast<microseconds>(now)};
            recorded.push_back(insert(entry, outcome.results));
        }
    });
    return recorded;
}

void Ledger::record(const Failure& failure) {
    const std::string unit = std::to_string(failure.unit);
    database_.prepare("REPLACE INTO failures VALUES (?, ?)").bind(unit).bind(failure.cause).step();
}

/// Rows are numbered from 1 without gaps. A scan would end at the first bad page, so each is asked
/// for by its number, until very many in a row are not to be had.
void Ledger::copy_intact_ranges(Ledger& target) const {
    constexpr int most_misses = 10'000;
    // With this, SQLite also reads a file that is shorter than its header says.
    database_.execute("PRAGMA writable_schema = ON");
    int misses = 0;
    for (std::int64_t row = 1; misses < most_misses; ++row) {
        try {
            const Outcome intact = outcome(row);
            Database::Statement found = database_.prepare(select_range);
            found.bind(row).step();
            target.insert(read_entry(found), intact.results);
            misses = 0;
        } catch (const Damage&) {
            ++misses;
        }
    }
}

std::optional<std::filesystem::path> Ledger::salvage(const std::filesystem::path& path,
                                                     const std::string& identity) {
    try {
        Ledger(path, identity, Access::write).verify();
        return std::nullopt;
    } catch (const Damage&) {  // NOLINT(bugprone-empty-catch): that is the case to mend
    }
    const std::filesystem::path mended = unused_name(path, ".mended");
    {
        Ledger target(mended, identity, Access::write);
        target.database_.transact([&] { Ledger(path, identity).copy_intact_ranges(target); });
    }
    std::filesystem::path original = unused_name(path, ".damaged");
    std::filesystem::rename(path, original);
    std::filesystem::rename(mended, path);
    io::sync_folder(path.parent_path());
    return original;
}

}  // namespace gridwright::jobs
