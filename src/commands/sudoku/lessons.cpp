#include "gridwright/sudoku/lessons.hpp"

#include "commands/job_hook.hpp"
#include "commands/sudoku/session.hpp"
#include "core/deadline.hpp"

namespace gridwright::commands {
namespace {

/// Writes each lesson as it comes. Drawn answers wait for the end, as in a book.
class LessonWriter {
public:
    LessonWriter(SudokuSession& session, std::uint64_t seed) : session_(session), seed_(seed) {}

    void write(const sudoku::Lesson& lesson, Report& report) {
        const std::string source = core::format("seed {}, lesson {}", seed_, ++count_);
        const Reply reply = {session_, report, source};
        reply.count();
        if (reply.in(Form::line)) {
            io::JsonLine(reply.start())
                .merge(lesson.puzzle.to_json())
                .merge(to_json(lesson.state))
                .close();
        } else if (reply.in(Form::json)) {
            reply.write_line(to_json(lesson, source));
        } else if (reply.in(Form::pages)) {
            add_steps_to_book(reply, [&](books::Book& book) { book.add_lesson(lesson); });
        } else {
            const sudoku::Worksheet sheet(lesson.puzzle, lesson.state);
            reply.draw("", drawing_.remark(describe(lesson.step.technique), sheet));
            answers_ += drawing_.step(sheet, lesson.step, count_);
        }
    }

    void finish(Report& report) const {
        if (!answers_.empty()) {
            Reply{session_, report, "Answers"}.draw("", drawing_.key_to_steps() + answers_);
        }
    }

private:
    SudokuSession& session_;
    SudokuDrawing drawing_ = {session_.terminal()};
    std::uint64_t seed_;
    int count_ = 0;
    std::string answers_;
};

Conclusion print_lessons(SudokuSession& session, const SudokuOrder& order) {
    const core::Deadline deadline(order.options.limits);
    LessonWriter writer(session, order.options.seed);
    Report report;
    const std::uint64_t made =
        sudoku::lessons(order.rules, order.count, order.options, [&](const sudoku::Lesson& lesson) {
            writer.write(lesson, report);
            report.share_done =
                static_cast<double>(session.tally().puzzles + 1) / static_cast<double>(order.count);
            session.publish(report);
            report.clear();
        });
    writer.finish(report);
    session.publish(report);
    if (session.stopping() || made == order.count) {
        return {exit_success, !session.stopping() && made > 1 ? session.summary() : ""};
    }
    const char* const reason = "the technique is rare here. With --timeout the search goes on.";
    return {exit_unsolved, why_short(made, order.count, deadline.passed() ? "" : reason), made > 0};
}

int make_lessons(const Settings& settings, SudokuOrder order) {
    refuse_if(!order.options.technique, "--technique is required");
    require_regions(order.rules, order.options.rules);
    SudokuSession session(settings);
    order.options.threads = settings.threads;
    order.options.limits = session.limits();
    try {
        // A run for no lessons checks its options and does nothing else.
        static_cast<void>(sudoku::lessons(order.rules, 0, order.options));
    } catch (const Error& error) {
        throw UsageError(error.cause());
    }
    session.expect_results(order.count);
    order.options.seed = session.choose_seed();
    return session.run_search([&] { return print_lessons(session, order); });
}

}  // namespace

Command sudoku_lessons(Settings& settings) {
    const auto order = std::make_shared<SudokuOrder>();
    sudoku::GenerateOptions& options = order->options;
    return {
        .options = {enum_option("--technique", "The one to practise (required)", options.technique,
                                sudoku::technique_count),
                    count_option(order->count), size_option(order->rules),
                    rules_option(options.rules, true),
                    enum_option("--level", "Of the puzzles: easy, medium, hard, expert or extreme",
                                options.level, sudoku::level_count),
                    enum_option("--ladder",
                                "players or explainer (default: players, if it has the technique)",
                                options.ladder, sudoku::ladder_count)},
        .output_formats = sudoku_reasoning_formats("the puzzle and its position, as JSON"),
        .pictures = Pictures::lessons,
        .timeout_help = "End the run after this long",
        .seed_help = usual_seed_help,
        .examples = {"sudoku lessons --technique skyscraper",
                     "sudoku lessons --technique x-wing -n 12 -o x-wings.pdf",
                     "sudoku lessons --technique innie --rules killer --level medium"},
        .run = [&settings, order] { return make_lessons(settings, *order); },
    };
}

}  // namespace gridwright::commands
