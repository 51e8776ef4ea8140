#include <algorithm>

#include "commands/job_hook.hpp"
#include "commands/sudoku/session.hpp"
#include "core/deadline.hpp"

namespace gridwright::commands {
namespace {

using sudoku::Symmetry;

struct GenerateRequest {
    SudokuOrder order;
    /// Its range depends on the size, which may come later.
    std::optional<std::string> clues;
    bool minimal = false;
    bool no_minimal = false;
};

bool has_difficulty(const sudoku::GenerateOptions& options) {
    return options.rating || options.level || options.technique || options.effort;
}

/// `half` and `quarter` stand for the turns.
Option symmetry_option(Symmetry& target) {
    Option option = enum_option(
        "--symmetry", "Of the clues' places: none, half-turn, quarter-turn, mirror, diagonal",
        target, sudoku::symmetry_count);
    option.set = [set = option.set](const std::string& text) {
        set(text == "half" || text == "quarter" ? text + "-turn" : text);
    };
    return option;
}

/// A run for no puzzles checks its options and does nothing else.
void check_with_library(const SudokuOrder& order, const sudoku::GenerateOptions& options) {
    static_cast<void>(sudoku::generate(order.rules, 0, options));
}

void set_clues(SudokuOrder& order, const std::string& text) {
    sudoku::GenerateOptions& options = order.options;
    const auto clues = [&](const std::optional<std::string>& end) {
        return end ? std::optional(
                         static_cast<int>(parse_integer(*end, 0, order.rules.cell_count())))
                   : std::nullopt;
    };
    try {
        const auto [low, high] = ends_of(text);
        options.min_clues = clues(low).value_or(0);
        options.max_clues = clues(high);
        check_with_library(order, {.symmetry = options.symmetry,
                                   .min_clues = options.min_clues,
                                   .max_clues = options.max_clues,
                                   .rules = options.rules});
    } catch (const Error& error) {
        throw Error("--clues: " + error.cause());
    }
}

SudokuOrder checked_order(const GenerateRequest& request, const SudokuSession& session) {
    SudokuOrder order = request.order;
    sudoku::GenerateOptions& options = order.options;
    require_regions(order.rules, options.rules);
    if (session.writer) {
        const std::string& to = session.settings().to;
        refuse_if(!options.rules.empty() && !sudoku::describe_format(to)->holds_rules,
                  core::format("the format {} cannot hold {} rules; json can", to,
                               core::listed(options.rules)));
        const std::string obstacle = session.writer->obstacle(order.rules);
        refuse_if(!obstacle.empty(), obstacle);
    }
    refuse_if(options.unique && !order.makes_grids(), options.rules.empty()
                                                          ? "--unique is only for 9x9 puzzles"
                                                          : "--unique is only for classic rules");
    refuse_if(request.minimal && request.no_minimal,
              "--minimal and --no-minimal cannot be used together");
    refuse_if(request.no_minimal && !request.clues,
              "--no-minimal needs --clues, as in --clues 36:40");
    refuse_if(options.patience && !request.clues && !options.unique && !has_difficulty(options) &&
                  order.rules.side() >= 9 && options.rules.empty(),
              "--patience goes with --clues, --unique or a difficulty");
    options.minimal =
        request.minimal || request.no_minimal ? std::optional(request.minimal) : std::nullopt;
    options.threads = session.settings().threads;
    options.limits = session.limits();
    try {
        check_with_library(order, {.limits = options.limits, .rules = options.rules});
        if (request.clues) {
            set_clues(order, *request.clues);
        }
        check_with_library(order, options);
    } catch (const Error& error) {
        throw UsageError(error.cause());
    }
    options.patience = sudoku::patience_of(options, order.rules);
    return order;
}

void warn_of_high_range(Session& session, const SudokuOrder& order) {
    const sudoku::GenerateOptions& options = order.options;
    // From here up, fewer than about one attempt in 10,000 succeeds.
    const int rare = options.symmetry == Symmetry::none           ? 30
                     : options.symmetry == Symmetry::quarter_turn ? 42
                                                                  : 35;
    if (order.makes_grids() && options.minimal.value_or(!options.level) &&
        options.min_clues >= rare) {
        session.console().say(core::format(
            "Minimal puzzles with {} or more clues are very rare; --no-minimal allows spare clues.",
            options.min_clues));
    }
}

std::string why_no_more(const SudokuOrder& order, std::uint64_t made) {
    const auto& [rules, count, options] = order;
    if (made > 0 && rules.side() < 9 && sudoku::may_repeat(rules, count, options)) {
        return "too few different ones exist, or the rest are very rare. Try a larger size or "
               "fewer conditions.";
    }
    if (!options.patience) {
        return "no new ones came up.";
    }
    return core::format("nothing came of {} in a row. Widen {}--clues, or raise --patience.",
                        counted(*options.patience, "attempt"),
                        has_difficulty(options) ? "the difficulty or " : "");
}

/// Only puzzles that were made for their difficulty are shown with it. Beyond classic 9x9, the
/// steps of an extreme one can take minutes, so unless its effort was asked for it has just a
/// level.
std::optional<sudoku::Rating> rating_to_show(const SudokuOrder& order, const sudoku::Puzzle& puzzle,
                                             const Session& session) {
    const sudoku::GenerateOptions& options = order.options;
    const bool is_slow =
        !order.makes_grids() && options.level == sudoku::Level::extreme && !options.effort;
    if (!has_difficulty(options) || is_slow) {
        return std::nullopt;
    }
    const sudoku::Rating rating = sudoku::rate(puzzle, {.limits = {.stop = session.limits().stop}});
    return rating.status == Status::unique ? std::optional(rating) : std::nullopt;
}

Conclusion print_as_made(SudokuSession& session, const SudokuOrder& order) {
    sudoku::GenerateOptions options = order.options;
    const core::Deadline deadline(options.limits);
    Report report;
    options.progress = [&](std::uint64_t done, std::uint64_t total) {
        report.share_done = static_cast<double>(done) / static_cast<double>(total);
        session.publish(report);
        report.clear();
    };
    std::uint64_t number = 0;
    const auto write = [&](const auto& made) {
        write_generated(session, order, made, ++number, report);
    };
    if (order.makes_grids()) {
        sudoku::generate(order.count, options, write);
    } else {
        sudoku::generate(order.rules, order.count, options, write);
    }
    session.publish(report);
    return conclude_generating(session, order, deadline.passed());
}

int generate_sudoku(const Settings& settings, const GenerateRequest& request) {
    SudokuSession session(settings);
    SudokuOrder order = checked_order(request, session);
    session.expect_results(order.count);
    order.options.seed = session.choose_seed();
    warn_of_high_range(session, order);
    return settings.job != nullptr
               ? settings.job->generate_sudoku(session, order)
               : session.run_search([&] { return print_as_made(session, order); });
}

}  // namespace

void write_generated(SudokuSession& session, const SudokuOrder& order,
                     const sudoku::Generated& made, std::uint64_t number, Report& report) {
    if (session.writer) {
        write_found(session, {made.puzzle}, number, report);
    } else {
        const sudoku::GeneratedPuzzle general = {sudoku::Puzzle(made.puzzle),
                                                 sudoku::Puzzle(made.solution)};
        write_generated(session, order, general, number, report);
    }
}

void write_generated(SudokuSession& session, const SudokuOrder& order,
                     const sudoku::GeneratedPuzzle& made, std::uint64_t number, Report& report) {
    Reply reply = {session, report};
    reply.count();
    if (session.writer) {
        session.writer->append(reply.start(), made.puzzle);
        return;
    }
    if (reply.in(Form::pages)) {
        add_to_book(reply, made, {.limits = {.stop = session.limits().stop}});
        return;
    }
    const std::string source = core::format("seed {}, puzzle {}", order.options.seed, number);
    reply.file = source;
    const std::optional<sudoku::Rating> rating = rating_to_show(order, made.puzzle, session);
    const std::optional<sudoku::Level> level = rating ? std::nullopt : order.options.level;
    if (reply.in(Form::json)) {
        io::JsonLine json(reply.start());
        json.merge(to_json(made, rating, source));
        (level ? json.add("level", to_string(*level)) : json).close();
        return;
    }
    std::string caption =
        counted(made.puzzle.given_count(), made.puzzle.rules().is_classic() ? "clue" : "given");
    if (rating || level) {
        caption.append(", ").append(rating ? describe(*rating) : to_string(*level));
    }
    reply.draw(caption, SudokuDrawing{session.terminal()}.of(made.puzzle));
}

Conclusion conclude_generating(Session& session, const SudokuOrder& order, bool timed_out) {
    const std::uint64_t made = session.tally().puzzles;
    if (session.stopping() || made == order.count) {
        return {exit_success, !session.stopping() && made > 1 ? session.summary() : ""};
    }
    return {exit_unsolved, why_short(made, order.count, timed_out ? "" : why_no_more(order, made)),
            made > 0};
}

Command sudoku_generate(Settings& settings) {
    const auto own = std::make_shared<GenerateRequest>();
    sudoku::GenerateOptions& options = own->order.options;
    return {
        .options =
            {count_option(own->order.count), size_option(own->order.rules),
             rules_option(options.rules, true),
             enum_option("--level", "easy, medium, hard, expert or extreme", options.level,
                         sudoku::level_count),
             rating_option(options.rating),
             band_option("--effort", "Keep only puzzles that take such an effort", options.effort,
                         {0, 1e9}, "an effort of 0 or more"),
             enum_option("--technique",
                         "Needed for the hardest step; with --level or --rating, for any",
                         options.technique, sudoku::technique_count),
             enum_option("--ladder",
                         "players or explainer (default: explainer, if it has the technique)",
                         options.ladder, sudoku::ladder_count),
             symmetry_option(options.symmetry),
             text_option("--clues", "LO:HI", "Keep only puzzles with this many clues", own->clues),
             flag("--minimal", "Remove every clue that can go (default, unless --level is given)",
                  own->minimal),
             flag("--no-minimal", "Stop removing clues within the range of --clues",
                  own->no_minimal),
             flag("--unique", "Drop puzzles equivalent to an earlier one (9x9 only)",
                  options.unique),
             number_option("--patience", "N",
                           "Give up after N fruitless attempts in a row (default: 1000000 "
                           "at 9x9; with --timeout, never)",
                           options.patience, 1, 1'000'000'000'000)},
        .output_formats = sudoku_output_formats(),
        .pictures = Pictures::book_with_candidates,
        .timeout_help = "End the run after this long",
        .seed_help = usual_seed_help,
        .examples = {"sudoku generate -n 1000 --seed 1 -o puzzles.txt",
                     "sudoku generate --level hard --symmetry half-turn --clues 24:28",
                     "sudoku generate -n 10 --rating 9.0:",
                     "sudoku generate -n 200 --level hard -o book.pdf",
                     "sudoku generate --technique x-wing",
                     "sudoku generate --level expert --effort 400:",
                     "sudoku generate -n 10 --clues 36:40 --no-minimal",
                     "sudoku generate --size 16", "sudoku generate --rules jigsaw --size 7",
                     "sudoku generate -n 12 --rules killer --level medium -o killers.pdf"},
        .run = [&settings, own] { return generate_sudoku(settings, *own); },
    };
}

}  // namespace gridwright::commands
