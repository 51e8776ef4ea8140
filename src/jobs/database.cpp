#include "jobs/database.hpp"

#include <sqlite3.h>

#include <cerrno>
#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <utility>

namespace gridwright::jobs {

namespace fs = std::filesystem;

Damage::Damage(const std::filesystem::path& path, const std::string& sign)
    : Error(path.string(), 0,
            "this ledger is damaged (" + sign +
                "); 'job run --salvage' keeps all that is intact, and does the rest again") {}

Database::Database(fs::path path, Access access)
    : path_(std::move(path)), access_(access), connection_(nullptr, sqlite3_close) {
    connect(path_, access_);
}

void Database::connect(const fs::path& file, Access access) const {
    constexpr int patience_ms = 60'000;
    const bool writes = access == Access::write;
    // Even a reader would delete the journal of an empty file, so it looks at another empty one.
    // From the root, no name is taken for a URI.
    std::error_code absent;
    const fs::path name = !writes && fs::is_empty(file, absent) ? ":memory:" : fs::absolute(file);
    sqlite3* opened = nullptr;
    const int result =
        sqlite3_open_v2(name.c_str(), &opened,
                        writes ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY,
                        writes ? nullptr : "unix-none");
    connection_.reset(opened);
    check(result);
    sqlite3_busy_timeout(opened, patience_ms);
}

bool Database::look_again(int tries) const {
    constexpr int tries_in_place = 5;
    constexpr int most_tries = 20;
    if (access_ == Access::write || tries == most_tries) {
        return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    connect(path_, Access::read);
    if (tries >= tries_in_place && fs::exists(path_.string() + "-journal")) {
        connect_to_recovered_copy();
    }
    return true;
}

/// The journal may be that of a run which is still alive, so its write is undone only in a copy.
void Database::connect_to_recovered_copy() const {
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
        sqlite3_exec(connection_.get(), "PRAGMA schema_version", nullptr, nullptr, nullptr);
    }
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    if (failure && failure != std::errc::no_such_file_or_directory) {
        throw Error(path_.string(), 0,
                    "cannot copy it to a temporary folder: " + failure.message());
    }
}

Database::Statement Database::prepare(const char* sql) const {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
    return {*this, statement};
}

void Database::execute(const char* sql) const {
    check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::roll_back() const noexcept {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::check(int result) const {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) {
        return;
    }
    const std::string message = sqlite3_errmsg(connection_.get());
    // The statements are fixed, so one that is refused has met the wrong tables.
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR ||
        sqlite3_extended_errcode(connection_.get()) == SQLITE_READONLY_ROLLBACK) {
        throw Damage(path_, message);
    }
    const bool may_be_full = result == SQLITE_FULL || result == SQLITE_IOERR;
    throw Error(path_.string(), 0,
                message + (may_be_full ? "; check for a full disk or quota, and run the job again: "
                                         "what was recorded is safe"
                                       : ""));
}

Database::Statement::Statement(const Database& owner, sqlite3_stmt* statement)
    : owner_(&owner), statement_(statement, sqlite3_finalize) {}

Database::Statement& Database::Statement::bind(std::int64_t number) {
    owner_->check(sqlite3_bind_int64(statement_.get(), ++bound_, number));
    return *this;
}

Database::Statement& Database::Statement::bind(std::string_view text) {
    owner_->check(sqlite3_bind_text64(statement_.get(), ++bound_, text.data(), text.size(),
                                      SQLITE_STATIC, SQLITE_UTF8));
    return *this;
}

Database::Statement& Database::Statement::bind_blob(std::string_view bytes) {
    owner_->check(
        sqlite3_bind_blob64(statement_.get(), ++bound_, bytes.data(), bytes.size(), SQLITE_STATIC));
    return *this;
}

bool Database::Statement::step() {
    const int result = sqlite3_step(statement_.get());
    owner_->check(result);
    return result == SQLITE_ROW;
}

std::int64_t Database::Statement::number(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string_view Database::Statement::bytes(int column) const {
    const void* const data = sqlite3_column_blob(statement_.get(), column);
    return {static_cast<const char*>(data),
            static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

}  // namespace gridwright::jobs
