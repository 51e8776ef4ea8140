#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "commands/report.hpp"
#include "commands/settings.hpp"
#include "gridwright/book.hpp"

// In a picture format a result is still a line of text, so that it is ordered, and stored by a job,
// like any other. The pages are made of all the lines at the end.

namespace gridwright::commands {

/// Reports the puzzle for a book, and says so if it has no answer. It counts nothing, and reports
/// nothing if a stop request left the status unknown.
Status add_to_book(const std::string& source, const auto& puzzle, const PageSettings& pages,
                   const books::AddOptions& options, Report& report) {
    books::Book part(pages);
    const Status status = part.add(puzzle, options);
    if (status == Status::unknown && options.limits.stop.stop_requested()) {
        return status;
    }
    report.text += part.records();
    if (status != Status::unique) {
        report.say(source + ": printed with no answer, as " +
                   (status == Status::multiple ? "it has several solutions"
                    : status == Status::none   ? "it has no solution"
                                               : "time ran out"));
    }
    return status;
}

/// Reports the hint or explanation that `add` puts in a book. Any thread may call it.
void add_steps_to_book(const PageSettings& pages, Report& report,
                       const std::function<void(books::Book&)>& add);

/// Collects the results of a run that writes PDF, SVG or PNG, and turns them into pages.
class PageOutput {
public:
    struct Hooks {
        /// Takes the bytes, unless they go to a file of their own.
        std::function<void(std::string_view bytes)> write;
        std::function<void(const std::string& message)> say;
        std::function<void()> on_files_pending;
        /// Told, on a thread of its own, that one page has far outlasted the time-out.
        std::function<void(std::string_view message)> on_overdue;
    };

    /// `is_file`: the output has a name, beside which more pages may go. So that no work is done in
    /// vain, this and the next two throw Error as soon as a library or a font is missing, or a
    /// file is in the way of a page. `settings` must outlive it.
    PageOutput(const Settings& settings, bool is_file, Hooks hooks);
    void expect(std::uint64_t result_count) const;
    void collect(std::string_view results);

    /// Returns false if there was nothing to draw, or a stop came first. Throws Error or OutOfTime.
    bool draw(const std::stop_token& stop);
    /// After `draw`: puts any files of its own in place.
    void commit();

private:
    const Settings& settings_;
    Hooks hooks_;
    books::Book book_;
    std::uint64_t result_count_ = 0;
    std::optional<books::BookFiles> files_;
};

}  // namespace gridwright::commands
