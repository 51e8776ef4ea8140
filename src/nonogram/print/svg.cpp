#include "gridwright/nonogram/svg.hpp"

#include "draw/svg.hpp"
#include "nonogram/print/figure.hpp"

namespace gridwright::nonogram {

void require_drawable(Nonogram scratch, std::span<const Deduction> steps,
                      std::span<const Mark> mistakes) {
    place(mistakes, scratch);
    for (const Deduction& step : steps) {
        static_cast<void>(scratch.line(step.axis, step.index));
        for (const auto* marks :
             {&step.premises, &step.supposed, &step.placements, &step.eliminations}) {
            place(*marks, scratch);
        }
    }
}

std::string to_svg(const Nonogram& puzzle, const SvgOptions& options) {
    require_drawable(puzzle, options.steps, options.mistakes);
    Nonogram board = puzzle;
    for (std::size_t done = 0; done + 1 < options.steps.size(); ++done) {
        place(options.steps[done].placements, board);
    }
    Chart chart = options.steps.empty() ? chart_of(board) : step_chart(board, options.steps.back());
    chart.mistakes = options.mistakes;
    if (!options.clues) {
        chart.rows = chart.columns = {};
    }
    return draw::to_svg(draw::picture_of(figure_of(std::move(chart)), options.title),
                        options.title.empty() ? "Nonogram" : options.title);
}

}  // namespace gridwright::nonogram
