// Pictures of puzzles. A step comes back from Python with only the parts that are drawn.

#include "bindings.hpp"
#include "gridwright/nonogram/svg.hpp"
#include "gridwright/sudoku/svg.hpp"

namespace gridwright::python {
namespace {

using Triples = std::vector<std::tuple<int, int, int>>;
/// The technique, the premises, the placements and the eliminations.
using SudokuStep = std::tuple<int, Triples, Triples, Triples>;
/// The technique, the axis, the index, and then the four lists of marks.
using NonogramStep = std::tuple<int, int, int, Triples, Triples, Triples, Triples>;

std::vector<sudoku::Candidate> candidates_of(const Triples& triples) {
    return mapped(triples, [](const auto& triple) {
        const auto [row, column, digit] = triple;
        return sudoku::Candidate{{row, column}, digit};
    });
}

std::vector<nonogram::Mark> marks_of(const Triples& triples) {
    return mapped(triples, [](const auto& triple) {
        const auto [x, y, cell] = triple;
        return nonogram::Mark{x, y, static_cast<nonogram::Cell>(cell)};
    });
}

sudoku::Deduction sudoku_step(const SudokuStep& step) {
    const auto& [technique, premises, placements, eliminations] = step;
    sudoku::Deduction deduction{};
    deduction.technique = static_cast<sudoku::Technique>(technique);
    deduction.premises = candidates_of(premises);
    deduction.placements = candidates_of(placements);
    deduction.eliminations = candidates_of(eliminations);
    return deduction;
}

nonogram::Deduction nonogram_step(const NonogramStep& step) {
    const auto& [technique, axis, index, premises, supposed, placements, eliminations] = step;
    return {static_cast<nonogram::Technique>(technique),
            static_cast<nonogram::Axis>(axis),
            index,
            marks_of(premises),
            marks_of(supposed),
            marks_of(placements),
            marks_of(eliminations)};
}

std::string draw_sudoku(const sudoku::Puzzle& puzzle, const std::optional<sudoku::Puzzle>& state,
                        bool candidates, const std::vector<SudokuStep>& steps,
                        const Triples& mistakes, int alphabet, const std::string& title) {
    return to_svg(puzzle, {state, candidates, mapped(steps, sudoku_step), candidates_of(mistakes),
                           static_cast<sudoku::Alphabet>(alphabet), title});
}

std::string draw_nonogram(const nonogram::Nonogram& puzzle, bool clues,
                          const std::vector<NonogramStep>& steps, const Triples& mistakes,
                          const std::string& title) {
    return to_svg(puzzle, {clues, mapped(steps, nonogram_step), marks_of(mistakes), title});
}

}  // namespace

void bind_drawing(nb::module_& module) {
    module.def("sudoku_to_svg", draw_sudoku);
    module.def("nonogram_to_svg", draw_nonogram);
}

}  // namespace gridwright::python
