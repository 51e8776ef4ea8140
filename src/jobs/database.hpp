#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "gridwright/error.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace gridwright::jobs {

/// A ledger that does not hold what was written to it.
class Damage : public Error {
public:
    Damage(const std::filesystem::path& path, const std::string& sign);
};

/// A reader takes no lock and writes nothing, so it can neither hold up nor harm a run, whatever
/// locks the file system has. A writer makes the file if there is none.
enum class Access : std::uint8_t { read, write };

/// An SQLite file. Every failure throws Error or Damage.
class Database {
public:
    class Statement {
    public:
        /// Each binds the next parameter. The bytes must outlive the statement's steps.
        Statement& bind(std::int64_t number);
        Statement& bind(std::string_view text);
        Statement& bind_blob(std::string_view bytes);
        /// Returns whether there is a row.
        bool step();
        [[nodiscard]] std::int64_t number(int column) const;
        /// Valid until the next step.
        [[nodiscard]] std::string_view bytes(int column) const;

    private:
        friend Database;
        Statement(const Database& owner, sqlite3_stmt* statement);

        const Database* owner_;
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
        int bound_ = 0;
    };

    Database(std::filesystem::path path, Access access);

    [[nodiscard]] const std::filesystem::path& path() const noexcept { return path_; }
    [[nodiscard]] Statement prepare(const char* sql) const;
    /// Runs statements that have no parameters.
    void execute(const char* sql) const;
    /// Returns what `query` does. To a reader, a write that is under way or was cut off looks like
    /// damage, so it tries a few times.
    auto read(const auto& query) const {
        for (int tries = 1;; ++tries) {
            try {
                return query();
            } catch (const Damage&) {
                if (!look_again(tries)) {
                    throw;
                }
            }
        }
    }
    /// Keeps all that `change` does, on the disk, or none of it.
    void transact(const auto& change) const {
        execute("BEGIN IMMEDIATE");
        try {
            change();
            execute("COMMIT");
        } catch (...) {
            roll_back();
            throw;
        }
    }

private:
    void connect(const std::filesystem::path& file, Access access) const;
    [[nodiscard]] bool look_again(int tries) const;
    void connect_to_recovered_copy() const;
    void check(int result) const;
    void roll_back() const noexcept;

    std::filesystem::path path_;
    Access access_;
    mutable std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace gridwright::jobs
