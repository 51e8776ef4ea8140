#include "commands/nonogram/lesson.hpp"

#include <algorithm>
#include <utility>

#include "nonogram/logic/techniques.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/print/figure.hpp"

namespace gridwright::commands {
namespace {

/// Leaves the board as the last step does.
void add_steps(nonogram::Nonogram& board, std::span<const nonogram::Deduction> steps,
               bool lines_alone, draw::Lesson& lesson) {
    lesson.key = key_to_steps(board, steps);
    for (int number = 0; const nonogram::Deduction& step : steps) {
        const bool as_line = lines_alone && step.technique < nonogram::Technique::contradiction;
        const std::string prefix = steps.size() > 1 ? std::to_string(++number) + ". " : "";
        lesson.steps.push_back(
            {prefix + nonogram::title_of(step.technique), step.text,
             figure_of(as_line ? line_chart(board, step) : step_chart(board, step))});
        place(step.placements, board);
    }
}

}  // namespace

draw::Lesson lesson_of_hint(const nonogram::Nonogram& board,
                            std::span<const nonogram::Deduction> steps) {
    draw::Lesson lesson = {"Hint"};
    nonogram::Nonogram working = board;
    add_steps(working, steps, false, lesson);
    return lesson;
}

draw::Lesson lesson_of_explanation(const nonogram::Nonogram& puzzle,
                                   std::span<const nonogram::Deduction> steps) {
    constexpr int largest_shown_whole = 20;
    const bool is_large = std::max(puzzle.width(), puzzle.height()) > largest_shown_whole;
    draw::Lesson lesson = {"Step by step"};
    nonogram::Nonogram board = nonogram::showing_givens(puzzle);
    if (is_large) {
        lesson.steps.push_back(remark_on_board(
            board, {}, "The puzzle",
            "A step within one line shows only that line. A column is shown on its side, with "
            "its top at the left."));
    }
    add_steps(board, steps, is_large, lesson);
    lesson.steps.push_back({"The solution", "", figure_of(chart_of(board))});
    return lesson;
}

draw::Lesson::Step remark_on_board(const nonogram::Nonogram& board,
                                   std::span<const nonogram::Mark> wrong, std::string heading,
                                   std::string text) {
    nonogram::Chart chart = chart_of(board);
    chart.numbered = true;
    chart.mistakes = {wrong.begin(), wrong.end()};
    return {std::move(heading), std::move(text), figure_of(std::move(chart))};
}

}  // namespace gridwright::commands
