#include "cli/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <condition_variable>
#include <sstream>
#include <utility>

#include "cli/standard_streams.hpp"

namespace gridwright::commands {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view erase_rest_of_line = "\x1B[K";

std::string clock_time(double seconds) {
    const auto whole = static_cast<std::uint64_t>(seconds);
    const auto sixtieths = [](std::uint64_t part) {
        return (part < 10 ? ":0" : ":") + std::to_string(part);
    };
    const std::string minutes = whole < 3600
                                    ? std::to_string(whole / 60)
                                    : std::to_string(whole / 3600) + sixtieths(whole / 60 % 60);
    return minutes + sixtieths(whole % 60);
}

}  // namespace

Console::Console()
    : terminal_(terminal_of(STDERR_FILENO)), start_(std::chrono::steady_clock::now()) {}

double Console::seconds_elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

std::string Console::line(std::string_view message) const {
    return printable(message, terminal_.present && !terminal_.unicode) + '\n';
}

void Console::print(std::string_view lines) {
    if (!lines.empty()) {
        without_bar([&] { write_standard_error(lines); });
    }
}

void Console::without_bar(const std::function<void()>& write) {
    const std::scoped_lock lock(mutex_);
    erase_bar();
    write();
}

void Console::begin_progress(std::string_view noun, double share) {
    noun_ = noun;
    share_before_ = share;
    share_ = share > 0 ? std::optional(share) : std::nullopt;
    if (terminal_.redraws) {
        redrawer_ = std::jthread([this](const std::stop_token& stop) { redraw_until(stop); });
    }
}

void Console::set_progress(std::uint64_t done, std::optional<double> share) {
    const std::scoped_lock lock(mutex_);
    done_ = done;
    share_ = share;
}

void Console::end_progress() {
    redrawer_ = {};
    erase_bar();
}

void Console::redraw_until(const std::stop_token& stop) {
    std::condition_variable_any timer;
    std::unique_lock lock(mutex_);
    const auto stopped = [&] { return stop.stop_requested(); };
    for (auto pause = 500ms; !timer.wait_for(lock, stop, pause, stopped); pause = 100ms) {
        // A job in the background must not draw over the shell's prompt.
        const pid_t foreground = ::tcgetpgrp(STDERR_FILENO);
        if (foreground <= 0 || foreground == ::getpgrp()) {
            write_standard_error('\r' + bar().append(erase_rest_of_line));
            bar_shown_ = true;
        }
    }
}

std::string Console::bar() const {
    const double elapsed = seconds_elapsed();
    std::string text = counted(done_, noun_) + " in " + clock_time(elapsed);
    const double share = std::clamp(share_.value_or(0), 0.0, 1.0);
    if (share_) {
        text = std::to_string(static_cast<int>(100 * share)) + "%, " + text;
    }
    if (const double gain = share - share_before_; gain > 1e-6) {
        text += ", " + clock_time(elapsed * (1 - share) / gain) + " to go";
    }
    // A line that wraps cannot be erased.
    const int columns = terminal_of(STDERR_FILENO).columns - 1;
    const int width = std::min(24, columns - static_cast<int>(text.size()) - 3);
    if (!share_ || width < 5) {
        return text.substr(0, columns);
    }
    const int filled = static_cast<int>(share * width);
    return '[' + repeated(terminal_.pick("█", "#"), filled) +
           repeated(terminal_.pick("·", "."), width - filled) + "] " + text;
}

void Console::erase_bar() {
    if (bar_shown_) {
        write_standard_error(std::string("\r").append(erase_rest_of_line));
        bar_shown_ = false;
    }
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string seconds_text(double seconds) {
    const std::string digits = std::to_string(seconds);
    return digits.substr(0, digits.find('.') + 4) + " s";
}

std::string rough_time(double seconds) {
    constexpr auto units = std::to_array<std::pair<double, std::string_view>>(
        {{31'557'600, "years"}, {86'400, "days"}, {3600, "hours"}, {60, "minutes"}, {1, "s"}});
    const auto* unit = std::find_if(units.begin(), units.end() - 1, [&](const auto& candidate) {
        return seconds >= 2 * candidate.first;
    });
    const double count = std::round(seconds / unit->first);
    std::ostringstream text;
    text.precision(count < 1000 ? 3 : 1);
    text << count << ' ' << unit->second;
    return text.str();
}

}  // namespace gridwright::commands
