// Lessons: positions to practise a technique on, and their answers at the back.

#include "books/contents.hpp"
#include "core/format.hpp"
#include "sudoku/print/figure.hpp"

namespace gridwright::books {
namespace {

draw::Walkthrough::Step position_of(const sudoku::Lesson& lesson, std::string heading) {
    const sudoku::Worksheet sheet(lesson.puzzle, lesson.state);
    draw::Figure figure = figure_of(sheet, {.candidates = true, .numbered = true});
    figure.cells = sudoku::roomy(figure.cells);
    return {std::move(heading),
            describe(lesson.step.technique) + "\nFind it in this grid. What follows from it?",
            std::move(figure)};
}

draw::Walkthrough::Step answer_to(const sudoku::Lesson& lesson, std::string heading) {
    const sudoku::Worksheet sheet(lesson.puzzle, lesson.state);
    sudoku::View view = view_of(lesson.step, sheet);
    view.tells_rules = false;
    return {std::move(heading), lesson.step.text, figure_of(sheet, view)};
}

}  // namespace

void Book::add_lesson(const sudoku::Lesson& lesson) {
    require_drawable(sudoku::Worksheet(lesson.puzzle, lesson.state), {&lesson.step, 1}, {});
    contents_->lessons.push_back(lesson);
    contents_->has_sudoku_steps = true;
}

std::vector<draw::Walkthrough> draw_lessons(std::span<const sudoku::Lesson> lessons,
                                            const PageOptions& options, bool has_pages) {
    draw::Walkthrough positions = {"Lessons"};
    draw::Walkthrough answers = {"Answers"};
    std::vector<sudoku::Deduction> steps;
    std::vector<draw::Walkthrough> parts;
    for (std::uint64_t number = options.first_number.value_or(1); const auto& lesson : lessons) {
        const std::string title = title_of(lesson.step.technique);
        const std::string heading = has_pages ? core::format("{}. {}", number++, title) : title;
        if (has_pages) {
            positions.steps.push_back(position_of(lesson, heading));
            answers.steps.push_back(answer_to(lesson, heading));
            steps.push_back(lesson.step);
        } else if (options.only_answers) {
            parts.push_back(
                {"", {answer_to(lesson, heading)}, sudoku::key_to_steps({&lesson.step, 1})});
        } else {
            parts.push_back({"", {position_of(lesson, heading)}});
        }
    }
    answers.key = sudoku::key_to_steps(steps);
    if (!steps.empty() && !options.only_answers) {
        parts.push_back(std::move(positions));
    }
    if (!steps.empty() && !options.no_answers) {
        parts.push_back(std::move(answers));
    }
    return parts;
}

}  // namespace gridwright::books
