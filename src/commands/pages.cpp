#include "commands/pages.hpp"

#include <algorithm>
#include <charconv>
#include <condition_variable>
#include <thread>

#include "commands/command.hpp"
#include "core/format.hpp"

namespace gridwright::commands {
namespace {

constexpr const char* no_time_to_draw =
    "time ran out while the pages were drawn; allow more with --timeout";

/// Each result has the time-out once more for its drawing, or all have if it is that of the run.
Limits limits_for_drawing(const Settings& settings, std::uint64_t result_count,
                          const std::stop_token& stop) {
    using Seconds = std::chrono::duration<double>;
    if (!settings.timeout) {
        return {.stop = stop};
    }
    const auto shares = static_cast<double>(settings.inputs.empty() ? 1 : result_count);
    return {std::clamp<Seconds>(*settings.timeout * shares, Seconds(1), Seconds(1e9)), stop};
}

/// Cairo cannot be stopped within a page, so this tells of one that outlasts the limits by much.
std::jthread watch_drawing(const Limits& limits, const PageOutput::Hooks& hooks) {
    if (!limits.timeout || !hooks.on_overdue) {
        return {};
    }
    return std::jthread([&](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(
            lock, done, *limits.timeout + std::chrono::seconds(1), [] { return false; });
        if (!done.stop_requested()) {
            hooks.on_overdue(no_time_to_draw);
        }
    });
}

}  // namespace

PageOutput::PageOutput(const Settings& settings, bool is_file, Hooks hooks)
    : settings_(settings), hooks_(std::move(hooks)), book_(settings.pages) {
    books::require_support(settings.pages.format);
    if (is_file) {
        books::SaveOptions options = {.format = settings.pages.format,
                                      .on_files_pending = hooks_.on_files_pending};
        for (const std::string& input : settings.inputs) {
            options.inputs.emplace_back(input == "-" ? "/dev/stdin" : input);
        }
        files_.emplace(settings.output, options);
    }
    expect(1);
}

void PageOutput::expect(std::uint64_t result_count) const {
    const PageSettings& pages = settings_.pages;
    if (files_) {
        files_->require_room(pages.drawn == Pictures::steps
                                 ? result_count
                                 : fewest_pages(result_count, pages, pages.format));
    }
}

void PageOutput::collect(std::string_view results) {
    result_count_ += std::ranges::count(results, '\n');
    expect(result_count_);
    const auto& steps = settings_.pages.steps;
    if (!steps) {
        book_.add_records(results);
        return;
    }
    const std::scoped_lock lock(steps->mutex);
    const char* const end = results.data() + results.size();
    for (const char* next = results.data(); next < end; ++next) {
        if (std::size_t place = 0; *next != '\n') {
            next = std::from_chars(next, end, place).ptr;
            book_.append(std::move(steps->parts.at(place)));
        }
    }
}

bool PageOutput::draw(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return false;
    }
    const books::Format format = settings_.pages.format;
    bool has_pages = false;
    const auto write = [&](std::string_view bytes, std::uint64_t page_count) {
        if (!files_ && format != books::Format::pdf && page_count > 1) {
            throw UsageError(core::format(
                "there are {} pages, and {} holds only one; name a file with -o, or use --to pdf",
                page_count, settings_.to));
        }
        has_pages = true;
        files_ ? files_->write(bytes, page_count) : hooks_.write(bytes);
    };
    const Limits limits = limits_for_drawing(settings_, result_count_, stop);
    const std::jthread watch = watch_drawing(limits, hooks_);
    const books::Printout printout = book_.render(format, write, limits);
    if (!printout.finished && !stop.stop_requested()) {
        throw OutOfTime(no_time_to_draw);
    }
    std::ranges::for_each(printout.warnings, hooks_.say);
    return printout.finished && has_pages;
}

void PageOutput::commit() {
    if (!files_) {
        return;
    }
    if (const std::vector<std::filesystem::path> paths = files_->commit(); paths.size() > 1) {
        hooks_.say(core::format("The {} pages are {} and {}{}.", paths.size(), settings_.output,
                                paths.size() > 2 ? paths[1].string() + " to " : "",
                                paths.back().string()));
    }
}

}  // namespace gridwright::commands
