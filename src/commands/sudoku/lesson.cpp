#include "commands/sudoku/lesson.hpp"

#include <utility>

#include "commands/sudoku/reasoning.hpp"
#include "sudoku/print/figure.hpp"

namespace gridwright::commands {
namespace {

sudoku::Worksheet worksheet_of(const sudoku::Grid& puzzle, const sudoku::Grid& filled) {
    sudoku::Worksheet sheet{sudoku::Puzzle(puzzle)};
    sheet.enter(sudoku::Puzzle(filled));
    return sheet;
}

}  // namespace

draw::Lesson lesson_of_steps(const sudoku::Grid& puzzle, const sudoku::Grid& filled,
                             const std::vector<sudoku::Deduction>& steps) {
    draw::Lesson lesson = {.key = sudoku::key_to_steps(steps)};
    sudoku::Worksheet sheet = worksheet_of(puzzle, filled);
    sheet.note_candidates();
    for (int number = 0; const sudoku::Deduction& step : steps) {
        const std::string place = steps.size() > 1 ? std::to_string(++number) + ". " : "";
        lesson.steps.push_back(
            {place + step_title(step), step.text, figure_of(sheet, view_of(step))});
        sheet.apply(step);
    }
    return lesson;
}

draw::Lesson::Step remark_on_grid(const sudoku::Grid& puzzle, const sudoku::Grid& filled,
                                  const std::vector<sudoku::Candidate>& wrong, std::string heading,
                                  std::string text) {
    return {std::move(heading), std::move(text),
            figure_of(worksheet_of(puzzle, filled), {.numbered = true, .mistakes = wrong})};
}

}  // namespace gridwright::commands
