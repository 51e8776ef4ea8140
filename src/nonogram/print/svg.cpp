#include "gridwright/nonogram/svg.hpp"

#include "draw/svg.hpp"
#include "nonogram/print/figure.hpp"

namespace gridwright::nonogram {
namespace {

/// `Nonogram::set` throws if a place or a colour is not the board's.
void check_options(Nonogram scratch, const SvgOptions& options) {
    place(options.mistakes, scratch);
    for (const Deduction& step : options.steps) {
        static_cast<void>(scratch.line(step.axis, step.index));
        for (const auto* marks :
             {&step.premises, &step.supposed, &step.placements, &step.eliminations}) {
            place(*marks, scratch);
        }
    }
}

}  // namespace

std::string to_svg(const Nonogram& puzzle, const SvgOptions& options) {
    check_options(puzzle, options);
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
