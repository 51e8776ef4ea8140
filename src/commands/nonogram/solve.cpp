#include <algorithm>

#include "commands/nonogram/session.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Nonogram;
using nonogram::Result;

struct SolveRequest {
    bool first = false;
    bool logic_only = false;
    bool trace = false;
};

/// Such as "3 of 10 cells".
std::string cells_known(const Nonogram& board) {
    const auto cells = std::ssize(board.cells());
    const auto known = cells - std::ranges::count(board.cells(), nonogram::Cell::unknown);
    return core::format("{} of {} cells", known, cells);
}

std::string draw_result(const Terminal& terminal, const Nonogram& puzzle, const Result& result) {
    if (result.other) {
        return draw_nonograms(terminal, *result.solution, *result.other);
    }
    if (result.known) {
        return draw_nonogram(terminal, *result.known) + cells_known(*result.known) +
               " are certain\n";
    }
    return draw_nonogram(terminal, result.solution.value_or(puzzle.emptied()));
}

/// A puzzle file has no place for a status, and one of several pictures would pass for the answer.
/// A format of pictures alone is asked for any solution.
bool write_file(const NonogramItem& item, const Result& result) {
    const bool has_clues = item.format->holds_clues;
    const bool is_written = result.solution && !(result.other && has_clues)
                                ? item.write_solution(*result.solution)
                                : !has_clues || item.write(item.original.emptied());
    if (is_written && (!result.solution || result.other)) {
        const bool drops_goal = has_clues && item.original.is_solved();
        item.say(core::format("{}{}", to_string(result.status),
                              drops_goal ? ", so its own picture is left out" : ""));
    }
    return is_written;
}

void write_result(const NonogramItem& item, const Result& result) {
    if (item.in(Form::line)) {
        const std::optional<Nonogram>& board = result.solution ? result.solution : result.known;
        item.start()
            .append(to_string(result.status))
            .append(board ? ' ' + board->to_string() : "") += '\n';
    } else if (item.in(Form::json)) {
        item.write_line(item.json(result));
    } else if (item.in(Form::drawn)) {
        item.draw(result.status, draw_result(item.terminal(), item.puzzle, result));
    } else if (!write_file(item, result)) {
        return;
    }
    item.count(result.status);
}

void solve_nonogram(const NonogramItem& item, const SolveRequest& request) {
    Console& console = item.session.console();
    const auto trace = [&](int sweep, const Nonogram& board) {
        console.print(console.line(core::format("{}: sweep {}, {} known", item.source(), sweep,
                                                cells_known(board))) +
                      draw_nonogram(console.terminal(), board));
    };
    const nonogram::SolveOptions options = {
        .first = request.first,
        .threads = item.threads,
        .limits = item.session.limits(),
        .observer = request.trace ? nonogram::Observer(trace) : nullptr};
    const Result result = request.logic_only
                              ? nearest_solution(item.puzzle, {.limits = options.limits,
                                                               .observer = options.observer})
                              : solve(item.puzzle, options);
    if (!item.stops_at(result.status)) {
        write_result(item, result);
    }
    if (result.status == Status::none && item.session.settings().state) {
        item.say(
            "note: no solution keeps the state, in which '.' is a cell known to be empty and '?' "
            "an undecided one");
    }
}

int solve_nonograms(Settings& settings, const SolveRequest& request) {
    refuse_if(request.first && request.logic_only,
              "--first and --logic-only cannot be used together");
    refuse_if(request.trace && settings.job != nullptr, "a job cannot --trace");
    settings.threads = request.trace ? 1 : settings.threads;  // traces are printed as they happen
    return for_each_nonogram(settings,
                             [&](const NonogramItem& item) { solve_nonogram(item, request); });
}

}  // namespace

Command nonogram_solve(Settings& settings) {
    const auto own = std::make_shared<SolveRequest>();
    return {
        .options = {flag("--first", "Stop at the first solution; do not prove it unique",
                         own->first),
                    flag("--logic-only", "Stop where line logic stalls; never guess",
                         own->logic_only),
                    flag("--trace", "Show each sweep of line logic on standard error", own->trace),
                    state_option(settings)},
        .input_formats = nonogram_input_formats(),
        .output_formats = nonogram_output_formats("the status, then the rows joined by /"),
        .examples = {"nonogram solve picture.non",
                     "nonogram solve --logic-only --trace picture.non",
                     "nonogram solve --state progress.txt picture.xml",
                     "nonogram solve --first --timeout 10 --to answer questions.txt"},
        .run = [&settings, own] { return solve_nonograms(settings, *own); },
    };
}

}  // namespace gridwright::commands
