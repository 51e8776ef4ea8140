#include "commands/sudoku/find_run.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "commands/caption.hpp"
#include "commands/json.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/printer.hpp"
#include "core/workers.hpp"
#include "gridwright/command.hpp"

namespace gridwright::commands {
namespace {

using sudoku::FindOptions;
using sudoku::FindSummary;
using sudoku::Grid;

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

/// A rare puzzle is printed at once. A flood, which is over a thousand a second, is
/// written in large pieces.
FindSummary print_as_found(Session& session, const sudoku::Finder& finder, FindOptions options) {
    const SudokuPrinter printer(session);
    Report report;
    std::uint64_t found = 0;
    double share_of_units = 0;
    double writes = -100;
    const auto publish = [&] {
        const double seconds = session.console().seconds_elapsed();
        // The run ends at whichever of its three ends comes first.
        report.share_done = std::max(
            {share_of_units,
             options.limit ? static_cast<double>(found) / static_cast<double>(*options.limit) : 0,
             options.limits.timeout ? seconds / options.limits.timeout->count() : 0});
        session.publish(report);
        report.clear();
    };
    options.progress = [&](std::uint64_t done, std::uint64_t total) {
        share_of_units = static_cast<double>(done) / static_cast<double>(total);
        publish();
    };
    const FindSummary summary = finder.run(
        [&](const Grid& puzzle) {
            write_found(printer, puzzle, ++found, report);
            if (writes < 1000 * session.console().seconds_elapsed() ||
                report.text.size() > 1 << 16) {
                ++writes;
                publish();
            }
        },
        options);
    publish();
    return summary;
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
