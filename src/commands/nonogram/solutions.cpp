#include "gridwright/nonogram/solutions.hpp"

#include <chrono>
#include <limits>

#include "commands/commands.hpp"
#include "commands/nonogram/drawing.hpp"
#include "commands/nonogram/each_puzzle.hpp"
#include "commands/nonogram/state_option.hpp"
#include "commands/options.hpp"

namespace gridwright::commands {
namespace {

/// Lists the solutions of one puzzle, and prints a long or slow list while it grows.
class SolutionList {
public:
    SolutionList(NonogramSession& session, const NonogramItem& item, Report& report)
        : session_(session), item_(item), report_(report) {}

    /// `puzzle` is the item's, with any state.
    void run(const nonogram::Nonogram& puzzle, std::uint64_t limit) {
        // The wait for earlier puzzles must not use up this one's time.
        if (session_.settings().timeout && !session_.flush(report_, 0)) {
            return;
        }
        nonogram::Solutions solutions(puzzle, session_.limits());
        std::uint64_t listed = 0;
        for (const nonogram::Nonogram& solution : solutions) {
            ++listed;
            if (!print(solution, listed) || !flush_if_due(listed)) {
                return;
            }
            if (listed == limit) {
                break;
            }
        }
        if (solutions.interrupted()) {
            return give_up(puzzle);
        }
        if (listed == 0) {
            print_status(puzzle, Status::none);
        }
        ++report_.tally.puzzles;
    }

private:
    using Clock = std::chrono::steady_clock;

    bool print(const nonogram::Nonogram& solution, std::uint64_t number) {
        if (session_.prints("line")) {
            report_.text.append(solution.to_string()) += '\n';
        } else if (session_.prints("drawn")) {
            session_.print_caption(item_.source, solution, "solution " + std::to_string(number),
                                   report_);
            report_.text += draw_nonogram(session_.terminal(), solution);
        } else {
            return session_.print_solution(item_.source, item_.puzzle, solution, item_.number,
                                           report_);
        }
        return true;
    }

    bool flush_if_due(std::uint64_t listed) {
        constexpr std::size_t most_bytes = std::size_t{1} << 17;
        constexpr std::chrono::milliseconds longest_wait(200);
        // The run's first puzzle waits for no other, and its next solution may be long in coming.
        const bool is_awaited = item_.number == 1 && listed < 100;
        if (!is_awaited && report_.text.size() < most_bytes &&
            Clock::now() < printed_at_ + longest_wait) {
            return true;
        }
        const bool goes_on = session_.flush(report_, 0);
        printed_at_ = Clock::now();
        return goes_on;
    }

    void give_up(const nonogram::Nonogram& puzzle) {
        report_.cut_short = session_.stopping();
        if (!report_.cut_short) {
            print_status(puzzle, Status::unknown);
            report_.tally.count(Status::unknown);
        }
    }

    /// With no solution there is no line, so that the lines can be counted.
    void print_status(const nonogram::Nonogram& puzzle, Status status) {
        if (session_.prints("json")) {
            report_.text += to_json(puzzle, status, {item_.source}) + '\n';
        } else if (session_.prints("drawn")) {
            session_.print_caption(item_.source, puzzle, status, report_);
        } else if (session_.prints("line") && status == Status::unknown) {
            report_.text += "unknown\n";
        } else {
            report_.say(item_.source + (status == Status::none ? ": no solution" : ": unknown"));
        }
    }

    NonogramSession& session_;
    const NonogramItem& item_;
    Report& report_;
    Clock::time_point printed_at_ = Clock::now();
};

class NonogramSolutions final : public Command {
public:
    Syntax syntax() override {
        const auto set_limit = [this](const std::string& text) {
            limit_ = parse_integer(text, 1, endless);
        };
        return {
            .options = {{"--limit", "N", "List at most N solutions of each puzzle", set_limit},
                        state_.option()},
            .input_formats = nonogram_input_formats(),
            .output_formats = nonogram_output_formats("the rows joined by /"),
            .examples = {"nonogram solutions --limit 10 picture.non",
                         "nonogram solutions --to pbm picture.non"},
        };
    }

    int run(const Settings& settings) override {
        state_.load(settings);
        NonogramSession session(settings);
        return for_each_nonogram(session, [&](const NonogramItem& item, Report& report) {
            if (const auto puzzle = state_.apply(session, item, report)) {
                SolutionList(session, item, report).run(*puzzle, limit_);
            }
        });
    }

private:
    static constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t limit_ = endless;
    StateOption state_;
};

}  // namespace

std::unique_ptr<Command> nonogram_solutions() {
    return std::make_unique<NonogramSolutions>();
}

}  // namespace gridwright::commands
