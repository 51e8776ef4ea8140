// The standard streams: what they can show, writing to them, and the progress bar.

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "cli/program.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace gridwright::cli {
namespace {

using namespace std::chrono_literals;
using commands::RunProgress;
using commands::Terminal;

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): never changed
    return value != nullptr ? value : "";
}

bool locale_is_utf8() {
    for (const char* const variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (std::string name(environment(variable)); !name.empty()) {
            std::erase(name, '-');
            for (char& letter : name) {
                letter |= 0x20;
            }
            return name.find("utf8") != std::string::npos;
        }
    }
    return false;
}

Terminal terminal_of(int descriptor) {
    Terminal terminal;
    if (::isatty(descriptor) == 0) {
        return terminal;
    }
    terminal.present = true;
    terminal.redraws = environment("TERM") != "dumb";
    terminal.colour = terminal.redraws && environment("NO_COLOR").empty();
    terminal.true_colour =
        environment("COLORTERM") == "truecolor" || environment("COLORTERM") == "24bit";
    terminal.unicode = locale_is_utf8();
    winsize size = {};
    const bool knows_size = ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    terminal.columns = knows_size ? size.ws_col : 80;
    return terminal;
}

/// Returns the error code, or 0.
int write_all(int descriptor, std::string_view text) noexcept {
    while (!text.empty()) {
        const ssize_t count = ::write(descriptor, text.data(), text.size());
        if (count >= 0) {
            text.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            pollfd request = {.fd = descriptor, .events = POLLOUT, .revents = 0};
            ::poll(&request, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

/// How many bytes the pipe takes all at once or not at all.
std::size_t atomic_bytes(int pipe) {
    int room = 0;
#ifdef F_GETPIPE_SZ
    // What is unread lies in pages that are half full on average, at worst.
    if (int unread = 0; ::ioctl(pipe, FIONREAD, &unread) == 0) {
        room = ::fcntl(pipe, F_GETPIPE_SZ) - (unread > 0 ? 2 * (unread + ::getpagesize()) : 0);
    }
#endif
    return std::max(room, PIPE_BUF);
}

/// The most whole lines that fit in `bytes`, and at least one.
std::string_view first_lines(std::string_view lines, std::size_t bytes) {
    std::size_t end = lines.rfind('\n', bytes - 1);
    end = end != std::string_view::npos ? end : lines.find('\n');
    return end != std::string_view::npos ? lines.substr(0, end + 1) : lines;
}

/// In pieces, so that a process ended while it waits for a full pipe leaves no half line.
void write_to_pipe(std::string_view lines) {
    while (!lines.empty()) {
        const std::string_view piece =
            lines.size() > PIPE_BUF ? first_lines(lines, atomic_bytes(STDOUT_FILENO)) : lines;
        write_standard_output(piece);
        lines.remove_prefix(piece.size());
    }
}

std::string clock_time(double seconds) {
    const auto whole = static_cast<std::uint64_t>(seconds);
    return whole < 3600 ? core::format("{}:{:02}", whole / 60, whole % 60)
                        : core::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

/// It appears on standard error only if a run turns out to be long.
class ProgressBar {
public:
    void update(const RunProgress& progress) {
        if (progress.is_last) {
            redrawer_ = {};
            const auto erased = erase();
            return;
        }
        const std::scoped_lock lock(mutex_);
        progress_ = progress;
        if (!redrawer_.joinable()) {
            start_ = std::chrono::steady_clock::now();
            share_before_ = progress.share.value_or(0);
            redrawer_ = std::jthread([this](const std::stop_token& stop) { redraw_until(stop); });
        }
    }

    /// It stays off the screen while the lock is held.
    [[nodiscard]] std::unique_lock<std::mutex> erase() {
        std::unique_lock lock(mutex_);
        if (std::exchange(is_shown_, false)) {
            write_standard_error("\r\x1B[K");
        }
        return lock;
    }

private:
    void redraw_until(const std::stop_token& stop) {
        std::condition_variable_any timer;
        std::unique_lock lock(mutex_);
        const auto stopped = [&] { return stop.stop_requested(); };
        for (auto pause = 500ms; !timer.wait_for(lock, stop, pause, stopped); pause = 100ms) {
            // A job in the background must not draw over the shell's prompt.
            const pid_t foreground = ::tcgetpgrp(STDERR_FILENO);
            if (foreground <= 0 || foreground == ::getpgrp()) {
                write_standard_error(core::format("\r{}\x1B[K", line()));
                is_shown_ = true;
            }
        }
    }

    [[nodiscard]] std::string line() const {
        const double elapsed =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        const double share = progress_.share.value_or(0);
        std::string text =
            progress_.share ? core::format("{}%, ", static_cast<int>(100 * share)) : "";
        text += core::counted(progress_.done, progress_.noun) + " in " + clock_time(elapsed);
        if (const double gain = share - share_before_; gain > 1e-6) {
            text += core::format(", {} to go", clock_time(elapsed * (1 - share) / gain));
        }
        // A line that wraps cannot be erased.
        const Terminal terminal = terminal_of(STDERR_FILENO);
        const int width = std::min(24, terminal.columns - static_cast<int>(text.size()) - 4);
        if (!progress_.share || width < 5) {
            return text.substr(0, terminal.columns - 1);
        }
        const int filled = static_cast<int>(share * width);
        return core::format("[{}{}] {}", core::repeated(terminal.pick("█", "#"), filled),
                            core::repeated(terminal.pick("·", "."), width - filled), text);
    }

    std::mutex mutex_;
    RunProgress progress_;
    std::chrono::steady_clock::time_point start_;
    double share_before_ = 0;
    bool is_shown_ = false;
    std::jthread redrawer_;
};

}  // namespace

void reserve_standard_descriptors() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(descriptor, F_GETFD) < 0) {
            ::open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

void write_standard_output(std::string_view text) {
    const int failure = write_all(STDOUT_FILENO, text);
    if (failure == EPIPE) {
        throw ClosedPipe();
    }
    if (failure != 0) {
        throw Error("<stdout>", 0, "cannot write: " + std::generic_category().message(failure));
    }
}

void write_standard_error(std::string_view text) noexcept {
    write_all(STDERR_FILENO, text);
}

commands::Listener standard_listener() {
    commands::Listener listener = {.results_terminal = terminal_of(STDOUT_FILENO),
                                   .messages_terminal = terminal_of(STDERR_FILENO),
                                   .input_is_terminal = ::isatty(STDIN_FILENO) != 0,
                                   .results_descriptor = STDOUT_FILENO};
    const auto bar = std::make_shared<ProgressBar>();
    if (struct stat output = {}; listener.results_terminal.present) {
        listener.on_results = [bar](std::string_view text) {
            const auto erased = bar->erase();
            write_standard_output(text);
        };
    } else {
        const bool is_pipe = ::fstat(STDOUT_FILENO, &output) == 0 && S_ISFIFO(output.st_mode);
        listener.on_results = is_pipe ? write_to_pipe : write_standard_output;
    }
    listener.on_messages = [bar](std::string_view lines) {
        const auto erased = bar->erase();
        write_standard_error(lines);
    };
    if (listener.messages_terminal.redraws) {
        listener.on_progress = [bar](const RunProgress& progress) { bar->update(progress); };
    }
    listener.on_files_pending = allow_time_to_save;
    listener.on_overdue = [](std::string_view message) {
        write_standard_error(core::format("gridwright: {}\n", message));
        ::_exit(commands::exit_unsolved);
    };
    return listener;
}

}  // namespace gridwright::cli
