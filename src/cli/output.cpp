#include "cli/output.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "cli/interrupt.hpp"
#include "cli/standard_streams.hpp"
#include "commands/command.hpp"
#include "commands/exit_status.hpp"

namespace gridwright::commands {
namespace {

using FileStatus = struct stat;

/// Of the file at `path`, or of `descriptor` if that is `-`.
std::optional<FileStatus> status_of(const std::string& path, int descriptor) {
    FileStatus status = {};
    const int result = path == "-" ? ::fstat(descriptor, &status) : ::stat(path.c_str(), &status);
    return result == 0 ? std::optional(status) : std::nullopt;
}

bool same_file(const std::optional<FileStatus>& one, const std::optional<FileStatus>& other) {
    return one && other && one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

void refuse_to_overwrite_inputs(const std::optional<FileStatus>& output, const Settings& settings) {
    if (!output || !S_ISREG(output->st_mode) || output->st_size == 0) {
        return;
    }
    for (const auto* inputs : {&settings.inputs, &settings.option_inputs}) {
        for (const std::string& input : *inputs) {
            if (same_file(output, status_of(input, STDIN_FILENO))) {
                throw UsageError("the output would overwrite the input '" + input +
                                 "'; choose another file");
            }
        }
    }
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

}  // namespace

Output::Output(const Settings& settings) : path_(settings.output) {
    const auto standard = status_of("-", STDOUT_FILENO);
    const auto target = path_.empty() ? standard : status_of(path_, -1);
    refuse_to_overwrite_inputs(target, settings);
    // Replacing the file behind /dev/stdout would lose what the shell put there.
    if (path_.empty() || same_file(target, standard)) {
        terminal_ = terminal_of(STDOUT_FILENO);
        is_pipe_ = standard && S_ISFIFO(standard->st_mode);
    } else {
        file_.emplace(path_);
        replaces_a_file_ = target && S_ISREG(target->st_mode) && target->st_size > 0;
    }
    if (settings.pages.drawn != Pictures::none) {
        if (settings.to != "svg" && (file_ ? file_->is_terminal() : terminal_.present)) {
            throw UsageError("a terminal cannot show " + settings.to +
                             "; name a file with -o, as in -o puzzles." + settings.to);
        }
        const auto say = [](std::string_view message) {
            write_standard_error(printable(message) + '\n');
        };
        pages_ = std::make_unique<PageOutput>(
            settings, is_file(),
            PageOutput::Hooks{[this](std::string_view bytes) {
                                  file_ ? file_->write(bytes) : write_standard_output(bytes);
                              },
                              say, Interrupt::allow_time_to_save,
                              [say](std::string_view message) {
                                  say("gridwright: " + std::string(message));
                                  ::_exit(exit_unsolved);
                              }});
    }
}

void Output::write(std::string_view lines) {
    if (pages_) {
        pages_->collect(lines);
        return;
    }
    if (file_) {
        file_->write(lines);
        return;
    }
    // In pieces, so that a process ended while it waits for a full pipe leaves no half line.
    while (!lines.empty()) {
        const bool in_pieces = is_pipe_ && lines.size() > PIPE_BUF;
        const std::string_view piece =
            in_pieces ? first_lines(lines, atomic_bytes(STDOUT_FILENO)) : lines;
        write_standard_output(piece);
        lines.remove_prefix(piece.size());
    }
}

void Output::expect(std::uint64_t result_count) const {
    if (pages_) {
        pages_->expect(result_count);
    }
}

void Output::draw_pictures(const std::stop_token& stop) {
    if (pages_) {
        has_pictures_ = pages_->draw(stop);
    }
}

void Output::commit() {
    if (pages_ && !has_pictures_) {
        write_standard_error("There is nothing to draw, so nothing was written.\n");
    } else if (file_) {
        pages_&& is_file() ? pages_ -> commit() : file_->commit();
    }
}

std::optional<std::string> Output::keep_partial() {
    if (!is_file() || pages_) {
        return std::nullopt;
    }
    return file_->keep_as_new(path_ + ".partial").string();
}

}  // namespace gridwright::commands
