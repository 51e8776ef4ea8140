#pragma once

// For the commands that print puzzles as they came: `select`, and others with `--append`.

#include <deque>
#include <string>
#include <vector>

#include "commands/options.hpp"
#include "commands/reply.hpp"
#include "gridwright/select.hpp"

namespace gridwright::commands {

/// The options that `select` has for both puzzles. `--exclude` gives the names of files.
std::vector<Option> list_options(ListCriteria& criteria, std::vector<std::string>& exclude);

/// The ordered stage for a session's `Report::records`. It drops those that the criteria do not
/// keep, holds them back if they are to be sorted, and heads them with their table's header.
class RecordStage {
public:
    /// For `--append`, which keeps every record, and what stands for each bad puzzle.
    explicit RecordStage(Session& session);
    /// For `select`, which prints only records. Throws UsageError if the criteria contradict each
    /// other.
    RecordStage(Session& session, const ListCriteria& criteria);
    RecordStage(const RecordStage&) = delete;
    RecordStage& operator=(const RecordStage&) = delete;

    /// Says how many were kept, once the session has run, and passes on its exit status.
    [[nodiscard]] int conclude(int status) const;

private:
    struct Held {
        std::string text;
        /// Its index in `headers_`.
        std::size_t header;
    };

    void take(Report& report);
    void print_held();
    void append(std::string& text, std::string_view record, const std::string& header);

    Session& session_;
    bool sorts_;
    bool prints_bad_ = false;
    Picker picker_;
    std::uint64_t kept_ = 0;
    std::deque<Held> held_;
    std::vector<std::string> headers_;
    std::string printed_header_;
    /// What stands for those before the first record. They wait for its header.
    std::string bad_rows_;
};

/// Counts a puzzle that `select` has examined, and has `write()` write it if it may be kept. That
/// returns its header.
void add_record(const auto& item, const Examined& examined, const auto& write) {
    if (item.stops_at(examined.status.value_or(Status::solved))) {
        return;
    }
    examined.status ? item.count(*examined.status) : item.count();
    if (examined.status.value_or(Status::unique) != Status::unique) {
        item.say("not rated, as " + why_unanswered(*examined.status));
    } else if (examined.passes) {
        const std::size_t first = item.report.text.size();
        std::string header = write();
        item.report.records.push_back({first, item.report.text.size(), std::move(header), examined,
                                       item.report.messages.size(), item.report.tally});
    }
}

}  // namespace gridwright::commands
