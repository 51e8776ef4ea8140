#include "commands/nonogram/session.hpp"
#include "commands/nonogram/trickle.hpp"
#include "commands/reasoning.hpp"

namespace gridwright::commands {
namespace {

/// Whether the explanation may be too long to keep in memory.
bool has_long_explanation(const NonogramItem& item) {
    return item.puzzle.cells().size() > 10'000;
}

/// A listener that parses what it is given must get whole lines, and on a terminal the progress
/// line would overwrite a part of one.
bool takes_parts_of_lines(const NonogramItem& item) {
    const Settings& settings = item.session.settings();
    return !item.terminal().present &&
           (!settings.output.empty() || settings.listener->results_descriptor >= 0);
}

struct StepsWritten {
    nonogram::Rating rating = {};
    int count = 0;
};

/// Has `write(step, number)` report each step as it is found.
StepsWritten write_steps(const NonogramItem& item,
                         const std::function<void(const nonogram::Deduction&, int)>& write) {
    // To print early is to wait for all earlier puzzles, so a small one does not. A large one waits
    // before its time starts.
    const bool prints_early = item.number == 1 || has_long_explanation(item);
    StepsWritten written;
    if (prints_early && !item.session.flush(item.report, 0)) {
        return written;
    }
    Trickle trickle(item);
    const auto take = [&](const nonogram::Deduction& step) {
        write(step, ++written.count);
        return !prints_early || trickle.print_if_due();
    };
    written.rating = for_each_step(item.puzzle, take, {.limits = item.session.limits()});
    return written;
}

void explain_in_lines(const NonogramItem& item) {
    item.report.text += item.number > 1 ? "\n" : "";
    const auto [rating, count] = write_steps(item, [&](const auto& step, int number) {
        item.write_line(core::format("{}. {}", number, step_line(step)));
    });
    if (is_rated(item, rating.status) && count == 0) {
        item.write_line("The board is solved.");
    }
}

void explain_in_drawings(const NonogramItem& item) {
    nonogram::Nonogram board = showing_givens(item.puzzle);
    const auto begin = [&] {
        item.draw("step by step", draw_before_steps(item.terminal(), board));
    };
    const auto [rating, count] = write_steps(item, [&](const auto& step, int number) {
        if (number == 1) {
            begin();
        }
        item.report.text += draw_step(item.terminal(), step, number, board);
    });
    if (is_rated(item, rating.status)) {
        if (count == 0) {
            begin();
        }
        item.report.text += core::format("\n{}It is {}.\n", draw_nonogram(item.terminal(), board),
                                         describe(rating));
    }
}

/// The steps come first, since only their end shows the status.
void explain_in_parts_of_json(const NonogramItem& item) {
    const auto [rating, count] = write_steps(item, [&](const auto& step, int number) {
        item.report.text.append(number == 1 ? R"({"steps":[)" : ",") += to_json(item.puzzle, step);
    });
    if (count == 0) {
        if (is_rated(item, rating.status)) {
            item.write_line(item.json(nonogram::Explanation{rating}));
        }
        return;
    }
    item.report.text += core::format("],{}\n", item.json(rating).substr(1));
    if (!item.stops_at(rating.status)) {
        item.count(rating.status);
        if (rating.status != Status::unique) {
            item.say("not rated, as " + why_unanswered(rating.status));
        }
    }
}

void explain_whole(const NonogramItem& item) {
    const nonogram::Explanation found =
        nonogram::explain(item.puzzle, {.limits = item.session.limits()});
    if (!is_rated(item, found.rating.status)) {
        return;
    }
    if (item.in(Form::json)) {
        item.write_line(item.json(found));
    } else {
        add_steps_to_book(item,
                          [&](books::Book& book) { book.add_explanation(item.puzzle, found); });
    }
}

void explain_nonogram(const NonogramItem& item) {
    if (item.in(Form::line)) {
        explain_in_lines(item);
    } else if (item.in(Form::drawn)) {
        explain_in_drawings(item);
    } else if (item.in(Form::json) && has_long_explanation(item) && takes_parts_of_lines(item)) {
        explain_in_parts_of_json(item);
    } else {
        explain_whole(item);
    }
}

}  // namespace

Command nonogram_explain(Settings& settings) {
    return {
        .input_formats = nonogram_input_formats(),
        .output_formats =
            nonogram_reasoning_formats("a line for each step, and an empty one between puzzles"),
        .pictures = Pictures::steps,
        .examples = {"nonogram explain picture.non",
                     "nonogram explain --to drawn picture.non | less",
                     "nonogram explain picture.non -o steps.pdf"},
        .run = [&settings] { return for_each_nonogram(settings, explain_nonogram); },
    };
}

}  // namespace gridwright::commands
