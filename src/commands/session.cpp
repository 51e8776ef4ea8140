#include "commands/session.hpp"

#include <algorithm>
#include <random>
#include <string>
#include <utility>

#include "core/format.hpp"
#include "core/pipeline.hpp"

namespace gridwright::commands {

Tally& Tally::operator+=(const Tally& other) noexcept {
    puzzles += other.puzzles;
    for (std::size_t index = 0; index < by_status.size(); ++index) {
        by_status[index] += other.by_status[index];
    }
    unreadable_inputs += other.unreadable_inputs;
    skipped_lines += other.skipped_lines;
    return *this;
}

int Tally::exit_status() const noexcept {
    if (of(Status::invalid) + unreadable_inputs > 0) {
        return exit_failure;
    }
    const std::uint64_t unsolved =
        of(Status::multiple) + of(Status::none) + of(Status::partial) + of(Status::unknown);
    return unsolved > 0 ? exit_unsolved : exit_success;
}

std::string Tally::summary(double seconds) const {
    std::string text = core::format("{} in {}", counted(puzzles, "puzzle"), seconds_text(seconds));
    const char* joint = ":";
    for (std::size_t index = 0; index < by_status.size(); ++index) {
        if (by_status[index] > 0) {
            text += core::format("{} {} {}", std::exchange(joint, ","), by_status[index],
                                 to_string(static_cast<Status>(index)));
        }
    }
    if (skipped_lines > 0) {
        text += "; " + counted(skipped_lines, "line") + " skipped";
    }
    if (unreadable_inputs > 0) {
        text += "; " + counted(unreadable_inputs, "file") + " could not be read";
    }
    return text;
}

std::string why_short(std::uint64_t made, std::uint64_t count, std::string_view reason) {
    return reason.empty()
               ? core::format("Time ran out after {} of {}.", made, counted(count, "puzzle"))
               : core::format("Gave up after {} of {}: {}", made, counted(count, "puzzle"), reason);
}

class Session::TaskChunk final : public core::Chunk {
public:
    TaskChunk(Session& session, std::unique_ptr<Task> task)
        : session_(session), task_(std::move(task)) {}

    bool read() override {
        report_.clear();
        report_.number = session_.reports_read_++;
        // A stop looks like the end of the input, which may cut a puzzle in two.
        return !session_.has_enough_ && task_->read(report_) && !session_.stopping();
    }
    void work() override { task_->work(report_); }
    void write() override {
        task_->finish(report_);
        session_.pass_stage(report_);
        session_.publish(report_);
        session_.end_turn(report_);
    }

private:
    Session& session_;
    std::unique_ptr<Task> task_;
    Report report_;
};

Session::Session(const Settings& settings)
    : settings_(settings),
      form_(settings.to == "line"            ? Form::line
            : settings.to == "json"          ? Form::json
            : settings.to == "drawn"         ? Form::drawn
            : is_picture_format(settings.to) ? Form::pages
                                             : Form::file),
      framing_{.separator = form_ == Form::drawn ? "\n" : "",
               .invalid = form_ == Form::line ? "invalid\n" : ""} {
    if (output_.is_file() && settings.pages.drawn == Pictures::none &&
        settings.listener->on_files_pending) {
        settings.listener->on_files_pending();
    }
}

Session::~Session() {
    settings_.outcome->tally = tally_;
    settings_.outcome->seed = seed_;
}

std::uint64_t Session::choose_seed() {
    if (!seed_) {
        std::random_device entropy;
        seed_ = std::uint64_t{entropy()} << 31 ^ entropy();
        console_.say("seed: " + std::to_string(*seed_));
    }
    return *seed_;
}

int Session::run(const std::function<std::unique_ptr<Task>()>& make_task,
                 std::size_t tasks_per_thread) {
    if (std::ranges::count(settings_.inputs, "-") == 0 || !settings_.listener->input_is_terminal) {
        console_.begin_progress();
    } else if (console_.terminal().present) {
        console_.say("Type or paste puzzles; Ctrl-D ends the input.");
    }
    return run_reports([&] {
        core::run_pipeline([&] { return std::make_unique<TaskChunk>(*this, make_task()); },
                           {.threads = settings_.threads, .chunks_per_thread = tasks_per_thread},
                           stop_);
        if (stage_ && !stopping()) {
            stage_->end();
        }
    });
}

int Session::run_reports(const std::function<void()>& publish_all) {
    publish_all();
    console_.end_progress();
    close_results();
    return stopping() ? finish_interrupted() : finish();
}

int Session::run_search(const std::function<Conclusion()>& search) {
    console_.begin_progress();
    const Conclusion conclusion = search();
    console_.end_progress();
    close_results();
    int status = conclusion.exit_status;
    if (stopping()) {
        status = finish_interrupted();
    } else if (conclusion.keep_output) {
        output_.commit();
    }
    if (!conclusion.message.empty()) {
        console_.say(conclusion.message);
    }
    return status;
}

bool Session::flush(Report& report, double share) {
    if (settings_.job != nullptr) {  // a unit's report is kept whole
        report.cut_short = stopping();
        return !report.cut_short;
    }
    std::unique_lock lock(turn_mutex_);
    turn_ended_.wait(lock, stop_.get_token(), [&] { return reports_printed_ == report.number; });
    const double before = share_printed_;
    lock.unlock();
    if (stopping()) {
        report.cut_short = true;
        return false;
    }
    const std::optional<double> after = report.share_done;
    // Input of unknown length may well end with its first task.
    if (after || (report.number == 0 && share > 0)) {
        report.share_done = before + share * (after.value_or(1) - before);
    }
    pass_stage(report);
    publish(report);
    report.clear();
    report.share_done = after;
    return true;
}

void Session::publish(const Report& report) {
    if (cut_short_) {
        return;
    }
    const std::string_view text = report.text;
    std::size_t written = 0;
    std::string messages;
    for (const Report::Message& message : report.messages) {
        if (message.is_once && !said_once_.insert(message.text).second) {
            continue;
        }
        messages += message.is_drawing ? message.text : console_.line(message.text);
        if (terminal().present) {
            write(text.substr(written, message.offset - written));
            written = message.offset;
            console_.print(std::exchange(messages, {}));
        }
    }
    write(text.substr(written));
    console_.print(messages);
    tally_ += report.tally;
    cut_short_ = report.cut_short;
    console_.set_progress(tally_.puzzles, report.share_done);
}

/// What was read ahead of a stage that has enough does not count, so that timing decides nothing.
void Session::pass_stage(Report& report) {
    if (has_enough_) {
        report.clear();
    } else if (stage_) {
        stage_->take(report);
        has_enough_ = stage_->has_enough();
    }
}

void Session::end_turn(const Report& report) {
    const std::scoped_lock lock(turn_mutex_);
    ++reports_printed_;
    share_printed_ = report.share_done.value_or(0);
    turn_ended_.notify_all();
}

void Session::write(std::string_view results) {
    if (results.empty()) {
        return;
    }
    std::string first;
    if (!std::exchange(wrote_results_, true)) {
        results.remove_prefix(framing_.separator.size());
        results =
            framing_.opening.empty() ? results : first.append(framing_.opening).append(results);
    }
    output_.write(results);
}

void Session::close_results() {
    if (wrote_results_) {
        write(framing_.closing);
    }
    output_.draw_pictures(stop_.get_token());
}

int Session::finish() {
    const bool any_answer = tally_.puzzles > tally_.of(Status::invalid);
    if (any_answer || (tally_.puzzles > 0 && !output_.replaces_a_file())) {
        output_.commit();
    } else if (output_.is_file()) {
        console_.say("No puzzle was answered, so " + settings_.output + " was not written.");
    }
    const bool more_than_one_result = tally_.puzzles + tally_.unreadable_inputs > 1;
    if (tally_.puzzles > 0 && (more_than_one_result || tally_.skipped_lines > 0)) {
        console_.say(summary());
    }
    return tally_.exit_status();
}

int Session::finish_interrupted() {
    const auto partial =
        tally_.puzzles > 0 || wrote_results_ ? output_.keep_partial() : std::nullopt;
    console_.print(console_.terminal().present ? "\n" : "");  // past the echoed ^C
    console_.say("Interrupted after " + summary());
    if (partial) {
        console_.say("The results so far are in " + *partial + "; " + settings_.output +
                     " was not touched.");
    }
    return exit_interrupted;
}

}  // namespace gridwright::commands
