// Hints and explanations: each step's words beside the grid as that step finds it.

#include <algorithm>

#include "books/contents.hpp"
#include "core/format.hpp"
#include "nonogram/print/figure.hpp"
#include "sudoku/print/figure.hpp"

namespace gridwright::books {
namespace {

std::string step_heading(std::size_t index, std::size_t count, const std::string& title) {
    return count > 1 ? core::format("{}. {}", index + 1, title) : title;
}

/// For a hint that shows no steps.
std::string remark(const std::string& words, bool has_mistakes) {
    return !words.empty() ? words
           : has_mistakes ? "What is struck out is wrong."
                          : "The puzzle is solved.";
}

void add_steps(sudoku::Worksheet sheet, std::span<const sudoku::Deduction> steps,
               draw::Lesson& lesson) {
    lesson.key = sudoku::key_to_steps(steps);
    sheet.note_candidates();
    for (std::size_t index = 0; const sudoku::Deduction& step : steps) {
        lesson.steps.push_back({step_heading(index++, steps.size(), title_of(step)), step.text,
                                figure_of(sheet, view_of(step))});
        sheet.apply(step);
    }
}

/// Leaves the board as the last step does.
void add_steps(nonogram::Nonogram& board, std::span<const nonogram::Deduction> steps,
               bool lines_alone, draw::Lesson& lesson) {
    lesson.key = key_to_steps(board, steps);
    for (std::size_t index = 0; const nonogram::Deduction& step : steps) {
        const bool as_line = lines_alone && step.technique < nonogram::Technique::contradiction;
        lesson.steps.push_back(
            {step_heading(index++, steps.size(), title_of(step.technique)), step.text,
             figure_of(as_line ? line_chart(board, step) : step_chart(board, step))});
        place(step.placements, board);
    }
}

draw::Figure numbered_board(const nonogram::Nonogram& board, std::vector<nonogram::Mark> wrong) {
    nonogram::Chart chart = chart_of(board);
    chart.numbered = true;
    chart.mistakes = std::move(wrong);
    return figure_of(std::move(chart));
}

}  // namespace

void Book::add_hint(const sudoku::Grid& puzzle, const sudoku::Grid& state, const sudoku::Hint& hint,
                    const std::string& words) {
    sudoku::require_drawable(hint.steps, hint.mistakes);
    sudoku::Worksheet sheet{sudoku::Puzzle(puzzle)};
    sheet.enter(sudoku::Puzzle(state));
    draw::Lesson lesson = {"Hint"};
    if (words.empty() && !hint.steps.empty()) {
        add_steps(sheet, hint.steps, lesson);
    } else {
        lesson.steps = {{"Hint", remark(words, !hint.mistakes.empty()),
                         figure_of(sheet, {.numbered = true, .mistakes = hint.mistakes})}};
    }
    contents_->lessons.push_back(std::move(lesson));
    contents_->has_sudoku_steps = true;
}

void Book::add_explanation(const sudoku::Grid& puzzle, const sudoku::Explanation& explanation) {
    sudoku::require_drawable(explanation.steps, {});
    const sudoku::Worksheet sheet{sudoku::Puzzle(puzzle)};
    draw::Lesson lesson = {
        "Step by step",
        {{"The puzzle",
          core::format("It is {}.\n{}", describe(explanation.rating), sudoku::notation_guide),
          figure_of(sheet, {.numbered = true})}}};
    add_steps(sheet, explanation.steps, lesson);
    contents_->lessons.push_back(std::move(lesson));
    contents_->has_sudoku_steps = contents_->has_explanation = true;
}

void Book::add_hint(const nonogram::Nonogram& board, const nonogram::Hint& hint,
                    const std::string& words) {
    require_drawable(board, hint.steps, hint.mistakes);
    draw::Lesson lesson = {"Hint"};
    if (words.empty() && !hint.steps.empty()) {
        nonogram::Nonogram working = board;
        add_steps(working, hint.steps, false, lesson);
    } else {
        lesson.steps = {
            {"Hint", remark(words, !hint.mistakes.empty()), numbered_board(board, hint.mistakes)}};
    }
    contents_->lessons.push_back(std::move(lesson));
    contents_->has_nonogram_steps = true;
}

void Book::add_explanation(const nonogram::Nonogram& puzzle,
                           const nonogram::Explanation& explanation) {
    require_drawable(puzzle, explanation.steps, {});
    constexpr int largest_shown_whole = 20;
    const bool is_large = std::max(puzzle.width(), puzzle.height()) > largest_shown_whole;
    draw::Lesson lesson = {"Step by step"};
    nonogram::Nonogram board = showing_givens(puzzle);
    if (is_large) {
        lesson.steps.push_back({"The puzzle",
                                "A step within one line shows only that line. A column is shown on "
                                "its side, with its top at the left.",
                                numbered_board(board, {})});
    }
    add_steps(board, explanation.steps, is_large, lesson);
    lesson.steps.push_back({"The solution", "", figure_of(chart_of(board))});
    contents_->lessons.push_back(std::move(lesson));
    contents_->has_nonogram_steps = contents_->has_explanation = true;
}

}  // namespace gridwright::books
