#include "commands/press.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "cli/standard_streams.hpp"
#include "commands/command.hpp"
#include "commands/exit_status.hpp"
#include "commands/terminal.hpp"
#include "draw/svg.hpp"

namespace gridwright::commands {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

class PressStopped : public std::exception {};

void tell(const std::string& message) {
    write_standard_error(printable(message) + '\n');
}

/// Cairo cannot be stopped within a page, so if one outlasts the time by much, this ends the
/// process. No output file has a name yet.
class Alarm {
public:
    explicit Alarm(std::optional<Seconds> time) {
        if (time) {
            thread_ =
                std::jthread([this, time](const std::stop_token& done) { ring(*time, done); });
        }
    }

    void check() const {
        if (has_rung_) {
            throw OutOfTime(message);
        }
    }

private:
    static constexpr const char* message =
        "time ran out while the pages were drawn; allow more with --timeout";

    void ring(Seconds time, const std::stop_token& done) {
        const auto outlasts = [&](Seconds wait) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, done, wait, [] { return false; });
            return !done.stop_requested();
        };
        has_rung_ = outlasts(time);
        if (outlasts(1s)) {
            tell(std::string("gridwright: ") + message);
            ::_exit(exit_unsolved);
        }
    }

    std::atomic<bool> has_rung_ = false;
    std::jthread thread_;
};

/// Each result has the time-out once more for its drawing, or all have if it is that of the run.
std::optional<Seconds> time_to_draw(const Settings& settings, std::uint64_t result_count) {
    if (!settings.timeout) {
        return std::nullopt;
    }
    const auto shares = static_cast<double>(settings.inputs.empty() ? 1 : result_count);
    return std::clamp<Seconds>(*settings.timeout * shares, 1s, Seconds(1e9));
}

}  // namespace

Press::Press(const Settings& settings, bool is_file)
    : settings_(settings),
      cairo_(settings.to == "svg" ? nullptr : std::make_unique<draw::cairo::Writer>()) {
    if (is_file && settings.to != "pdf") {
        later_pages_.emplace(settings);
    }
    expect(1);
}

void Press::expect(std::uint64_t result_count) const {
    if (later_pages_) {
        later_pages_->require_room(settings_.pages.fewest_pages(result_count));
    }
}

void Press::collect(std::string_view results) {
    results_ += results;
    result_count_ += std::ranges::count(results, '\n');
    expect(result_count_);
}

bool Press::run(const Write& write, const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return false;
    }
    const Alarm alarm(time_to_draw(settings_, result_count_));
    draw::Document document = settings_.bind(results_, settings_.pages);
    page_count_ = document.pages.size();
    if (page_count_ == 0) {
        return false;
    }
    for (auto& page : document.pages) {
        page = [&, draw_page = std::move(page)] {
            alarm.check();
            return stop.stop_requested() ? throw PressStopped() : draw_page();
        };
    }
    try {
        settings_.to == "pdf" ? cairo_->write_pdf(document, write) : write_pages(document, write);
    } catch (const PressStopped&) {
        return false;
    }
    for (const std::string& warning : document.warnings) {
        tell(warning);
    }
    for (const std::string& warning : cairo_ ? cairo_->warnings() : std::vector<std::string>()) {
        tell(warning);
    }
    return true;
}

void Press::write_pages(const draw::Document& document, const Write& write) {
    if (later_pages_) {
        later_pages_->require_room(page_count_);
    } else if (page_count_ > 1) {
        throw UsageError("there are " + std::to_string(page_count_) + " pages, and " +
                         settings_.to + " holds only one; name a file with -o, or use --to pdf");
    }
    for (const auto& page : document.pages) {
        std::string bytes = cairo_ ? cairo_->to_png(page(), settings_.pages.dots_per_inch)
                                   : draw::to_svg(page(), document.title);
        &page == document.pages.data() ? write(bytes) : later_pages_->add(std::move(bytes));
    }
}

void Press::commit(io::OutputFile first) {
    if (!later_pages_) {
        first.commit();
        return;
    }
    later_pages_->commit(std::move(first));
    if (page_count_ > 1) {
        tell("The " + std::to_string(page_count_) + " pages are " + settings_.output + " and " +
             (page_count_ > 2 ? later_pages_->path_of(2) + " to " : "") +
             later_pages_->path_of(page_count_) + '.');
    }
}

}  // namespace gridwright::commands
