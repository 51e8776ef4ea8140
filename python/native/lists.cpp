// Picking from lists of either puzzle, and analysing Sudoku.

#include "call.hpp"
#include "sudoku_arrays.hpp"

namespace gridwright::python {
namespace {

template <class Board, class Criteria>
auto select_from(const std::vector<Board>& puzzles, const Criteria& criteria,
                 const std::vector<Board>& excluded, Call& call) {
    return call.run(SelectOptions(), [&](const SelectOptions& options) {
        return select(std::span(puzzles), criteria, std::span(excluded), options);
    });
}

auto analyze_all(const std::vector<sudoku::Puzzle>& puzzles, Call& call) {
    std::vector<sudoku::Grid> grids(puzzles.size());
    std::ranges::transform(puzzles, grids.begin(), plain_grid);
    return call.run(sudoku::AnalyzeOptions(),
                    [&](const auto& options) { return sudoku::analyze(grids, options); });
}

}  // namespace

void bind_lists(nb::module_& module) {
    module.def("sudoku_analyze", analyze_all);
    module.def("sudoku_select", select_from<sudoku::Puzzle, sudoku::Criteria>);
    module.def("nonogram_select", select_from<nonogram::Nonogram, nonogram::Criteria>);
}

}  // namespace gridwright::python
