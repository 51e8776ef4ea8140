#include "commands/nonogram/session.hpp"
#include "commands/reasoning.hpp"

namespace gridwright::commands {
namespace {

void explain_nonogram(const NonogramItem& item) {
    const nonogram::Explanation found =
        nonogram::explain(item.puzzle, {.limits = item.session.limits()});
    item.report.text += item.in(Form::line) && item.number > 1 ? "\n" : "";
    if (!is_rated(item, found.rating.status)) {
        return;
    }
    if (item.in(Form::line)) {
        item.start() +=
            found.steps.empty() ? "The board is solved.\n" : numbered_steps(found.steps);
    } else if (item.in(Form::json)) {
        item.write_line(item.json(found));
    } else if (item.in(Form::pages)) {
        add_steps_to_book(item,
                          [&](books::Book& book) { book.add_explanation(item.puzzle, found); });
    } else {
        item.draw(to_string(found.rating.level.value()),
                  draw_explanation(item.terminal(), item.puzzle, found.steps));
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
