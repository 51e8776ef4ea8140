// Questions about one puzzle, or about each of a list.

#include "gridwright/sudoku.hpp"
#include "sudoku_values.hpp"
#include "walk.hpp"

namespace gridwright::python {
namespace {

using sudoku::Puzzle;
using Puzzles = std::vector<Puzzle>;

auto answer(const sudoku::PuzzleResult& result) {
    return std::tuple(to_string(result.status), result.solution, result.other,
                      cause_or_none(result.error));
}

auto answer(const sudoku::CountResult& result) {
    return std::tuple(to_string(result.status),
                      mapped(result.count, std::mem_fn(&Count::to_string)), result.limit_reached,
                      cause_or_none(result.error));
}

auto answer(const sudoku::Rating& rating) {
    return std::tuple(to_string(rating.status), rating.rating, rating.pearl, rating.diamond,
                      name_or_none(rating.technique), cause_or_none(rating.error));
}

auto answer(const sudoku::MinimizedPuzzle& result) {
    return std::tuple(to_string(result.status), result.minimal, cause_or_none(result.error));
}

auto candidate_tuples(const std::vector<sudoku::Candidate>& candidates) {
    return mapped(candidates, [](sudoku::Candidate candidate) {
        return std::tuple(candidate.cell.row(), candidate.cell.column(), candidate.digit);
    });
}

auto answer(const sudoku::Deduction& step) {
    return std::tuple(to_string(step.technique), step.rating, candidate_tuples(step.premises),
                      candidate_tuples(step.placements), candidate_tuples(step.eliminations),
                      step.nudge, step.text);
}

template <class Item>
auto answer(const std::vector<Item>& items) {
    return mapped(items, [](const Item& item) { return answer(item); });
}

template <class Input>
auto solve_sudoku(const Input& puzzles, bool first, Call& call) {
    return answer(call.run(sudoku::SolveOptions{.first = first},
                           [puzzles](const auto& options) { return solve(puzzles, options); }));
}

template <class Input>
auto count_sudoku(const Input& puzzles, std::optional<std::uint64_t> limit, Call& call) {
    return answer(call.run(sudoku::CountOptions{.limit = limit},
                           [puzzles](const auto& options) { return count(puzzles, options); }));
}

template <class Input>
auto minimize_sudoku(const Input& puzzles, std::optional<std::uint64_t> seed, Call& call) {
    return answer(call.run(sudoku::MinimizeOptions{.seed = seed},
                           [puzzles](const auto& options) { return minimize(puzzles, options); }));
}

template <class Grids>
auto rate_grids(const Grids& grids, Call& call) {
    return answer(
        call.run(sudoku::RateOptions(), [&](const auto& options) { return rate(grids, options); }));
}

auto find_redundant_clues(const Puzzle& puzzle, Call& call) {
    const auto found =
        call.run(sudoku::MinimizeOptions(), [grid = plain_grid(puzzle)](const auto& options) {
            return redundant_clues(grid, options);
        });
    return std::pair(to_string(found.status), mapped(found.cells, [](sudoku::Cell cell) {
                         return std::pair(cell.row(), cell.column());
                     }));
}

auto explain_sudoku(const Puzzle& puzzle, Call& call) {
    const auto found = call.run(
        sudoku::ExplainOptions(),
        [grid = plain_grid(puzzle)](const auto& options) { return explain(grid, options); });
    return std::pair(answer(found.rating), answer(found.steps));
}

auto hint_sudoku(const Puzzle& puzzle, const Puzzle& state, Call& call) {
    const auto found = call.run(sudoku::ExplainOptions(),
                                [grid = plain_grid(puzzle), filled = plain_grid(state)](
                                    const auto& options) { return hint(grid, filled, options); });
    return std::tuple(to_string(found.status), candidate_tuples(found.mistakes),
                      answer(found.steps));
}

/// For the test that the package lists the same.
std::vector<std::string_view> technique_names() {
    std::vector<std::string_view> names(sudoku::technique_count);
    for (int number = 0; number < sudoku::technique_count; ++number) {
        names[number] = to_string(static_cast<sudoku::Technique>(number));
    }
    return names;
}

}  // namespace

void bind_sudoku_answers(nb::module_& module) {
    module.def("sudoku_solve", solve_sudoku<Puzzle>);
    module.def("sudoku_solve_list", solve_sudoku<Puzzles>);
    module.def("sudoku_count", count_sudoku<Puzzle>);
    module.def("sudoku_count_list", count_sudoku<Puzzles>);
    module.def("sudoku_minimize", minimize_sudoku<Puzzle>);
    module.def("sudoku_minimize_list", minimize_sudoku<Puzzles>);
    module.def("sudoku_rate", [](const Puzzle& puzzle, Call& call) {
        return rate_grids(plain_grid(puzzle), call);
    });
    module.def("sudoku_rate_list", [](const Puzzles& puzzles, Call& call) {
        return rate_grids(mapped(puzzles, plain_grid), call);
    });
    module.def("sudoku_redundant_clues", find_redundant_clues);
    module.def("sudoku_explain", explain_sudoku);
    module.def("sudoku_hint", hint_sudoku);
    Walk<sudoku::PuzzleSolutions, Puzzle>::bind(module, "SudokuWalk");

    module.def("sudoku_describe",
               [](int technique) { return describe(static_cast<sudoku::Technique>(technique)); });
    module.def("sudoku_band_of", [](int level) {
        const sudoku::Band band = band_of(static_cast<sudoku::Level>(level));
        return std::pair(band.low, band.high);
    });
    module.def("sudoku_level_of",
               [](double rating) { return to_string(sudoku::level_of(rating)); });
    module.def("sudoku_kernel_name", sudoku::kernel_name);
    module.def("sudoku_technique_names", technique_names);
}

}  // namespace gridwright::python
