#include "jobs/database.hpp"

#include <sqlite3.h>

#include <cstddef>
#include <utility>

namespace gridwright::jobs {

Damage::Damage(const std::filesystem::path& path, const std::string& sign)
    : Error(path.string(), 0,
            "this ledger is damaged (" + sign +
                "); 'job run --salvage' keeps all that is intact, and does the rest again") {}

Database::Database(std::filesystem::path path, bool create)
    : path_(std::move(path)), connection_(nullptr, sqlite3_close) {
    constexpr int patience_ms = 60'000;
    sqlite3* opened = nullptr;
    // Even a reader may have to undo the half-done write of a run that was killed. From the root,
    // no name is taken for a URI.
    const int result =
        sqlite3_open_v2(std::filesystem::absolute(path_).c_str(), &opened,
                        SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
    connection_.reset(opened);
    check(result);
    sqlite3_busy_timeout(opened, patience_ms);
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
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR) {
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
