#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "commands/command.hpp"
#include "gridwright/book.hpp"

// In a picture format a result is still a line of text, so that it is ordered, and stored by a job,
// like any other. The pages are made of all the lines at the end.

namespace gridwright::commands {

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
