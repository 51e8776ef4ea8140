#include "commands/nonogram/generate_run.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <vector>

#include "commands/list_cut.hpp"
#include "commands/nonogram/packing.hpp"
#include "core/deadline.hpp"
#include "core/pipeline.hpp"
#include "core/random.hpp"
#include "core/repeats.hpp"
#include "gridwright/command.hpp"
#include "nonogram/generate/scarcity.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Nonogram;

/// Nothing if the generator gave up, or if the deadline passed.
std::optional<Nonogram> make_nonogram(const NonogramOrder& order, std::uint64_t index,
                                      const core::Deadline& deadline) {
    nonogram::GenerateOptions options = order.options;
    if (order.any) {
        return Nonogram::random(order.width, order.height,
                                {.seed = options.seed,
                                 .index = index,
                                 .fill = options.fill.value_or(nonogram::RandomOptions().fill),
                                 .cluster = options.cluster,
                                 .colours = options.colours});
    }
    options.index = index;
    options.limits = deadline.rest();
    return nonogram::generate(order.width, order.height, options);
}

/// Two pictures with the same clues are the same puzzle.
std::uint64_t hash_of_clues(const Nonogram& puzzle) {
    std::uint64_t hash = 0;
    for (const nonogram::Axis axis : {nonogram::Axis::row, nonogram::Axis::column}) {
        for (const nonogram::Clue& clue : puzzle.clues(axis)) {
            for (const int run : clue) {
                hash = core::mix(hash, run);
            }
            hash = core::mix(hash, 0);
        }
        for (const nonogram::ClueColours& colours : puzzle.colours(axis)) {
            for (const nonogram::Cell colour : colours) {
                hash = core::mix(hash, puzzle.palette()[static_cast<int>(colour) - 1].letter);
            }
        }
    }
    return hash;
}

/// So many in a row end a run. They are fewer where each takes long to make.
std::uint64_t most_repeats_for(const NonogramOrder& order) {
    const int most = order.options.level > nonogram::Level::easy ? 300 : 5000;
    return std::clamp(most * 100 / (order.width * order.height), 20, most);
}

/// Takes the puzzles in the order of their index, and says which are the run's.
class NonogramSeries {
public:
    explicit NonogramSeries(const NonogramOrder& order)
        : order_(order),
          may_repeat_(nonogram::may_repeat(order.width, order.height, order.count, order.options,
                                           !order.any)),
          most_repeats_(most_repeats_for(order)) {}

    [[nodiscard]] bool may_repeat() const noexcept { return may_repeat_; }
    [[nodiscard]] bool over() const noexcept { return over_; }
    [[nodiscard]] double share() const noexcept {
        return static_cast<double>(made_) / static_cast<double>(order_.count);
    }
    /// The most indices that it can need.
    [[nodiscard]] std::uint64_t length() const noexcept {
        return order_.count * (may_repeat_ ? most_repeats_ : 1);
    }

    /// Returns the puzzle's place in the output, from 1, or 0 if it has none.
    std::uint64_t take(const std::optional<Nonogram>& puzzle) {
        if (over_ || !puzzle) {
            over_ = true;
            return 0;
        }
        if (may_repeat_ && !repeats_.is_new(hash_of_clues(*puzzle))) {
            over_ = repeats_.in_a_row() >= most_repeats_;
            return 0;
        }
        over_ = ++made_ == order_.count;
        return made_;
    }

    void print(const NonogramSession& session, const Nonogram& puzzle, std::uint64_t number,
               Report& report) const {
        const std::string source =
            "seed " + std::to_string(order_.options.seed) + ", board " + std::to_string(number);
        session.print_puzzle(source, puzzle, number, report);
        ++report.tally.puzzles;
    }

    /// Turns the session's exit status into the command's.
    int conclude(Session& session, int status, bool timed_out) const {
        if (status != exit_success || made_ == order_.count) {
            return status;
        }
        const std::string made = std::to_string(made_) + " of " + counted(order_.count, "puzzle");
        session.console().say(timed_out ? "Time ran out after " + made + '.'
                                        : "Gave up after " + made + ": " + why_no_more());
        return exit_unsolved;
    }

private:
    [[nodiscard]] std::string why_no_more() const {
        if (nonogram::lacks_level(order_.width, order_.height, order_.options)) {
            return "no nonogram of this size is " + std::string(to_string(*order_.options.level)) +
                   ". Try a larger size or another level.";
        }
        return repeats_.in_a_row() >= most_repeats_
                   ? "too few different ones exist, or the rest are very rare. Try a larger size, "
                     "or another fill or level."
                   : "try another size, fill or level.";
    }

    const NonogramOrder& order_;
    bool may_repeat_;
    std::uint64_t most_repeats_;
    core::Repeats repeats_;
    std::uint64_t made_ = 0;
    std::atomic<bool> over_ = false;
};

struct NonogramRun {
    NonogramSession& session;
    const NonogramOrder& order;
    Limits limits = session.limits();
    core::Deadline deadline{limits};
    NonogramSeries series{order};
    std::uint64_t started = 0;
};

/// Without repeats, a puzzle's number follows from its index, so any thread can print it.
class NonogramChunk final : public core::Chunk {
public:
    explicit NonogramChunk(NonogramRun& run) : run_(run) {}

    bool read() override {
        constexpr int cells_per_chunk = 50'000;
        const NonogramOrder& order = run_.order;
        const std::uint64_t size =
            order.any ? std::clamp(cells_per_chunk / (order.width * order.height), 1, 256) : 1;
        first_ = run_.started;
        last_ = run_.started += std::min(size, run_.series.length() - first_);
        return first_ < last_ && !run_.series.over() && !run_.deadline.passed();
    }

    void work() override {
        puzzles_.clear();
        report_.clear();
        for (std::uint64_t index = first_; index < last_ && !run_.series.over(); ++index) {
            const auto& puzzle =
                puzzles_.emplace_back(make_nonogram(run_.order, index, run_.deadline));
            if (puzzle && !run_.series.may_repeat()) {
                run_.series.print(run_.session, *puzzle, index + 1, report_);
            }
        }
    }

    void write() override {
        if (run_.series.over()) {
            return;
        }
        for (const std::optional<Nonogram>& puzzle : puzzles_) {
            const std::uint64_t number = run_.series.take(puzzle);
            if (number > 0 && run_.series.may_repeat()) {
                run_.series.print(run_.session, *puzzle, number, report_);
            }
        }
        report_.share_done = run_.series.share();
        run_.session.publish(report_);
    }

private:
    NonogramRun& run_;
    std::uint64_t first_ = 0;
    std::uint64_t last_ = 0;
    std::vector<std::optional<Nonogram>> puzzles_;
    Report report_;
};

// In a job, a unit is an index. Its record is its puzzle, or empty if the generator gave up.

std::string record_of(const std::optional<Nonogram>& puzzle) {
    std::string bytes;
    if (puzzle) {
        jobs::Packer to(bytes);
        pack_entry(to, {.puzzle = puzzle});
    }
    return bytes;
}

/// Without a session it prints nothing.
class NonogramStage final : public jobs::Stage {
public:
    NonogramStage(const NonogramOrder& order, NonogramSession* session)
        : series_(order), session_(session) {}

    void take(std::uint64_t /*unit*/, std::string_view record) override {
        jobs::Unpacker from(record);
        const auto puzzle = record.empty() ? std::nullopt : unpack_entry(from).puzzle;
        if (const std::uint64_t number = series_.take(puzzle); number > 0 && session_ != nullptr) {
            series_.print(*session_, *puzzle, number, report_);
        }
    }
    void pass(std::uint64_t /*last*/) override {
        if (session_ != nullptr) {
            session_->publish(report_);
            report_.clear();
        }
    }
    [[nodiscard]] bool satisfied() const override { return series_.over(); }
    [[nodiscard]] double share() const override { return series_.share(); }
    [[nodiscard]] const NonogramSeries& series() const noexcept { return series_; }

private:
    NonogramSeries series_;
    NonogramSession* session_;
    Report report_;
};

class NonogramCut final : public Cut {
public:
    explicit NonogramCut(NonogramRun& run) : run_(run) {}

    jobs::Layout survey() override {
        refuse_timeout(run_.session);
        return {.units = run_.series.length()};
    }

    void run(jobs::Layout /*layout*/, const jobs::Assignment& assignment,
             jobs::Yield& yield) override {
        for (std::uint64_t unit = assignment.range.first; unit < assignment.range.last; ++unit) {
            const std::optional<Nonogram> puzzle = make_nonogram(run_.order, unit, run_.deadline);
            if (run_.session.stopping()) {
                return;
            }
            yield.add(unit, record_of(puzzle));
            if (!yield.finish(unit + 1) || !puzzle) {
                return;
            }
        }
    }

    std::unique_ptr<jobs::Stage> watch(std::uint64_t /*first*/) override {
        return std::make_unique<NonogramStage>(run_.order, nullptr);
    }

    int merge(const Replay& replay) override {
        NonogramStage stage(run_.order, &run_.session);
        const int status = run_.session.run_reports([&] { replay(stage); });
        return stage.series().conclude(run_.session, status, false);
    }

private:
    NonogramRun& run_;
};

}  // namespace

int generate_nonograms(NonogramSession& session, const NonogramOrder& order) {
    NonogramRun run = {session, order};
    if (JobRole* const job = session.settings().job) {
        NonogramCut cut(run);
        return job->take_over(session, cut);
    }
    session.console().begin_progress();
    const int status = session.run_reports([&] {
        std::stop_source failure;
        core::run_pipeline([&] { return std::make_unique<NonogramChunk>(run); },
                           {.threads = session.settings().threads}, failure);
    });
    return run.series.conclude(session, status, run.deadline.passed());
}

std::optional<std::string> record_of_printed_nonogram(std::string_view report,
                                                      const Settings& settings) {
    std::string text(results_in_report(report));
    const nonogram::FormatInfo* format = nonogram::find_format(settings.to);
    if (is_picture_format(settings.to)) {
        // After the three fields of its verdict, a book's record has the lines of a `.non` file.
        format = &nonogram::info(nonogram::Format::non);
        std::ranges::replace(text, '\t', '\n');
        text.erase(0, text.find("width"));
    }
    if (format == nullptr) {
        return std::nullopt;
    }
    try {
        text = std::string(format->opening).append(text).append(format->closing);
        return record_of(Nonogram::parse(text, {format->format}));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace gridwright::commands
