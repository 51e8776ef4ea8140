#include <algorithm>
#include <cmath>

#include "commands/job_hook.hpp"
#include "commands/sudoku/reading.hpp"
#include "core/workers.hpp"

namespace gridwright::commands {
namespace {

using sudoku::FindOptions;
using sudoku::FindSummary;
using sudoku::Grid;

struct FindRequest {
    std::optional<std::string> grid;
    std::optional<int> clues;
    std::optional<std::string> within;
    std::optional<std::pair<std::optional<Count>, std::optional<Count>>> ranks;
    std::optional<std::string> pattern;
    std::optional<std::string> near;
    std::optional<int> remove;
    std::optional<int> add;
    bool exhaustive = false;
    bool singles = false;
    bool minimal = false;
    FindOptions options;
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
        session.console().say(core::format(
            "The whole search would take roughly {} on {}. Puzzles are printed as they are found.",
            rough_time(seconds), counted(threads, "thread")));
    }
}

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
    const FindSummary summary = finder.run(
        [&](const Grid& puzzle) {
            write_found(session, puzzle, ++found, report);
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

int run_finder(SudokuSession& session, const sudoku::Finder& finder, FindOptions options) {
    if (JobHook* const job = session.settings().job) {
        return job->find(session, finder, options);
    }
    options.threads = session.settings().threads;
    options.limits = session.limits();
    warn_if_long(session, finder, options);
    return session.run_search([&] {
        return conclude(session, finder.unit_count(), options,
                        print_as_found(session, finder, options));
    });
}

/// Fewer than there are if the session stops.
std::vector<Grid> read_grids(SudokuSession& session, const std::string& argument,
                             const std::function<void(const Grid&)>& check = {}) {
    SudokuCursor cursor(session, {argument}, {.grids_only = "find"});
    std::vector<Grid> grids;
    while (const Grid* grid = cursor.next_grid(check)) {
        grids.push_back(*grid);
    }
    return grids;
}

sudoku::Finder pattern_finder(Session& session, const FindRequest& own) {
    sudoku::PatternQuery query = {pattern_argument(*own.pattern, session.settings()),
                                  own.exhaustive, own.minimal};
    if (sudoku::Finder(query).unit_count() == 0) {
        session.console().say(
            "No puzzle has fewer than 17 clues, or two empty lines in one band or stack.");
    } else if (!own.exhaustive) {
        query.seed = session.choose_seed();
    }
    return sudoku::Finder(query);
}

int search_grids(SudokuSession& session, const FindRequest& own) {
    sudoku::GridsQuery query = {.walks = own.ranks.has_value()};
    query.each.puzzles = {
        .grid = {}, .clues = *own.clues, .minimal = own.minimal, .singles = own.singles};
    if (own.within) {
        const std::vector<Grid> puzzles = read_grids(session, *own.within);
        refuse_if(puzzles.size() > 1,
                  core::format("--within takes one puzzle, not {}", puzzles.size()));
        query.each.puzzles.within = puzzles.empty() ? Grid() : puzzles.front();
    }
    if (own.ranks) {
        query.each.first_rank = own.ranks->first.value_or(0);
        query.each.last_rank = own.ranks->second;
    }
    if (JobHook* const job = session.settings().job) {
        return job->find_in_grids(session, query, *own.grid, own.options);
    }
    const std::vector<Grid> grids =
        read_grids(session, *own.grid, [&](const Grid& grid) { query.check(grid); });
    return run_finder(
        session,
        grids.size() == 1 ? query.in(grids.front()) : query.in(grids, query.usual_slices()),
        own.options);
}

int find_sudoku(const Settings& settings, const FindRequest& own) {
    refuse_if(own.grid.has_value() + own.pattern.has_value() + own.near.has_value() != 1,
              "say what to search, with one of --grid, --pattern and --near");
    refuse_if(own.grid && !own.clues, "--grid needs --clues, as in --grid GRID --clues 17");
    refuse_if(own.near && !own.remove && !own.add,
              "--near needs --remove or --add, as in --remove 1 --add 1");
    refuse_if(!own.grid && (own.clues || own.within || own.singles || own.ranks),
              "--clues, --within, --singles and --ranks go with --grid");
    refuse_if(!own.pattern && own.exhaustive,
              "--exhaustive goes with --pattern; the other searches always are");
    refuse_if(settings.seed && (!own.pattern || own.exhaustive),
              "--seed goes with --pattern; an exhaustive search makes no random choice");
    refuse_if(!own.near && (own.remove || own.add), "--remove and --add go with --near");
    SudokuSession session(settings);
    if (own.grid) {
        return search_grids(session, own);
    }
    if (own.pattern) {
        return run_finder(session, pattern_finder(session, own), own.options);
    }
    const sudoku::NearQuery query = {read_grids(session, *own.near), own.remove.value_or(0),
                                     own.add.value_or(0), own.minimal};
    return run_finder(session, sudoku::Finder(query), own.options);
}

}  // namespace

void write_found(SudokuSession& session, const Grid& puzzle, std::uint64_t number, Report& report) {
    const Reply reply = {session, report};
    reply.count();
    if (session.writer) {
        session.writer->append(reply.start(), puzzle);
    } else if (reply.in(Form::json)) {
        io::JsonLine(reply.start())
            .begin_result("", Status::unique)
            .add("puzzle", puzzle.to_string())
            .close();
    } else {
        Reply{session, report, core::format("puzzle {}", number)}.draw(
            "", SudokuDrawing{session.terminal()}.of(puzzle));
    }
}

Command sudoku_find(Settings& settings) {
    const auto own = std::make_shared<FindRequest>();
    constexpr int cells = sudoku::cell_count;
    return {
        .options =
            {text_option("--grid", "GRID", "Search this solved grid, or each grid of a file",
                         own->grid),
             number_option("--clues", "K", "With --grid: find every puzzle with K clues",
                           own->clues, 0, cells),
             text_option("--within", "PUZZLE", "With --grid: use only this puzzle's clues",
                         own->within),
             flag("--singles", "With --grid: keep only puzzles that naked singles solve",
                  own->singles),
             {"--ranks", "A:B", "With --grid: try each subset of cells from rank A up to B",
              [own](const std::string& text) { own->ranks = parse_range(text); }},
             text_option(
                 "--pattern", "MASK",
                 "Find puzzles with clues on these cells: x or a digit for a clue, . for a blank",
                 own->pattern),
             flag("--exhaustive", "With --pattern: walk every filling; do not search at random",
                  own->exhaustive),
             text_option("--near", "FILE", "Find every puzzle a few clues away from these",
                         own->near),
             number_option("--remove", "A", "With --near: take away exactly A clues (default: 0)",
                           own->remove, 0, cells),
             number_option("--add", "B", "With --near: put in exactly B other clues (default: 0)",
                           own->add, 0, cells),
             flag("--minimal", "Keep only puzzles from which no clue can go", own->minimal),
             number_option("--limit", "N", "Stop after N puzzles", own->options.limit, 1),
             {"--units", "A:B", "Run only the units from A up to B",
              [own](const std::string& text) {
                  std::tie(own->options.first_unit, own->options.last_unit) = parse_units(text);
              }},
             no_rules_option("find")},
        .output_formats = sudoku_output_formats(),
        .timeout_help = "End the run after this long",
        .seed_help = usual_seed_help,
        .reads_text = true,
        .examples = {"sudoku find --grid solved.txt --clues 17",
                     "sudoku find --grid solved.txt --clues 24 --singles --limit 10",
                     "sudoku find --grid solved.txt --clues 30 --ranks 0:1000000",
                     "sudoku find --pattern heart.txt --limit 10",
                     "sudoku find --near low.txt --remove 2 --add 2"},
        .run = [&settings, own] { return find_sudoku(settings, *own); },
    };
}

}  // namespace gridwright::commands
