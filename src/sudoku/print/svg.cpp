#include "gridwright/sudoku/svg.hpp"

#include "draw/svg.hpp"
#include "sudoku/print/figure.hpp"

namespace gridwright::sudoku {
namespace {

void check_digits(const std::vector<Candidate>& candidates) {
    for (const Candidate candidate : candidates) {
        if (candidate.digit < 1 || candidate.digit > 9) {
            throw Error("the digit of a step or a mistake must be from 1 to 9");
        }
    }
}

void check_options(const Rules& rules, const SvgOptions& options) {
    if (options.state && options.state->side() != rules.side()) {
        throw Error("the state must have the size of the puzzle");
    }
    if (rules.side() != 9 && !(options.steps.empty() && options.mistakes.empty())) {
        throw Error("steps and mistakes are only for 9x9 puzzles");
    }
    require_drawable(options.steps, options.mistakes);
}

}  // namespace

void require_drawable(std::span<const Deduction> steps, const std::vector<Candidate>& mistakes) {
    check_digits(mistakes);
    for (const Deduction& step : steps) {
        check_digits(step.premises);
        check_digits(step.placements);
        check_digits(step.eliminations);
    }
}

std::string to_svg(const Puzzle& puzzle, const SvgOptions& options) {
    check_options(puzzle.rules(), options);
    Worksheet sheet(puzzle);
    if (options.state) {
        sheet.enter(*options.state);
    }
    if (options.candidates || !options.steps.empty()) {
        sheet.note_candidates();
    }
    for (std::size_t done = 0; done + 1 < options.steps.size(); ++done) {
        sheet.apply(options.steps[done]);
    }
    View view = options.steps.empty() ? View() : view_of(options.steps.back());
    view.alphabet = options.alphabet;
    view.candidates = view.candidates || options.candidates;
    view.mistakes = options.mistakes;
    return draw::to_svg(draw::picture_of(figure_of(sheet, view), options.title),
                        options.title.empty() ? "Sudoku" : options.title);
}

std::string to_svg(const Grid& puzzle, const SvgOptions& options) {
    return to_svg(Puzzle(puzzle), options);
}

}  // namespace gridwright::sudoku
