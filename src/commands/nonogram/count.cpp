#include "gridwright/nonogram/count.hpp"

#include <limits>

#include "commands/commands.hpp"
#include "commands/nonogram/drawing.hpp"
#include "commands/nonogram/each_puzzle.hpp"
#include "commands/nonogram/state_option.hpp"
#include "commands/options.hpp"

namespace gridwright::commands {
namespace {

void print_count(const NonogramSession& session, const std::string& source,
                 const nonogram::Nonogram& puzzle, const nonogram::CountResult& result,
                 Report& report) {
    const std::string digits = result.count ? result.count->to_string() : "";
    const std::string number = result.limit_reached ? ">=" + digits : digits;
    if (session.prints("line")) {
        report.text.append(result.count ? number : to_string(result.status)) += '\n';
    } else if (session.prints("json")) {
        report.text += to_json(puzzle, result, {source}) + '\n';
    } else if (result.count) {
        const std::string words = (result.limit_reached ? "at least " : "") + digits +
                                  (digits == "1" ? " solution" : " solutions");
        session.print_caption(source, puzzle, words, report);
        report.text += draw_nonogram(session.terminal(), puzzle.emptied());
    } else {
        session.print_caption(source, puzzle, result.status, report);
    }
}

class NonogramCount final : public Command {
public:
    Syntax syntax() override {
        const auto set_limit = [this](const std::string& text) {
            limit_ = parse_integer(text, 1, std::numeric_limits<std::uint64_t>::max());
        };
        return {
            .options = {{"--limit", "N", "Stop a count at N solutions, and print >=N", set_limit},
                        state_.option()},
            .input_formats = nonogram_input_formats(),
            .output_formats = {{"line", "the count in decimal"},
                               {"json", "one JSON object a line"},
                               {"drawn", "the count above the puzzle"}},
            .examples = {"nonogram count picture.non",
                         "nonogram count --limit 1000 --timeout 10 puzzles.xml"},
        };
    }

    int run(const Settings& settings) override {
        state_.load(settings);
        NonogramSession session(settings);
        return for_each_nonogram(session, [&](const NonogramItem& item, Report& report) {
            if (const auto puzzle = state_.apply(session, item, report)) {
                answer(session, item, *puzzle, report);
            }
        });
    }

private:
    void answer(const NonogramSession& session, const NonogramItem& item,
                const nonogram::Nonogram& puzzle, Report& report) const {
        const nonogram::CountResult result = nonogram::count(
            puzzle, {.limit = limit_, .threads = item.threads, .limits = session.limits()});
        report.cut_short = !result.count && session.stopping();
        if (report.cut_short) {
            return;
        }
        print_count(session, item.source, puzzle, result, report);
        // Any count is an answer, whatever its status.
        if (result.count) {
            ++report.tally.puzzles;
        } else {
            report.tally.count(result.status);
        }
    }

    std::optional<std::uint64_t> limit_;
    StateOption state_;
};

}  // namespace

std::unique_ptr<Command> nonogram_count() {
    return std::make_unique<NonogramCount>();
}

}  // namespace gridwright::commands
