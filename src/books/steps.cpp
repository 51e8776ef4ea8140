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

/// A variant's rules are told once, under the walkthrough's first grid.
void add_steps(sudoku::Worksheet sheet, std::span<const sudoku::Deduction> steps,
               sudoku::Alphabet alphabet, draw::Walkthrough& walkthrough) {
    walkthrough.key = sudoku::key_to_steps(steps);
    sheet.note_candidates();
    for (std::size_t index = 0; const sudoku::Deduction& step : steps) {
        sudoku::View view = view_of(step, sheet);
        view.alphabet = alphabet;
        view.tells_rules = walkthrough.steps.empty();
        walkthrough.steps.push_back({step_heading(index++, steps.size(), title_of(step)), step.text,
                                     figure_of(sheet, view)});
        sheet.apply(step);
    }
}

/// Leaves the board as the last step does.
void add_steps(nonogram::Nonogram& board, std::span<const nonogram::Deduction> steps,
               bool lines_alone, draw::Walkthrough& walkthrough) {
    walkthrough.key = key_to_steps(board, steps);
    for (std::size_t index = 0; const nonogram::Deduction& step : steps) {
        const bool as_line = lines_alone && step.technique < nonogram::Technique::contradiction;
        walkthrough.steps.push_back(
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

void Book::add_hint(const sudoku::Puzzle& puzzle, const sudoku::State& state,
                    const sudoku::Hint& hint, const std::string& words, sudoku::Alphabet alphabet) {
    const sudoku::Worksheet sheet(puzzle, state);
    require_drawable(sheet, hint.steps, hint.mistakes);
    draw::Walkthrough walkthrough = {"Hint"};
    if (words.empty() && !hint.steps.empty()) {
        add_steps(sheet, hint.steps, alphabet, walkthrough);
    } else {
        const auto is_a_mark = [&](auto wrong) { return sheet[wrong.cell.index()].digit == 0; };
        const bool tells_of_marks = words.empty() && std::ranges::any_of(hint.mistakes, is_a_mark);
        walkthrough.steps = {
            {"Hint",
             tells_of_marks ? "A ringed candidate was wrongly removed, and any digit that is "
                              "struck out is wrong."
                            : remark(words, !hint.mistakes.empty()),
             figure_of(sheet,
                       {.alphabet = alphabet, .numbered = true, .mistakes = hint.mistakes})}};
    }
    contents_->walkthroughs.push_back(std::move(walkthrough));
    contents_->has_sudoku_steps = true;
}

void Book::add_hint(const sudoku::Grid& puzzle, const sudoku::Grid& state, const sudoku::Hint& hint,
                    const std::string& words) {
    add_hint(sudoku::Puzzle(puzzle), sudoku::State::of(sudoku::Puzzle(state)), hint, words);
}

void Book::add_explanation(const sudoku::Puzzle& puzzle, const sudoku::Explanation& explanation,
                           sudoku::Alphabet alphabet) {
    const sudoku::Worksheet sheet(puzzle);
    require_drawable(sheet, explanation.steps, {});
    draw::Walkthrough walkthrough = {
        "Step by step",
        {{"The puzzle",
          core::format("It is {}.\n{}", describe(explanation.rating), sudoku::notation_guide),
          figure_of(sheet, {.alphabet = alphabet, .numbered = true})}}};
    add_steps(sheet, explanation.steps, alphabet, walkthrough);
    contents_->walkthroughs.push_back(std::move(walkthrough));
    contents_->has_sudoku_steps = contents_->has_explanation = true;
}

void Book::add_explanation(const sudoku::Grid& puzzle, const sudoku::Explanation& explanation) {
    add_explanation(sudoku::Puzzle(puzzle), explanation);
}

void Book::add_hint(const nonogram::Nonogram& board, const nonogram::Hint& hint,
                    const std::string& words) {
    require_drawable(board, hint.steps, hint.mistakes);
    draw::Walkthrough walkthrough = {"Hint"};
    if (words.empty() && !hint.steps.empty()) {
        nonogram::Nonogram working = board;
        add_steps(working, hint.steps, false, walkthrough);
    } else {
        walkthrough.steps = {
            {"Hint", remark(words, !hint.mistakes.empty()), numbered_board(board, hint.mistakes)}};
    }
    contents_->walkthroughs.push_back(std::move(walkthrough));
    contents_->has_nonogram_steps = true;
}

void Book::add_explanation(const nonogram::Nonogram& puzzle,
                           const nonogram::Explanation& explanation) {
    require_drawable(puzzle, explanation.steps, {});
    constexpr int largest_shown_whole = 20;
    const bool is_large = std::max(puzzle.width(), puzzle.height()) > largest_shown_whole;
    draw::Walkthrough walkthrough = {"Step by step"};
    nonogram::Nonogram board = showing_givens(puzzle);
    if (is_large) {
        walkthrough.steps.push_back(
            {"The puzzle",
             "A step within one line shows only that line. A column is shown on "
             "its side, with its top at the left.",
             numbered_board(board, {})});
    }
    add_steps(board, explanation.steps, is_large, walkthrough);
    walkthrough.steps.push_back({"The solution", "", figure_of(chart_of(board))});
    contents_->walkthroughs.push_back(std::move(walkthrough));
    contents_->has_nonogram_steps = contents_->has_explanation = true;
}

}  // namespace gridwright::books
