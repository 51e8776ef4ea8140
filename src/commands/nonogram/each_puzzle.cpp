#include "commands/nonogram/each_puzzle.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <optional>
#include <utility>

#include "commands/inputs.hpp"
#include "commands/job_hook.hpp"
#include "commands/pages.hpp"
#include "core/text.hpp"
#include "core/workers.hpp"

namespace gridwright::commands {
namespace {

/// The puzzles of all inputs, as one stream.
class Feed {
public:
    explicit Feed(const Session& session)
        : inputs_(session.settings().inputs, session.settings(), session.limits().stop,
                  nonogram::is_one_line_puzzle),
          threads_(core::thread_count(session.settings().threads)) {
        if (const auto* format = nonogram::find_format(session.settings().from)) {
            format_ = format->format;
        }
    }

    bool read(InputNonogram& taken, Report& report) {
        if (!reader_ && !inputs_.has_next()) {
            return false;
        }
        try {
            taken.entry = next_entry(report);
            taken.file = lines_->name();
        } catch (const Error& error) {
            reader_.reset();
            report.say(error.what());
            ++report.tally.unreadable_inputs;
        }
        if (taken.entry) {
            taken.number = ++puzzles_read_;
            taken.threads = share_of_threads();
        }
        report.share_done = inputs_.share_read();
        return true;
    }

    /// May be called from any thread.
    void count_answered() noexcept { ++puzzles_answered_; }

private:
    /// The puzzles to come are not known, so each is given what it would get if it were the last.
    /// The writer of a pipe may wait for each answer, so there only unanswered puzzles count.
    [[nodiscard]] unsigned share_of_threads() const {
        const std::uint64_t rivals =
            puzzles_read_ - (inputs_.is_live() ? puzzles_answered_.load() : 0);
        return static_cast<unsigned>(std::max<std::uint64_t>(threads_ / rivals, 1));
    }

    std::optional<nonogram::Entry> next_entry(Report& report) {
        if (!reader_) {
            lines_ = &inputs_.open_next();
            reader_.emplace(*lines_, nonogram::ReaderOptions{format_});
        }
        std::optional<nonogram::Entry> entry = reader_->next();
        if (!entry) {
            report.tally.skipped_lines = reader_->skipped_lines();
            reader_.reset();
        } else if (entry->error && lines_->line_number() == 0) {
            throw Error(lines_->name(), 0, entry->error->cause());
        }
        return entry;
    }

    Inputs inputs_;
    unsigned threads_;
    std::uint64_t puzzles_read_ = 0;
    std::atomic<std::uint64_t> puzzles_answered_ = 0;
    std::optional<nonogram::Format> format_;
    io::LineReader* lines_ = nullptr;
    std::optional<nonogram::Reader> reader_;
};

void answer_entry(const NonogramSession& session, const InputNonogram& taken,
                  const NonogramAnswer& answer, Report& report) {
    const nonogram::Entry& entry = taken.entry.value();
    const std::string source = source_name(taken.file, entry.line);
    for (const std::string& notice : entry.notices) {
        report.say((source + ": note: ").append(notice));
    }
    if (!entry.unkept.empty() && session.copies_puzzles()) {
        report.say_once("note: left out the input's " + core::listed(entry.unkept) +
                        ", for which a puzzle has no place");
    }
    const PageSettings& pages = session.settings().pages;
    const auto refusal = entry.puzzle && session.prints_pictures()
                             ? why_illegible(*entry.puzzle, pages, pages.format, taken.number == 1)
                             : std::nullopt;
    if (refusal) {
        session.print_invalid(source, *refusal, report);
    } else if (entry.puzzle) {
        answer({source, taken.number, *entry.puzzle, taken.threads}, report);
    } else {
        const std::uint64_t line = entry.error->line() != 0 ? entry.error->line() : entry.line;
        session.print_invalid(source_name(taken.file, line), entry.error->cause(), report);
    }
}

/// One puzzle, since their times differ too much to share them out in larger pieces.
class NonogramTask final : public Task {
public:
    NonogramTask(const NonogramSession& session, Feed& feed, const NonogramAnswer& answer)
        : session_(session), feed_(feed), answer_(answer) {}

    bool read(Report& report) override { return feed_.read(taken_, report); }

    void work(Report& report) override {
        if (taken_.entry) {
            answer_entry(session_, std::exchange(taken_, {}), answer_, report);
            feed_.count_answered();
        }
    }

private:
    const NonogramSession& session_;
    Feed& feed_;
    const NonogramAnswer& answer_;
    InputNonogram taken_;
};

int hand_over_nonograms(NonogramSession& session, Feed& feed, const NonogramAnswer& answer) {
    const auto next = [&] {
        InputNonogram taken;
        for (Report report; !taken.entry && feed.read(taken, report);) {
            if (report.tally.unreadable_inputs > 0) {
                throw Error(report.messages.back().text);
            }
        }
        return taken.entry ? std::optional(std::move(taken)) : std::nullopt;
    };
    return session.settings().job->answer_nonograms(
        session, next, [&](const InputNonogram& taken, Report& report) {
            answer_entry(session, taken, answer, report);
        });
}

}  // namespace

std::vector<FormatName> nonogram_input_formats() {
    std::vector<FormatName> names;
    for (const nonogram::FormatInfo& format : nonogram::formats()) {
        names.push_back({format.name, format.summary});
    }
    return names;
}

int for_each_nonogram(NonogramSession& session, const NonogramAnswer& answer) {
    constexpr std::size_t puzzles_per_thread = 128;
    Feed feed(session);
    if (session.settings().job != nullptr) {
        return hand_over_nonograms(session, feed, answer);
    }
    return session.run([&] { return std::make_unique<NonogramTask>(session, feed, answer); },
                       puzzles_per_thread);
}

}  // namespace gridwright::commands
