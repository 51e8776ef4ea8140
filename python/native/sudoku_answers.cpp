// Questions about one Sudoku, or about each of a list.

#include "call.hpp"
#include "sudoku_arrays.hpp"

namespace gridwright::python {
namespace {

using sudoku::Puzzle;

/// `Input` is a Puzzle or a list of them.
template <class Input>
void bind_one_or_many(nb::module_& module) {
    module.def("sudoku_solve", [](const Input& puzzles, bool first, Call& call) {
        return call.run(sudoku::SolveOptions{.first = first},
                        [puzzles](const auto& options) { return solve(puzzles, options); });
    });
    module.def(
        "sudoku_count", [](const Input& puzzles, std::optional<std::uint64_t> limit, Call& call) {
            return call.run(sudoku::CountOptions{.limit = limit},
                            [puzzles](const auto& options) { return count(puzzles, options); });
        });
    module.def("sudoku_rate", [](const Input& puzzles, Call& call) {
        return call.run(sudoku::RateOptions(),
                        [puzzles](const auto& options) { return rate(puzzles, options); });
    });
    module.def("sudoku_minimize", [](const Input& puzzles, std::optional<std::uint64_t> seed,
                                     bool keep_givens, bool keep_constraints, Call& call) {
        return call.run(
            sudoku::MinimizeOptions{
                .seed = seed, .keep_givens = keep_givens, .keep_constraints = keep_constraints},
            [puzzles](const auto& options) { return minimize(puzzles, options); });
    });
}

auto find_redundant_clues(const Puzzle& puzzle, Call& call) {
    return call.run(sudoku::MinimizeOptions(), [grid = plain_grid(puzzle)](const auto& options) {
        return redundant_clues(grid, options);
    });
}

/// For a function of one puzzle whose only options are its limits.
template <auto Ask>
auto ask_within_limits(const Puzzle& puzzle, Call& call) {
    struct Options {
        Limits limits;
    };
    return call.run(Options(),
                    [puzzle](const Options& options) { return Ask(puzzle, options.limits); });
}

void bind_equivalence(nb::module_& module) {
    using sudoku::Transformation;
    module.def("sudoku_canonical_form",
               [](const Puzzle& puzzle) { return canonical_form(plain_grid(puzzle)); });
    module.def("sudoku_canonicalize",
               [](const Puzzle& puzzle) { return canonicalize(plain_grid(puzzle)); });
    nb::class_<sudoku::SeenForms>(module, "SeenForms")
        .def(nb::init<>())
        .def("insert", [](sudoku::SeenForms& seen, const Puzzle& puzzle) {
            return seen.insert(canonical_form(plain_grid(puzzle)));
        });
    module.def("transformation_parse",
               [](std::string_view text) { return Transformation::parse(text).to_string(); });
    module.def("transformation_random", Transformation::random);
    module.def("transformation_inverse", [](const Transformation& it) { return it.inverse(); });
    module.def("transformation_then", [](const Transformation& first, const Transformation& next) {
        return first.then(next);
    });
    module.def("transformation_apply", [](const Transformation& change, const Puzzle& puzzle) {
        return change.apply(plain_grid(puzzle));
    });
}

}  // namespace

void bind_sudoku_answers(nb::module_& module) {
    bind_one_or_many<Puzzle>(module);
    bind_one_or_many<std::vector<Puzzle>>(module);
    module.def("sudoku_redundant_clues", find_redundant_clues);
    module.def("sudoku_exact_candidates", ask_within_limits<sudoku::exact_candidates>);
    module.def("sudoku_diagnose", ask_within_limits<sudoku::diagnose>);
    Walk<sudoku::PuzzleSolutions, Puzzle>::bind(module, "SudokuWalk");
    bind_equivalence(module);

    module.def("sudoku_candidates", sudoku::candidates);
    module.def("sudoku_kernel_name", sudoku::kernel_name);
}

}  // namespace gridwright::python
