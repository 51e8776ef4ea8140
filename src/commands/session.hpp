#pragma once

#include <atomic>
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

#include "commands/command.hpp"
#include "commands/console.hpp"
#include "commands/output.hpp"
#include "gridwright/limits.hpp"
#include "gridwright/select.hpp"

namespace gridwright::commands {

/// What one chunk of a run has to say, gathered on any thread and printed in input order.
struct Report {
    struct Message {
        /// On a terminal it is shown after this much of `text`.
        std::size_t offset;
        std::string text;
        /// Whole lines of our own making, which may have styles.
        bool is_drawing = false;
        bool is_once = false;
    };

    /// A part of `text` that a RecordStage may drop or move.
    struct Record {
        std::size_t first;
        std::size_t last;
        /// That of its table, if it is a row of one.
        std::string header;
        Examined examined;
        /// The report so far, for a run that ends here.
        std::size_t messages = 0;
        Tally tally = {};
    };

    /// Results, in whole lines.
    std::string text;
    std::vector<Message> messages;
    std::vector<Record> records;
    Tally tally;
    /// How much of the whole run is done after this, from 0 to 1, if that is known.
    std::optional<double> share_done;
    /// A stop came before all its puzzles were answered, so no later result may be printed.
    bool cut_short = false;
    /// How many reports are printed before it. The session sets this.
    std::uint64_t number = 0;

    void say(std::string message) { messages.push_back({text.size(), std::move(message)}); }
    /// The same, unless the run has said these words before.
    void say_once(std::string message) {
        messages.push_back({.offset = text.size(), .text = std::move(message), .is_once = true});
    }
    void draw(std::string lines) { messages.push_back({text.size(), std::move(lines), true}); }

    /// For an input that cannot be read any further.
    void fail_input(const Error& error) {
        say(error.what());
        ++tally.unreadable_inputs;
    }

    void clear() noexcept {
        text.clear();
        messages.clear();
        records.clear();
        tally = {};
        cut_short = false;
    }
};

/// A piece of a command's work, which is used again and again. See `core::Chunk`.
class Task {
public:
    virtual ~Task() = default;

    /// Takes the next piece, or returns false if there is none. Calls never overlap.
    virtual bool read(Report& report) = 0;
    /// Runs beside the calls on other tasks.
    virtual void work(Report& report) = 0;
    /// Runs in the order of `read`, just before the report is printed. Calls never overlap.
    virtual void finish(Report& /*report*/) {}
};

/// What a session's reports go through, in their order, just before they are printed.
struct Stage {
    std::function<void(Report&)> take;
    /// It may publish more, after the last report.
    std::function<void()> end;
    /// If so, no more is read.
    std::function<bool()> has_enough;
};

struct Conclusion {
    int exit_status;
    /// Printed last, after an interrupt too, unless it is empty.
    std::string message;
    /// If false, an output file stays as it was.
    bool keep_output = true;
};

/// The message of a run that made fewer puzzles than `count`. With no `reason`, time ran out.
std::string why_short(std::uint64_t made, std::uint64_t count, std::string_view reason);

/// The kind of format that the results are written in. A `file` is a puzzle format other than
/// `line` and `json`, for which each command has a form of its own.
enum class Form : std::uint8_t { line, file, json, drawn, pages };

/// What stands around the results.
struct Framing {
    /// Starts every result, and is dropped from the first.
    std::string_view separator = {};
    /// These go before and after them all, if there are any.
    std::string opening = {};
    std::string_view closing = {};
    /// Stands for a bad puzzle in the forms `line` and `file`.
    std::string invalid = {};
};

/// One run of a command: its threads, its output and messages, and how it ends.
class Session {
public:
    explicit Session(const Settings& settings);
    ~Session();

    [[nodiscard]] const Settings& settings() const noexcept { return settings_; }
    [[nodiscard]] Form form() const noexcept { return form_; }
    /// It may be changed until the first result is made.
    [[nodiscard]] Framing& framing() noexcept { return framing_; }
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
    /// That of the tally so far.
    [[nodiscard]] std::string summary() const { return tally_.summary(console_.seconds_elapsed()); }

    /// For a command that knows this before it starts. Throws Error if they could not be written.
    void expect_results(std::uint64_t count) const { output_.expect(count); }

    void set_stage(Stage stage) { stage_ = std::move(stage); }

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

    void pass_stage(Report& report);
    void end_turn(const Report& report);
    void write(std::string_view results);
    void close_results();
    int finish();
    int finish_interrupted();

    const Settings& settings_;
    std::optional<std::uint64_t> seed_ = settings_.seed;
    Form form_;
    Framing framing_;
    std::optional<Stage> stage_;
    std::atomic<bool> has_enough_ = false;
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
