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

std::vector<draw::Walkthrough> lesson_pages(std::span<const sudoku::Lesson> lessons,
                                            const PageOptions& options) {
    draw::Walkthrough positions = {"Lessons"};
    draw::Walkthrough answers = {"Answers"};
    std::vector<sudoku::Deduction> steps;
    for (std::uint64_t number = options.first_number.value_or(1); const auto& lesson : lessons) {
        positions.steps.push_back(position_of(lesson, core::format("Lesson {}", number)));
        answers.steps.push_back(
            answer_to(lesson, core::format("{}. {}", number++, title_of(lesson.step.technique))));
        steps.push_back(lesson.step);
    }
    answers.key = sudoku::key_to_steps(steps);
    std::vector<draw::Walkthrough> parts;
    if (!lessons.empty() && !options.only_answers) {
        parts.push_back(std::move(positions));
    }
    if (!lessons.empty() && !options.no_answers) {
        parts.push_back(std::move(answers));
    }
    return parts;
}

std::vector<draw::Walkthrough> lesson_pictures(std::span<const sudoku::Lesson> lessons,
                                               const PageOptions& options) {
    std::vector<draw::Walkthrough> pictures;
    for (const sudoku::Lesson& lesson : lessons) {
        if (options.only_answers) {
            pictures.push_back({.steps = {answer_to(lesson, title_of(lesson.step.technique))},
                                .key = sudoku::key_to_steps({&lesson.step, 1})});
        } else {
            pictures.push_back({.steps = {position_of(lesson, "Lesson")}});
        }
    }
    return pictures;
}

}  // namespace gridwright::books
