#include "commands/output.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "commands/command.hpp"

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
            if (!settings.request->files.contains(input) &&
                same_file(output, status_of(input, STDIN_FILENO))) {
                throw UsageError("the output would overwrite the input '" + input +
                                 "'; choose another file");
            }
        }
    }
}

}  // namespace

Output::Output(const Settings& settings, Console& console)
    : console_(console), path_(settings.output) {
    if (!path_.empty() && !settings.request->uses_disk) {
        throw UsageError("--output: this request may not use the disk");
    }
    const auto standard = status_of("-", settings.listener->results_descriptor);
    const auto target = path_.empty() ? standard : status_of(path_, -1);
    refuse_to_overwrite_inputs(target, settings);
    // Replacing the file behind /dev/stdout would lose what the shell put there.
    if (path_.empty() || same_file(target, standard)) {
        terminal_ = settings.listener->results_terminal;
    } else {
        file_.emplace(path_);
        replaces_a_file_ = target && S_ISREG(target->st_mode) && target->st_size > 0;
    }
    if (settings.pages.drawn != Pictures::none) {
        if (settings.to != "svg" && (file_ ? file_->is_terminal() : terminal_.present)) {
            throw UsageError("a terminal cannot show " + settings.to +
                             "; name a file with -o, as in -o puzzles." + settings.to);
        }
        pages_ = std::make_unique<PageOutput>(
            settings, is_file(),
            PageOutput::Hooks{[this](std::string_view bytes) { write_bytes(bytes); },
                              [this](const std::string& message) { console_.say(message); },
                              settings.listener->on_files_pending, settings.listener->on_overdue});
    }
}

void Output::write(std::string_view lines) {
    pages_ ? pages_->collect(lines) : write_bytes(lines);
}

void Output::write_bytes(std::string_view bytes) {
    file_ ? file_->write(bytes) : console_.write_results(bytes);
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
        console_.say("There is nothing to draw, so nothing was written.");
    } else if (file_) {
        (pages_ != nullptr && is_file()) ? pages_->commit() : file_->commit();
    }
}

std::optional<std::string> Output::keep_partial() {
    if (!is_file() || pages_) {
        return std::nullopt;
    }
    return file_->keep_as_new(path_ + ".partial").string();
}

}  // namespace gridwright::commands
