#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "commands/session.hpp"

namespace gridwright::commands {

/// `FILE:LINE`, as messages and the JSON key `source` name a puzzle.
std::string source_name(std::string_view file, std::uint64_t line);

/// Where the result for one puzzle goes, with what both kinds of puzzle write alike.
struct Reply {
    Session& session;
    Report& report;
    /// Where the puzzle is from. The line is 0 for one that was made.
    std::string_view file = {};
    std::uint64_t line = 0;
    /// Follows the source in a caption.
    std::string_view title = {};

    [[nodiscard]] bool in(Form form) const noexcept { return session.form() == form; }
    [[nodiscard]] const Terminal& terminal() const noexcept { return session.terminal(); }
    [[nodiscard]] std::string source() const { return source_name(file, line); }

    /// Starts a result, and returns the text to append it to.
    [[nodiscard]] std::string& start() const { return report.text += session.framing().separator; }
    void write_line(std::string_view text) const { start().append(text) += '\n'; }
    /// A caption, which is the source and any `verdict`, above a drawing.
    void draw(std::string_view verdict, std::string_view drawing = {}) const;
    void draw(Status status, std::string_view drawing = {}) const;
    /// A message, after the source.
    void say(std::string_view message) const;

    /// Counts the puzzle as answered. Only with a status can it make the run fail.
    void count() const noexcept { ++report.tally.puzzles; }
    void count(Status status) const noexcept { report.tally.count(status); }
    /// Cuts the report short, and returns true, if a stop request left the status unknown.
    [[nodiscard]] bool stops_at(Status status) const noexcept;
    /// Gives the result `invalid` and its message, at the error's place if it has one. `puzzle` is
    /// a JSON object with what could be read.
    void reject(const Error& error, std::string_view puzzle = {}) const;

    /// Writes and counts a CountResult of either puzzle. Any count is an answer, whatever its
    /// status.
    void write_count(const auto& result, const auto& json, const auto& drawing) const {
        if (in(Form::json)) {
            write_line(json());
        } else if (!result.count) {
            in(Form::line) ? write_line(to_string(result.status)) : draw(result.status, drawing());
        } else if (const std::string digits = result.count->to_string(); in(Form::line)) {
            start().append(result.limit_reached ? ">=" : "").append(digits) += '\n';
        } else {
            draw((result.limit_reached ? "at least " : "") + digits +
                     (digits == "1" ? " solution" : " solutions"),
                 drawing());
        }
        result.count ? count() : count(result.status);
    }
};

/// Such as "it has no solution", for a puzzle that is not `unique`.
std::string why_unanswered(Status status);

/// Reports the puzzle for a book, and says so if it has no answer. It counts nothing, and reports
/// nothing if a stop request left the status unknown.
Status add_to_book(const Reply& reply, const auto& puzzle, const books::AddOptions& options) {
    books::Book part(reply.session.settings().pages);
    const Status status = part.add(puzzle, options);
    if (status == Status::unknown && options.limits.stop.stop_requested()) {
        return status;
    }
    reply.report.text += part.records();
    if (status != Status::unique) {
        reply.say("printed with no answer, as " + why_unanswered(status));
    }
    return status;
}

/// Reports the hint, explanation or lesson that `add` puts in a book. Any thread may call it.
void add_steps_to_book(const Reply& reply, const std::function<void(books::Book&)>& add);

}  // namespace gridwright::commands
