#include "commands/console.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/format.hpp"

namespace gridwright::commands {

Console::~Console() {
    try {
        end_progress();
    } catch (...) {  // NOLINT(bugprone-empty-catch): an earlier exception is ending the run
    }
}

double Console::seconds_elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Console::print(std::string_view lines) {
    if (!lines.empty() && listener_.on_messages) {
        const std::scoped_lock lock(mutex_);
        listener_.on_messages(lines);
    }
}

void Console::write_results(std::string_view bytes) {
    if (listener_.on_results) {
        const std::scoped_lock lock(mutex_);
        listener_.on_results(bytes);
    }
}

void Console::begin_progress(std::string_view noun, double share) {
    if (listener_.on_progress) {
        progress_ = {.noun = noun};
        set_progress(0, share > 0 ? std::optional(share) : std::nullopt);
    }
}

void Console::set_progress(std::uint64_t done, std::optional<double> share) {
    if (progress_) {
        const std::scoped_lock lock(mutex_);
        progress_->done = done;
        progress_->share = share ? std::optional(std::clamp(*share, 0.0, 1.0)) : std::nullopt;
        listener_.on_progress(*progress_);
    }
}

void Console::end_progress() {
    if (std::optional<RunProgress> last = std::exchange(progress_, std::nullopt)) {
        last->is_last = true;
        listener_.on_progress(*last);
    }
}

std::string seconds_text(double seconds) {
    return core::format("{:.3f} s", seconds);
}

std::string rough_time(double seconds) {
    constexpr auto units = std::to_array<std::pair<double, std::string_view>>(
        {{31'557'600, "years"}, {86'400, "days"}, {3600, "hours"}, {60, "minutes"}, {1, "s"}});
    std::size_t place = 0;
    while (place + 1 < units.size() && seconds < 2 * units[place].first) {
        ++place;
    }
    const double count = std::round(seconds / units[place].first);
    return core::format("{:.{}g} {}", count, count < 1000 ? 3 : 1, units[place].second);
}

}  // namespace gridwright::commands
