#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>

#include "commands/console.hpp"
#include "commands/output.hpp"
#include "commands/report.hpp"
#include "commands/settings.hpp"
#include "gridwright/limits.hpp"

namespace gridwright::commands {

/// A piece of a command's work, which is used again and again. See `core::Chunk`.
class Task {
public:
    virtual ~Task() = default;

    /// Takes the next piece, or returns false if there is none. Calls never overlap.
    virtual bool read(Report& report) = 0;
    /// Runs beside the calls on other tasks.
    virtual void work(Report& report) = 0;
};

struct Conclusion {
    int exit_status;
    /// Printed last, after an interrupt too, unless it is empty.
    std::string message;
    /// If false, an output file stays as it was.
    bool keep_output = true;
};

/// One run of a command: its threads, its output and messages, and how it ends.
class Session {
public:
    /// `separator` must start every result, and is dropped from the first.
    Session(const Settings& settings, std::string_view separator);
    ~Session();

    [[nodiscard]] const Settings& settings() const noexcept { return settings_; }
    [[nodiscard]] Limits limits() const { return {settings_.timeout, stop_.get_token()}; }
    [[nodiscard]] bool stopping() const noexcept { return stop_.stop_requested(); }
    /// `--seed`, or a fresh seed, which is then reported so that the run can be repeated.
    std::uint64_t choose_seed();
    /// Nothing if none was given or chosen.
    [[nodiscard]] std::optional<std::uint64_t> seed() const noexcept { return seed_; }
    /// What the results are shown on.
    [[nodiscard]] const Terminal& terminal() const noexcept { return output_.terminal(); }
    [[nodiscard]] Console& console() noexcept { return console_; }
    [[nodiscard]] const Tally& tally() const noexcept { return tally_; }

    /// For a command that knows this before it starts. Throws Error if they could not be written.
    void expect_results(std::uint64_t count) const { output_.expect(count); }
    /// Puts these around the results, if there are any. Call it before the first is printed.
    void enclose(std::string opening, std::string_view closing);

    /// Works through the tasks, prints their reports in order, and returns the exit status.
    int run(const std::function<std::unique_ptr<Task>()>& make_task, std::size_t tasks_per_thread);
    /// For a task whose work is long: waits until all earlier reports are printed, then prints and
    /// empties its own. `share` of the task is done, from 0 to 1. If the run is stopping, it cuts
    /// the report short instead and returns false.
    bool flush(Report& report, double share);

    /// For a command that has threads of its own. `search` publishes its reports, and says how it
    /// ended. Returns the exit status.
    int run_search(const std::function<Conclusion()>& search);
    /// The same for reports that end as those of tasks do.
    int run_reports(const std::function<void()>& publish_all);
    /// Prints a report. Calls must not overlap.
    void publish(const Report& report);

private:
    class TaskChunk;

    void end_turn(const Report& report);
    void write(std::string_view results);
    void close_results();
    int finish();
    int finish_interrupted();

    const Settings& settings_;
    std::optional<std::uint64_t> seed_ = settings_.seed;
    std::string_view separator_;
    std::string opening_;
    std::string_view closing_;
    std::stop_source stop_;
    std::stop_callback<std::function<void()>> on_stop_{settings_.stop,
                                                       [this] { stop_.request_stop(); }};
    Console console_{*settings_.listener};
    Output output_{settings_, console_};
    Tally tally_;
    std::set<std::string> said_once_;
    bool cut_short_ = false;
    bool wrote_results_ = false;
    std::uint64_t reports_read_ = 0;
    std::mutex turn_mutex_;  // guards the next two
    std::uint64_t reports_printed_ = 0;
    double share_printed_ = 0;
    std::condition_variable_any turn_ended_;
};

}  // namespace gridwright::commands
