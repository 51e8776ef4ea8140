#include "gridwright/nonogram/solve.hpp"

#include <algorithm>

#include "commands/commands.hpp"
#include "commands/nonogram/drawing.hpp"
#include "commands/nonogram/each_puzzle.hpp"
#include "commands/nonogram/state_option.hpp"
#include "commands/options.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Nonogram;
using nonogram::Result;

/// The solution, or the cells that are known.
const std::optional<Nonogram>& board_of(const Result& result) {
    return result.solution ? result.solution : result.known;
}

/// Such as "3 of 10 cells".
std::string cells_known(const Nonogram& board) {
    const auto cells = std::ssize(board.cells());
    const auto known = cells - std::ranges::count(board.cells(), nonogram::Cell::unknown);
    return std::to_string(known) + " of " + std::to_string(cells) + " cells";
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
bool print_file(const NonogramSession& session, const NonogramItem& item, const Result& result,
                Report& report) {
    const bool has_clues = session.file_format()->holds.clues;
    const bool is_printed =
        result.solution && !(result.other && has_clues)
            ? session.print_solution(item.source, item.puzzle, *result.solution, item.number,
                                     report)
            : !has_clues ||
                  session.print_puzzle(item.source, item.puzzle.emptied(), item.number, report);
    if (is_printed && (!result.solution || result.other)) {
        const bool drops_goal = has_clues && item.puzzle.is_solved();
        report.say(item.source + ": " + std::string(to_string(result.status)) +
                   (drops_goal ? ", so its own picture is left out" : ""));
    }
    return is_printed;
}

/// `puzzle` is the item's, with any state.
void print_result(const NonogramSession& session, const NonogramItem& item, const Nonogram& puzzle,
                  const Result& result, Report& report) {
    if (session.prints("line")) {
        report.text += to_string(result.status);
        report.text += board_of(result) ? ' ' + board_of(result)->to_string() + '\n' : "\n";
    } else if (session.prints("json")) {
        report.text += to_json(puzzle, result, {item.source}) + '\n';
    } else if (session.prints("drawn")) {
        session.print_caption(item.source, puzzle, result.status, report);
        report.text += draw_result(session.terminal(), puzzle, result);
    } else if (!print_file(session, item, result, report)) {
        return;
    }
    report.tally.count(result.status);
}

nonogram::Observer tracer(Console& console, const std::string& source) {
    return [&](int sweep, const Nonogram& board) {
        console.print(console.line(source + ": sweep " + std::to_string(sweep) + ", " +
                                   cells_known(board) + " known") +
                      draw_nonogram(console.terminal(), board));
    };
}

class NonogramSolve final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = {flag("--first", "Stop at the first solution; do not prove it unique",
                             first_),
                        flag("--logic-only", "Stop where line logic stalls; never guess",
                             logic_only_),
                        flag("--trace", "Show each sweep of line logic on standard error", trace_),
                        state_.option()},
            .input_formats = nonogram_input_formats(),
            .output_formats = nonogram_output_formats("the status, then the rows joined by /"),
            .examples = {"nonogram solve picture.non",
                         "nonogram solve --logic-only --trace picture.non",
                         "nonogram solve --state progress.txt picture.xml",
                         "nonogram solve --first --timeout 10 --to answer questions.txt"},
        };
    }

    int run(const Settings& given) override {
        if (first_ && logic_only_) {
            throw UsageError("--first and --logic-only cannot be used together");
        }
        if (trace_ && given.job != nullptr) {
            throw UsageError("a job cannot --trace");
        }
        Settings settings = given;
        settings.threads = trace_ ? 1 : settings.threads;  // traces are printed as they happen
        state_.load(settings);
        NonogramSession session(settings);
        return for_each_nonogram(session, [&](const NonogramItem& item, Report& report) {
            answer(session, item, report);
        });
    }

private:
    void answer(NonogramSession& session, const NonogramItem& item, Report& report) const {
        const std::optional<Nonogram> puzzle = state_.apply(session, item, report);
        if (!puzzle) {
            return;
        }
        const Result result = solve(session, item, *puzzle);
        report.cut_short = result.status == Status::unknown && session.stopping();
        if (!report.cut_short) {
            print_result(session, item, *puzzle, result, report);
        }
        if (result.status == Status::none && state_.is_given()) {
            report.say(item.source +
                       ": note: no solution keeps the state, in which '.' is a cell known to be "
                       "empty and '?' an undecided one");
        }
    }

    Result solve(Session& session, const NonogramItem& item, const Nonogram& puzzle) const {
        const nonogram::Observer observer =
            trace_ ? tracer(session.console(), item.source) : nullptr;
        if (logic_only_) {
            return nonogram::nearest_solution(puzzle,
                                              {.limits = session.limits(), .observer = observer});
        }
        return nonogram::solve(puzzle, {.first = first_,
                                        .threads = item.threads,
                                        .limits = session.limits(),
                                        .observer = observer});
    }

    bool first_ = false;
    bool logic_only_ = false;
    bool trace_ = false;
    StateOption state_;
};

}  // namespace

std::unique_ptr<Command> nonogram_solve() {
    return std::make_unique<NonogramSolve>();
}

}  // namespace gridwright::commands
