#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "commands/terminal.hpp"

namespace gridwright::commands {

/// Speaks to the listener, one call at a time, from any thread.
class Console {
public:
    explicit Console(const Listener& listener) : listener_(listener) {}
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    /// What the messages are shown on.
    [[nodiscard]] const Terminal& terminal() const noexcept { return listener_.messages_terminal; }
    [[nodiscard]] double seconds_elapsed() const;

    /// `message` made safe for the terminal, with a line end.
    [[nodiscard]] std::string line(std::string_view message) const {
        return terminal().safe(message) + '\n';
    }
    /// Gives one line, which may hold text from a file.
    void say(std::string_view message) { print(line(message)); }
    /// Gives whole lines of messages as they are.
    void print(std::string_view lines);
    void write_results(std::string_view bytes);

    /// Progress counts `noun`s, and `share` of the whole was done before this run.
    void begin_progress(std::string_view noun = "puzzle", double share = 0);
    /// `share` is from 0 to 1, if the total is known.
    void set_progress(std::uint64_t done, std::optional<double> share);
    void end_progress();

private:
    const Listener& listener_;
    const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
    /// The latest that the listener was told, until the last.
    std::optional<RunProgress> progress_;
};

/// For example "0.125 s".
std::string seconds_text(double seconds);
/// For example "3 hours" or "2e+09 years".
std::string rough_time(double seconds);

}  // namespace gridwright::commands
