#include "commands/sudoku/searching.hpp"

#include <algorithm>
#include <cmath>

#include "commands/job_hook.hpp"
#include "core/workers.hpp"

namespace gridwright::commands {
namespace {

using sudoku::FindOptions;
using sudoku::FindSummary;

/// A rare puzzle is printed at once. A flood, which is over a thousand a second, is
/// written in large pieces.
FindSummary print_as_found(SudokuSession& session, const sudoku::Finder& finder,
                           FindOptions options) {
    constexpr std::size_t most_bytes_held = std::size_t{1} << 16;
    Report report;
    std::uint64_t found = 0;
    double share_of_units = 0;
    double writes = 0;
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
    const FindSummary summary = finder.run_rated(
        [&](const sudoku::Found& next) {
            write_found(session, next, ++found, report);
            if (writes < 1000 * (1 + session.console().seconds_elapsed()) ||
                report.text.size() > most_bytes_held) {
                ++writes;
                publish();
            }
        },
        options);
    publish();
    return summary;
}

Conclusion conclude(Session& session, std::uint64_t units, const FindOptions& options,
                    const FindSummary& summary) {
    const bool ends_early = options.last_unit < units;
    if (summary.exhaustive && options.first_unit == 0 && !ends_early) {
        return {exit_success, session.summary() + ". The search was exhaustive."};
    }
    if (summary.exhaustive) {
        return {exit_success,
                core::format("{}. Units {}:{} of {} are done.", session.summary(),
                             options.first_unit, std::min(options.last_unit, units), units)};
    }
    const std::string rest =
        core::format("The search was not exhaustive. To go on, add --units {}:{}",
                     summary.next_unit, ends_early ? std::to_string(options.last_unit) : "");
    if (session.stopping()) {
        return {exit_unsolved, rest};
    }
    const bool has_enough = summary.found == options.limit;
    return {has_enough ? exit_success : exit_unsolved,
            core::format("{}. {}. {}", session.summary(),
                         has_enough ? "The limit was reached" : "Time ran out", rest)};
}

}  // namespace

Option units_option(FindOptions& target) {
    return {"--units", "A:B", "Run only the units from A up to B", [&](const std::string& text) {
                std::tie(target.first_unit, target.last_unit) = parse_units(text);
            }};
}

Option bands_option(std::optional<sudoku::Grids>& target) {
    return {"--band", "A[:B]", "Only the grids with this first band, from 1 to 416, or with A to B",
            [&](const std::string& text) {
                const auto [first, last] = parse_bounds(text, 1, sudoku::Grids::band_count);
                target.emplace(first, last);
            }};
}

void warn_if_long(Session& session, std::uint64_t units, std::chrono::duration<double> whole,
                  const FindOptions& options) {
    constexpr double worth_a_warning = 120;
    const std::uint64_t last = std::min(options.last_unit, units);
    if (options.first_unit >= last) {
        return;
    }
    const std::uint64_t own = last - options.first_unit;
    const std::uint64_t threads = std::min<std::uint64_t>(core::thread_count(options.threads), own);
    const double share = static_cast<double>(own) / static_cast<double>(units);
    const double seconds = whole.count() * share / static_cast<double>(threads);
    if (std::isinf(seconds)) {
        if (!options.limit && !options.limits.timeout && options.last_unit >= units) {
            session.console().say(
                "This search has no end: stop it with Ctrl-C, --limit or --timeout.");
        }
    } else if (seconds >= worth_a_warning) {
        session.console().say(core::format(
            "The whole search would take roughly {} on {}. As a job it could be resumed: see "
            "'gridwright job plan'.",
            rough_time(seconds), counted(threads, "thread")));
    }
}

int run_finder(SudokuSession& session, const sudoku::Finder& finder, FindOptions options) {
    if (JobHook* const job = session.settings().job) {
        return job->find(session, finder, options);
    }
    options.threads = session.settings().threads;
    options.limits = session.limits();
    warn_if_long(session, finder.unit_count(), finder.estimate(), options);
    return session.run_search([&] {
        return conclude(session, finder.unit_count(), options,
                        print_as_found(session, finder, options));
    });
}

void write_found(SudokuSession& session, const sudoku::Found& found, std::uint64_t number,
                 Report& report) {
    const Reply reply = {session, report};
    const auto& [puzzle, rating] = found;
    reply.count();
    if (session.writer) {
        session.writer->append(reply.start(), puzzle);
        if (rating && reply.in(Form::line)) {
            report.text.insert(report.text.size() - 1, ' ' + figures_of(*rating));
        }
    } else if (reply.in(Form::json)) {
        const std::string json = core::format(R"({{"puzzle":"{}"}})", puzzle.to_string());
        reply.write_line(rating ? to_json(*rating, {.puzzle = json})
                                : to_json(sudoku::Result{Status::unique}, {.puzzle = json}));
    } else {
        Reply{session, report, core::format("puzzle {}", number)}.draw(
            rating ? describe(*rating) : "", SudokuDrawing{session.terminal()}.of(puzzle));
    }
}

}  // namespace gridwright::commands
