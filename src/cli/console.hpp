#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "commands/terminal.hpp"

namespace gridwright::commands {

/// Standard error: messages, and on a terminal a progress bar that keeps out of their way.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() { end_progress(); }

    [[nodiscard]] const Terminal& terminal() const noexcept { return terminal_; }
    [[nodiscard]] double seconds_elapsed() const;

    /// `message` made safe for this stream, with a line end.
    [[nodiscard]] std::string line(std::string_view message) const;
    /// Prints one line, which may hold text from a file.
    void say(std::string_view message) { print(line(message)); }
    /// Prints whole lines as they are.
    void print(std::string_view lines);
    /// Takes the bar off the screen for a write to the same terminal.
    void without_bar(const std::function<void()>& write);

    /// The bar appears only if the run turns out to be long. It counts `noun`s, and `share` of the
    /// whole was done before this run.
    void begin_progress(std::string_view noun = "puzzle", double share = 0);
    /// `share` is from 0 to 1, if the total is known.
    void set_progress(std::uint64_t done, std::optional<double> share);
    void end_progress();

private:
    void redraw_until(const std::stop_token& stop);
    [[nodiscard]] std::string bar() const;
    void erase_bar();

    const Terminal terminal_;
    const std::chrono::steady_clock::time_point start_;
    std::mutex mutex_;
    std::string_view noun_;
    std::uint64_t done_ = 0;
    double share_before_ = 0;
    std::optional<double> share_;
    bool bar_shown_ = false;
    std::jthread redrawer_;
};

/// For example "1 puzzle" or "2 puzzles".
std::string counted(std::uint64_t count, std::string_view noun);
/// For example "0.125 s".
std::string seconds_text(double seconds);
/// For example "3 hours" or "2e+09 years".
std::string rough_time(double seconds);

}  // namespace gridwright::commands
