#include "gridwright/sudoku/svg.hpp"

#include "draw/svg.hpp"
#include "sudoku/print/figure.hpp"

namespace gridwright::sudoku {

void require_drawable(const Worksheet& sheet, std::span<const Deduction> steps,
                      const std::vector<Candidate>& mistakes) {
    const auto check = [&](const std::vector<Candidate>& candidates) {
        for (const Candidate candidate : candidates) {
            static_cast<void>(sheet.index_of(candidate));
        }
    };
    check(mistakes);
    for (const Deduction& step : steps) {
        check(step.premises);
        check(step.placements);
        check(step.eliminations);
        for (const ChainLink& link : step.links) {
            if (link.from.empty() || link.to.empty()) {
                throw Error("each end of a link must have a candidate");
            }
            check(link.from);
            check(link.to);
        }
    }
}

std::string to_svg(const Puzzle& puzzle, const State& state, const SvgOptions& options) {
    Worksheet sheet(puzzle, state);
    require_drawable(sheet, options.steps, options.mistakes);
    if (options.candidates || !options.steps.empty()) {
        sheet.note_candidates();
    }
    for (std::size_t done = 0; done + 1 < options.steps.size(); ++done) {
        sheet.apply(options.steps[done]);
    }
    View view = options.steps.empty() ? View() : view_of(options.steps.back(), sheet);
    view.alphabet = options.alphabet;
    view.candidates = view.candidates || options.candidates;
    view.mistakes = options.mistakes;
    return draw::to_svg(draw::picture_of(figure_of(sheet, view), options.title),
                        options.title.empty() ? "Sudoku" : options.title);
}

std::string to_svg(const Puzzle& puzzle, const SvgOptions& options) {
    return to_svg(puzzle, options.state ? State::of(*options.state) : State(), options);
}

std::string to_svg(const Grid& puzzle, const SvgOptions& options) {
    return to_svg(Puzzle(puzzle), options);
}

std::string backdrop_svg(const Rules& rules) {
    const draw::Figure figure =
        figure_of(Worksheet(Puzzle(rules), State()), {.tells_rules = false});
    const double cell = figure.cells.natural;
    const double whole = (rules.side() + 2) * cell;
    draw::Scene scene({whole, whole});
    const draw::Box box = {0, 0, whole, whole};
    figure.draw(scene, box.inset((whole - figure.size_at(cell).width) / 2), cell);
    return draw::to_svg(scene, "Sudoku");
}

}  // namespace gridwright::sudoku
