#include "gridwright/nonogram/solutions.hpp"
#include "commands/nonogram/session.hpp"
#include "commands/nonogram/trickle.hpp"

namespace gridwright::commands {
namespace {

bool write_listed(const NonogramItem& item, const nonogram::Nonogram& solution,
                  std::uint64_t number) {
    if (item.in(Form::line)) {
        item.write_line(solution.to_string());
    } else if (item.in(Form::drawn)) {
        item.draw(core::format("solution {}", number), draw_nonogram(item.terminal(), solution));
    } else {
        return item.write_solution(solution);
    }
    return true;
}

/// A long or slow list is printed while it grows.
void list_solutions(const NonogramItem& item, std::uint64_t limit) {
    // The wait for earlier puzzles must not use up this one's time.
    if (item.session.settings().timeout && !item.session.flush(item.report, 0)) {
        return;
    }
    nonogram::Solutions solutions(item.puzzle, item.session.limits());
    std::uint64_t listed = 0;
    for (Trickle trickle(item); const nonogram::Nonogram& solution : solutions) {
        if (!write_listed(item, solution, ++listed) || !trickle.print_if_due()) {
            return;
        }
        if (listed == limit) {
            break;
        }
    }
    if (solutions.interrupted()) {
        if (!item.stops_at(Status::unknown)) {
            item.in(Form::file) ? item.say("unknown") : item.write_status(Status::unknown);
            item.count(Status::unknown);
        }
        return;
    }
    if (listed == 0) {  // which gets no line, so that the lines can be counted
        item.in(Form::file) || item.in(Form::line) ? item.say("no solution")
                                                   : item.write_status(Status::none);
    }
    item.count();
}

}  // namespace

Command nonogram_solutions(Settings& settings) {
    const auto limit = std::make_shared<std::uint64_t>(any_number);
    return {
        .options = {number_option("--limit", "N", "List at most N solutions of each puzzle", *limit,
                                  1),
                    state_option(settings)},
        .input_formats = nonogram_input_formats(),
        .output_formats = nonogram_output_formats("the rows joined by /"),
        .examples = {"nonogram solutions --limit 10 picture.non",
                     "nonogram solutions --to pbm picture.non"},
        .run =
            [&settings, limit] {
                return for_each_nonogram(
                    settings, [&](const NonogramItem& item) { list_solutions(item, *limit); });
            },
    };
}

}  // namespace gridwright::commands
