#include "jobs/ledger.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <thread>
#include <utility>

#include "core/format.hpp"
#include "io/output_file.hpp"
#include "jobs/manifest.hpp"
#include "jobs/packing.hpp"

namespace gridwright::jobs {
namespace {

namespace fs = std::filesystem;
using std::chrono::microseconds;

// Unit numbers are text, since they need all 64 bits. The results come last, so that a list of the
// ranges does not read them.
constexpr const char* tables = R"(
    CREATE TABLE job (format INTEGER, identity TEXT);
    CREATE TABLE ranges (id INTEGER PRIMARY KEY, first TEXT, last TEXT, microseconds INTEGER,
                         recorded INTEGER, results_digest TEXT, seal TEXT, results BLOB);
    CREATE TABLE failures (unit TEXT PRIMARY KEY, cause TEXT))";

std::uint64_t unit_number(const std::string& text) {
    std::uint64_t unit = 0;
    std::from_chars(text.data(), text.data() + text.size(), unit);
    return unit;
}

fs::path unused_name(const fs::path& path, std::string_view ending) {
    const std::string stem = path.string().append(ending);
    std::string name = stem;
    for (int copy = 2; fs::exists(name); ++copy) {
        name = stem + std::to_string(copy);
    }
    return name;
}

/// Turns SQLite's failures into Damage or Error.
void translating_errors(const fs::path& path, const std::function<void()>& use_sqlite) {
    try {
        use_sqlite();
    } catch (const SQLite::Exception& error) {
        // The statements are fixed, so one that is refused, or that lacks a column, which is the
        // negative code, has met the wrong tables.
        const int code = error.getErrorCode();
        if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR || code < 0 ||
            error.getExtendedErrorCode() == SQLITE_READONLY_ROLLBACK) {
            throw Damage(path, error.what());
        }
        const char* const advice =
            "; check for a full disk or quota, and run the job again: what was recorded is safe";
        const bool may_be_full = code == SQLITE_FULL || code == SQLITE_IOERR;
        throw Error(path.string(), 0, std::string(error.what()).append(may_be_full ? advice : ""));
    }
}

}  // namespace

Damage::Damage(const fs::path& path, const std::string& sign)
    : Error(path.string(), 0,
            core::format("this ledger is damaged ({}); 'job run --salvage' keeps all that is "
                         "intact, and does the rest again",
                         sign)) {}

Ledger::Ledger(fs::path path, std::string identity, Access access, Unchecked /*tag*/)
    : path_(std::move(path)), identity_(std::move(identity)), access_(access) {
    connect(path_, access_);
}

Ledger::Ledger(fs::path path, std::string identity, Access access)
    : Ledger(std::move(path), std::move(identity), access, Unchecked()) {
    use([&] {
        is_blank_ = !SQLite::Statement(*database_, "SELECT 1 FROM sqlite_master").executeStep();
        if (!is_blank_) {
            check_heading();
        }
        if (access == Access::read) {
            return;
        }
        if (database_->execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
            throw Damage(path_, "its pages do not fit together");
        }
        if (std::exchange(is_blank_, false)) {
            SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
            database_->exec(tables);
            SQLite::Statement heading(*database_, "INSERT INTO job VALUES (?, ?)");
            SQLite::bind(heading, std::int64_t{folder_format}, identity_);
            heading.exec();
            transaction.commit();
        }
    });
}

Ledger::Ledger(Ledger&& other) noexcept = default;
Ledger::~Ledger() = default;

void Ledger::connect(const fs::path& file, Access access) const {
    constexpr int patience_ms = 60'000;
    const bool writes = access == Access::write;
    // Even a reader would delete the journal of an empty file, so it looks at another empty one.
    // From the root, no name is taken for a URI.
    std::error_code absent;
    const fs::path name = !writes && fs::is_empty(file, absent) ? ":memory:" : fs::absolute(file);
    const int flags = writes ? SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE : SQLite::OPEN_READONLY;
    translating_errors(path_, [&] {
        database_ = std::make_unique<SQLite::Database>(name.c_str(), flags, patience_ms,
                                                       writes ? nullptr : "unix-none");
    });
}

/// The journal may be that of a run which is still alive, so its write is undone only in a copy.
void Ledger::connect_to_recovered_copy() const {
    std::string folder = fs::temp_directory_path() / "gridwright-XXXXXX";
    if (::mkdtemp(folder.data()) == nullptr) {
        throw Error(folder, 0, "cannot make the folder: " + std::generic_category().message(errno));
    }
    std::error_code failure;
    const auto copy = [&](const std::string& ending) {
        const fs::path target = folder + "/ledger" + ending;
        if (fs::copy_file(path_.string() + ending, target, failure)) {
            fs::permissions(target, fs::perms::owner_write, fs::perm_options::add, failure);
        }
        return !failure;
    };
    // The journal comes first: it also undoes what is written while the ledger is copied.
    if (copy("-journal") && copy("")) {
        connect(folder + "/ledger", Access::write);
        database_->tryExec("PRAGMA schema_version");
    }
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    if (failure && failure != std::errc::no_such_file_or_directory) {
        throw Error(path_.string(), 0,
                    "cannot copy it to a temporary folder: " + failure.message());
    }
}

/// To a reader, a write that is under way or was cut off looks like damage, so it tries again.
void Ledger::use(const std::function<void()>& query) const {
    constexpr int tries_in_place = 5;
    constexpr int most_tries = 20;
    for (int tries = 1;; ++tries) {
        try {
            translating_errors(path_, query);
            return;
        } catch (const Damage&) {
            if (access_ == Access::write || tries == most_tries) {
                throw;
            }
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        connect(path_, Access::read);
        if (tries >= tries_in_place && fs::exists(path_.string() + "-journal")) {
            connect_to_recovered_copy();
        }
    }
}

void Ledger::check_heading() const {
    SQLite::Statement heading(*database_, "SELECT format, identity FROM job");
    if (!heading.executeStep()) {
        throw Damage(path_, "it names no job");
    }
    if (const std::int64_t format = heading.getColumn(0); format != std::int64_t{folder_format}) {
        throw Error(path_.string(), 0,
                    core::format("this ledger has format version {}; use the release that wrote "
                                 "it, or a later one",
                                 format));
    }
    if (heading.getColumn(1).getString() != identity_) {
        throw Error(path_.string(), 0, "this ledger is of another job; move it out of the folder");
    }
}

/// Binds a row to its job, its units and its records.
std::string Ledger::seal(const LedgerRow& row, std::string_view records_digest) const {
    std::string bytes;
    Packer packer(bytes);
    packer.text(identity_).number(row.range.first).number(row.range.last);
    packer.number(row.time.count()).number(row.end.count()).text(records_digest);
    return digest_of(bytes);
}

LedgerRow Ledger::read_row(const SQLite::Statement& columns) const {
    const auto text = [&](int column) { return columns.getColumn(column).getString(); };
    const LedgerRow row = {.id = columns.getColumn(0),
                           .range = {unit_number(text(1)), unit_number(text(2))},
                           .time = microseconds(columns.getColumn(3).getInt64()),
                           .end = microseconds(columns.getColumn(4).getInt64())};
    if (text(6) != seal(row, text(5))) {
        throw Damage(path_, core::format("row {} has changed", row.id));
    }
    return row;
}

std::vector<LedgerRow> Ledger::rows() const {
    std::vector<LedgerRow> found;
    if (!is_blank_) {
        // Another try goes on from where it was, or a long list might never beat a busy writer.
        use([&] {
            SQLite::Statement query(*database_,
                                    "SELECT id, first, last, microseconds, recorded, "
                                    "results_digest, seal FROM ranges WHERE id > ?");
            for (query.bind(1, found.empty() ? 0 : found.back().id); query.executeStep();) {
                found.push_back(read_row(query));
            }
        });
    }
    return found;
}

std::pair<LedgerRow, UnitResults> Ledger::read_range(std::int64_t row) const {
    std::pair<LedgerRow, UnitResults> found;
    use([&] {
        SQLite::Statement query(*database_, "SELECT * FROM ranges WHERE id = ?");
        if (query.bind(1, row); !query.executeStep()) {
            throw Damage(path_, core::format("row {} is missing", row));
        }
        found.first = read_row(query);
        const Range range = found.first.range;
        found.second = {range, found.first.time, query.getColumn(7).getString()};
        if (query.getColumn(5).getString() != digest_of(found.second.records)) {
            throw Damage(path_, "the results of units " + range.to_string() + " have changed");
        }
    });
    return found;
}

std::vector<Failure> Ledger::failures() const {
    std::vector<Failure> found;
    if (!is_blank_) {
        use([&] {
            found.clear();
            SQLite::Statement query(*database_, "SELECT unit, cause FROM failures");
            while (query.executeStep()) {
                found.push_back(
                    {unit_number(query.getColumn(0).getString()), query.getColumn(1).getString()});
            }
        });
    }
    return found;
}

void Ledger::verify() const {
    for (const LedgerRow& row : rows()) {
        static_cast<void>(read_range(row.id));
    }
    static_cast<void>(failures());
}

LedgerRow Ledger::insert(LedgerRow row, const std::string& records) {
    const std::string digest = digest_of(records);
    SQLite::Statement query(*database_, "INSERT INTO ranges VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
    SQLite::bind(query, std::to_string(row.range.first), std::to_string(row.range.last),
                 row.time.count(), row.end.count(), digest, seal(row, digest));
    // SQLite refuses the largest `int` as too long, where a size that wrapped might pass.
    const auto size = std::min<std::size_t>(records.size(), std::numeric_limits<int>::max());
    query.bindNoCopy(7, records.data(), static_cast<int>(size));
    query.exec();
    row.id = database_->getLastInsertRowid();
    return row;
}

std::vector<LedgerRow> Ledger::record(std::span<const UnitResults> finished) {
    using std::chrono::duration_cast;
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    std::vector<LedgerRow> recorded;
    use([&] {
        SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
        for (const UnitResults& results : finished) {
            const LedgerRow row = {.range = results.range,
                                   .time = duration_cast<microseconds>(results.time),
                                   .end = duration_cast<microseconds>(now)};
            recorded.push_back(insert(row, results.records));
        }
        transaction.commit();
    });
    return recorded;
}

void Ledger::record(const Failure& failure) {
    use([&] {
        SQLite::Statement query(*database_, "REPLACE INTO failures VALUES (?, ?)");
        SQLite::bind(query, std::to_string(failure.unit), failure.cause);
        query.exec();
    });
}

std::optional<fs::path> Ledger::salvage(const fs::path& path, const std::string& identity) {
    try {
        Ledger(path, identity, Access::write).verify();
        return std::nullopt;
    } catch (const Damage&) {  // NOLINT(bugprone-empty-catch): that is the case to mend
    }
    const fs::path mended = unused_name(path, ".mended");
    translating_errors(mended, [&] {
        const Ledger damaged(path, identity, Access::write, Unchecked());
        // With this, SQLite also reads a file that is shorter than its header says.
        damaged.database_->tryExec("PRAGMA writable_schema = ON");
        Ledger target(mended, identity, Access::write);
        SQLite::Transaction transaction(*target.database_);
        // Rows are numbered from 1 without gaps. A scan would end at the first bad page, so each is
        // asked for by its number, until very many in a row are not to be had.
        constexpr int most_misses = 10'000;
        for (std::int64_t id = 1, misses = 0; misses < most_misses; ++id) {
            try {
                const auto [row, intact] = damaged.read_range(id);
                target.insert(row, intact.records);
                misses = 0;
            } catch (const Damage&) {
                ++misses;
            }
        }
        transaction.commit();
    });
    fs::path original = unused_name(path, ".damaged");
    fs::rename(path, original);
    fs::rename(mended, path);
    io::sync_folder(path.parent_path());
    return original;
}

}  // namespace gridwright::jobs
