#include "commands/sudoku/find_run.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <condition_variable>
#include <future>
#include <memory>
#include <mutex>
#include <vector>

#include "commands/caption.hpp"
#include "commands/exit_status.hpp"
#include "commands/json.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/printer.hpp"
#include "core/workers.hpp"

namespace gridwright::commands {
namespace {

using sudoku::FindOptions;
using sudoku::FindSummary;
using sudoku::Grid;

/// Carries puzzles from the search to the thread that prints. That thread takes all that have come,
/// so a rare puzzle is printed at once and a flood is written in large pieces.
class Handover {
public:
    void add(const Grid& puzzle) {
        constexpr std::size_t most_waiting = 4096;
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || waiting_.size() < most_waiting; });
        waiting_.push_back(puzzle);
        changed_.notify_all();
    }

    /// Waits a moment for puzzles. Returns false if no more will come after these.
    bool take(std::vector<Grid>& puzzles) {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, std::chrono::milliseconds(100),
                          [&] { return closed_ || !waiting_.empty(); });
        puzzles.clear();
        puzzles.swap(waiting_);
        changed_.notify_all();
        return !closed_;
    }

    /// From either side.
    void close() {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
        changed_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Grid> waiting_;
    bool closed_ = false;
};

void warn_if_long(Session& session, const sudoku::Finder& finder, const FindOptions& options) {
    constexpr double worth_a_warning = 120;
    const std::uint64_t last = std::min(options.last_unit, finder.unit_count());
    if (options.first_unit >= last) {
        return;
    }
    const std::uint64_t units = last - options.first_unit;
    const std::uint64_t threads =
        std::min<std::uint64_t>(core::thread_count(options.threads), units);
    const double share = static_cast<double>(units) / static_cast<double>(finder.unit_count());
    const double seconds = finder.estimate().count() * share / static_cast<double>(threads);
    if (std::isinf(seconds)) {
        if (!options.limit && !options.limits.timeout && options.last_unit >= finder.unit_count()) {
            session.console().say(
                "This search has no end: stop it with Ctrl-C, --limit or --timeout.");
        }
    } else if (seconds >= worth_a_warning) {
        session.console().say("The whole search would take roughly " + rough_time(seconds) +
                              " on " + counted(threads, "thread") +
                              ". Puzzles are printed as they are found.");
    }
}

FindSummary print_as_found(Session& session, const sudoku::Finder& finder, FindOptions options) {
    std::stop_source stop;
    const std::stop_callback on_interrupt(options.limits.stop, [&] { stop.request_stop(); });
    std::atomic<double> share_of_units = 0;
    options.limits.stop = stop.get_token();
    options.progress = [&](std::uint64_t done, std::uint64_t total) {
        share_of_units = static_cast<double>(done) / static_cast<double>(total);
    };
    Handover handover;
    const auto end_both_sides = [&](void* /*unused*/) {
        stop.request_stop();
        handover.close();
    };
    using AtExit = std::unique_ptr<void, decltype(end_both_sides)>;
    std::future<FindSummary> summary = std::async(std::launch::async, [&] {
        const AtExit at_exit(&handover, end_both_sides);
        return finder.run([&](const Grid& puzzle) { handover.add(puzzle); }, options);
    });
    const AtExit at_exit(&handover, end_both_sides);

    const SudokuPrinter printer(session);
    std::vector<Grid> puzzles;
    std::uint64_t printed = 0;
    Report report;
    for (bool more = true; more;) {
        more = handover.take(puzzles);
        report.clear();
        for (const Grid& puzzle : puzzles) {
            write_found(printer, puzzle, ++printed, report);
        }
        // The run ends at whichever of its three ends comes first.
        report.share_done = std::max(
            {share_of_units.load(),
             options.limit ? static_cast<double>(printed) / static_cast<double>(*options.limit) : 0,
             options.limits.timeout
                 ? session.console().seconds_elapsed() / options.limits.timeout->count()
                 : 0});
        session.publish(report);
    }
    return summary.get();
}

Conclusion conclude(Session& session, const sudoku::Finder& finder, const FindOptions& options,
                    const FindSummary& summary) {
    const std::string found = session.tally().summary(session.console().seconds_elapsed()) + ". ";
    const std::string last = std::to_string(std::min(options.last_unit, finder.unit_count()));
    if (summary.exhaustive && options.first_unit == 0 && options.last_unit >= finder.unit_count()) {
        return {exit_success, found + "The search was exhaustive."};
    }
    if (summary.exhaustive) {
        return {exit_success, found + "Units " + std::to_string(options.first_unit) + ':' + last +
                                  " of " + std::to_string(finder.unit_count()) + " are done."};
    }
    const std::string rest = "The search was not exhaustive. To go on, add --units " +
                             std::to_string(summary.next_unit) + ':' +
                             (options.last_unit < finder.unit_count() ? last : "");
    if (session.stopping()) {
        return {exit_unsolved, rest};
    }
    if (summary.found == options.limit) {
        return {exit_success, found + "The limit was reached. " + rest};
    }
    return {exit_unsolved, found + "Time ran out. " + rest};
}

}  // namespace

void write_found(const SudokuPrinter& printer, const Grid& puzzle, std::uint64_t number,
                 Report& report) {
    printer.begin_result(report);
    ++report.tally.puzzles;
    if (printer.file_format() != nullptr) {
        printer.write(puzzle, report);
    } else if (printer.writes_json()) {
        JsonLine(report.text)
            .add("status", to_string(Status::unique))
            .add("puzzle", puzzle.to_string())
            .close();
    } else {
        report.text += caption(printer.terminal(), "puzzle " + std::to_string(number));
        report.text += SudokuDrawing{printer.terminal()}.of(puzzle);
    }
}

int run_finder(Session& session, const sudoku::Finder& finder, FindOptions options) {
    options.threads = session.settings().threads;
    options.limits = session.limits();
    warn_if_long(session, finder, options);
    return session.run_search([&] {
        return conclude(session, finder, options, print_as_found(session, finder, options));
    });
}

}  // namespace gridwright::commands
