#include <algorithm>
#include <atomic>

#include "commands/inputs.hpp"
#include "commands/job_hook.hpp"
#include "commands/nonogram/session.hpp"
#include "core/workers.hpp"
#include "io/scan.hpp"

namespace gridwright::commands {
namespace {

using Respond = std::function<void(const InputNonogram&, Report&)>;

/// The puzzles of all inputs, as one stream.
class NonogramFeed {
public:
    explicit NonogramFeed(const Session& session)
        : settings_(session.settings()),
          inputs_(settings_.inputs, settings_, session.limits().stop, nonogram::is_one_line_puzzle),
          threads_(core::thread_count(settings_.threads)) {}

    /// Throws Error, and moves on to the next, for an input that cannot be read at all.
    bool read(InputNonogram& taken, Report& report) {
        taken.entry.reset();
        if (!reader_ && !inputs_.has_next()) {
            return false;
        }
        nonogram::StreamReader reader =
            reader_ ? *std::exchange(reader_, std::nullopt) : open_next();
        taken.file = reader.name();
        taken.entry = reader.next();
        report.share_done = inputs_.share_read(reader.bytes_ahead());
        if (taken.entry) {
            taken.number = ++puzzles_read_;
            taken.threads = share_of_threads();
            reader_ = std::move(reader);
        } else {
            report.tally.skipped_lines = reader.skipped_lines();
        }
        return true;
    }

    /// May be called from any thread.
    void count_answered() noexcept { ++puzzles_answered_; }

private:
    nonogram::StreamReader open_next() {
        Input input = inputs_.open_next();
        nonogram::ReadOptions options = {.encoding = encoding_of(input, settings_)};
        if (const auto format = nonogram::describe_format(settings_.from)) {
            options.format = format->format;
        }
        return nonogram::StreamReader(std::move(input), options);
    }

    /// The puzzles to come are not known, so each is given what it would get if it were the last.
    /// The writer of a pipe may wait for each answer, so there only unanswered puzzles count.
    [[nodiscard]] unsigned share_of_threads() const {
        const std::uint64_t sharers =
            puzzles_read_ - (inputs_.is_live() ? puzzles_answered_.load() : 0);
        return static_cast<unsigned>(std::max<std::uint64_t>(threads_ / sharers, 1));
    }

    const Settings& settings_;
    Inputs inputs_;
    unsigned threads_;
    std::uint64_t puzzles_read_ = 0;
    std::atomic<std::uint64_t> puzzles_answered_ = 0;
    std::optional<nonogram::StreamReader> reader_;
};

/// One puzzle, since their times differ too much to share them out in larger pieces.
class NonogramTask final : public Task {
public:
    NonogramTask(NonogramFeed& feed, const Respond& respond) : feed_(feed), respond_(respond) {}

    bool read(Report& report) override {
        try {
            return feed_.read(taken_, report);
        } catch (const Error& error) {
            report.fail_input(error);
            return true;
        }
    }

    void work(Report& report) override {
        if (taken_.entry) {
            respond_(std::exchange(taken_, {}), report);
            feed_.count_answered();
        }
    }

private:
    NonogramFeed& feed_;
    const Respond& respond_;
    InputNonogram taken_;
};

std::optional<nonogram::StateFile> load_state(const Settings& settings) {
    if (!settings.state) {
        return std::nullopt;
    }
    refuse_if(*settings.state == "-" && std::ranges::count(settings.inputs, "-") > 0,
              "the puzzle and --state cannot both come from standard input");
    Input input = open_input(*settings.state, settings, settings.stop, [](const std::string& text) {
        return !text.empty() && io::has_only(text, "#.?/");
    });
    return nonogram::StateFile(std::move(input.bytes), input.name, encoding_of(input, settings));
}

/// The puzzle with the state as its givens, if there is one. Throws Error if the puzzle is bad, or
/// cannot be drawn, or if the state does not fit it.
std::optional<nonogram::Nonogram> prepare(const InputNonogram& taken, const Reply& reply,
                                          const std::optional<nonogram::StateFile>& state) {
    const nonogram::Entry& entry = *taken.entry;
    if (entry.error) {
        throw Error(taken.file, entry.error->line() != 0 ? entry.error->line() : entry.line,
                    entry.error->cause());
    }
    const PageSettings& pages = reply.session.settings().pages;
    if (reply.in(Form::pages)) {
        if (const auto refusal =
                why_illegible(*entry.puzzle, pages, pages.format, taken.number == 1)) {
            throw Error(*refusal);
        }
    }
    if (!state) {
        return std::nullopt;
    }
    const nonogram::StateFile::Board board = state->board_for(*entry.puzzle);
    for (const std::string& notice : board.notices) {
        reply.report.say(core::format("{}: note: {}", state->name(), notice));
    }
    nonogram::Nonogram bound = *entry.puzzle;
    bound.set_givens(board.cells);
    return bound;
}

}  // namespace

int for_each_nonogram(NonogramSession& session,
                      const std::function<void(const NonogramItem&)>& answer) {
    const std::optional<nonogram::StateFile> state = load_state(session.settings());
    const Respond respond = [&](const InputNonogram& taken, Report& report) {
        const nonogram::Entry& entry = *taken.entry;
        Reply reply = {session, report, taken.file, entry.line};
        for (const std::string& notice : entry.notices) {
            reply.say("note: " + notice);
        }
        if (!entry.unkept.empty() && session.copies_puzzles) {
            report.say_once(
                core::format("note: left out the input's {}, for which a puzzle has no place",
                             core::listed(entry.unkept)));
        }
        std::optional<nonogram::Nonogram> bound;
        try {
            bound = prepare(taken, reply, state);
        } catch (const Error& error) {
            reply.reject(error);
            return;
        }
        reply.title = entry.puzzle->details().title;
        answer({reply, session.format ? &*session.format : nullptr, *entry.puzzle,
                bound ? *bound : *entry.puzzle, taken.number, taken.threads});
    };
    NonogramFeed feed(session);
    if (JobHook* const job = session.settings().job) {
        const auto next = [&] {
            InputNonogram taken;
            for (Report unused; !taken.entry && feed.read(taken, unused);) {
            }
            return taken.entry ? std::optional(std::move(taken)) : std::nullopt;
        };
        return job->answer_nonograms(session, next, respond);
    }
    constexpr std::size_t puzzles_per_thread = 128;
    return session.run([&] { return std::make_unique<NonogramTask>(feed, respond); },
                       puzzles_per_thread);
}

int for_each_nonogram(const Settings& settings,
                      const std::function<void(const NonogramItem&)>& answer) {
    NonogramSession session(settings);
    return for_each_nonogram(session, answer);
}

}  // namespace gridwright::commands
