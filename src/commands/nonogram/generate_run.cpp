#include "commands/nonogram/generate_run.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "commands/job_hook.hpp"
#include "core/pipeline.hpp"
#include "core/random.hpp"
#include "gridwright/command.hpp"
#include "nonogram/generate/scarcity.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Nonogram;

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

}  // namespace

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

NonogramSeries::NonogramSeries(const NonogramOrder& order)
    : order_(order),
      may_repeat_(
          nonogram::may_repeat(order.width, order.height, order.count, order.options, !order.any)),
      most_repeats_(most_repeats_for(order)) {}

std::uint64_t NonogramSeries::take(const std::optional<Nonogram>& puzzle) {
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

void NonogramSeries::print(const NonogramSession& session, const Nonogram& puzzle,
                           std::uint64_t number, Report& report) const {
    const std::string source =
        "seed " + std::to_string(order_.options.seed) + ", board " + std::to_string(number);
    session.print_puzzle(source, puzzle, number, report);
    ++report.tally.puzzles;
}

int NonogramSeries::conclude(Session& session, int status, bool timed_out) const {
    if (status != exit_success || made_ == order_.count) {
        return status;
    }
    const std::string made = std::to_string(made_) + " of " + counted(order_.count, "puzzle");
    session.console().say(timed_out ? "Time ran out after " + made + '.'
                                    : "Gave up after " + made + ": " + why_no_more());
    return exit_unsolved;
}

std::string NonogramSeries::why_no_more() const {
    if (nonogram::lacks_level(order_.width, order_.height, order_.options)) {
        return "no nonogram of this size is " + std::string(to_string(*order_.options.level)) +
               ". Try a larger size or another level.";
    }
    return repeats_.in_a_row() >= most_repeats_
               ? "too few different ones exist, or the rest are very rare. Try a larger size, "
                 "or another fill or level."
               : "try another size, fill or level.";
}

int generate_nonograms(NonogramSession& session, const NonogramOrder& order) {
    if (JobHook* const job = session.settings().job) {
        return job->generate_nonograms(session, order);
    }
    NonogramRun run = {session, order};
    session.console().begin_progress();
    const int status = session.run_reports([&] {
        std::stop_source failure;
        core::run_pipeline([&] { return std::make_unique<NonogramChunk>(run); },
                           {.threads = session.settings().threads}, failure);
    });
    return run.series.conclude(session, status, run.deadline.passed());
}

}  // namespace gridwright::commands
