#include "commands/nonogram/session.hpp"
#include "commands/reasoning.hpp"

namespace gridwright::commands {
namespace {

void rate_nonogram(const NonogramItem& item) {
    const nonogram::Rating rating = nonogram::rate(item.puzzle, {.limits = item.session.limits()});
    if (!is_rated(item, rating.status)) {
        return;
    }
    if (item.in(Form::drawn)) {
        item.draw(describe(rating));
    } else {
        item.write_line(item.in(Form::json) ? item.json(rating) : to_string(rating.level.value()));
    }
}

}  // namespace

Command nonogram_rate(Settings& settings) {
    return {
        .input_formats = nonogram_input_formats(),
        .output_formats = nonogram_reasoning_formats("easy, medium, hard or expert"),
        .examples = {"nonogram rate picture.non", "nonogram rate --to json puzzles.xml"},
        .run = [&settings] { return for_each_nonogram(settings, rate_nonogram); },
    };
}

}  // namespace gridwright::commands
