#include <chrono>

#include "commands/nonogram/session.hpp"
#include "gridwright/nonogram/solutions.hpp"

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
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t most_bytes_held = std::size_t{1} << 17;
    constexpr std::chrono::milliseconds longest_wait(200);
    // The wait for earlier puzzles must not use up this one's time.
    if (item.session.settings().timeout && !item.session.flush(item.report, 0)) {
        return;
    }
    nonogram::Solutions solutions(item.puzzle, item.session.limits());
    std::uint64_t listed = 0;
    for (auto printed_at = Clock::now(); const nonogram::Nonogram& solution : solutions) {
        if (!write_listed(item, solution, ++listed)) {
            return;
        }
        // The run's first puzzle waits for no other, and its next solution may be long in coming.
        if ((item.number == 1 && listed < 100) || item.report.text.size() >= most_bytes_held ||
            Clock::now() >= printed_at + longest_wait) {
            if (!item.session.flush(item.report, 0)) {
                return;
            }
            printed_at = Clock::now();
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
