// Generating and finding puzzles.

#include "call.hpp"
#include "gridwright/sudoku/find.hpp"
#include "gridwright/sudoku/generate.hpp"
#include "sudoku_values.hpp"

namespace gridwright::python {
namespace {

using sudoku::Finder;
using sudoku::Puzzle;

/// The symmetry, the fewest and the most clues, `minimal` and `unique`.
using Form = std::tuple<int, int, std::optional<int>, bool, bool>;
/// The band of ratings, the level and the technique.
using Difficulty =
    std::tuple<std::optional<std::pair<double, double>>, std::optional<int>, std::optional<int>>;

std::pair<ByteArray, ByteArray> generate_sudoku(Boxes boxes, std::uint64_t count,
                                                std::uint64_t seed, const Form& form,
                                                const Difficulty& difficulty,
                                                std::optional<std::uint64_t> patience, Call& call) {
    const sudoku::Shape shape = shape_of(boxes);
    const auto& [symmetry, min_clues, max_clues, minimal, unique] = form;
    const auto& [band, level, technique] = difficulty;
    const sudoku::GenerateOptions wanted{
        .seed = seed,
        .symmetry = static_cast<sudoku::Symmetry>(symmetry),
        .min_clues = min_clues,
        .max_clues = max_clues,
        .minimal = minimal,
        .unique = unique,
        .rating = mapped(band, [](auto ends) { return sudoku::Band{ends.first, ends.second}; }),
        .level = numbered<sudoku::Level>(level),
        .technique = numbered<sudoku::Technique>(technique),
        .patience = patience};
    std::vector<std::uint8_t> puzzles;
    std::vector<std::uint8_t> solutions;
    call.run(wanted, [&](const sudoku::GenerateOptions& options) {
        return generate(shape, count, options, [&](const sudoku::GeneratedPuzzle& made) {
            append_digits(puzzles, made.puzzle);
            append_digits(solutions, made.solution);
        });
    });
    return {array_of(std::move(puzzles)), array_of(std::move(solutions))};
}

/// With `on_puzzle`, the puzzles go to it and the array is empty.
auto run_finder(const Finder& finder, std::optional<std::uint64_t> limit, std::uint64_t first_unit,
                std::uint64_t last_unit, const std::optional<nb::callable>& on_puzzle, Call& call) {
    std::vector<std::uint8_t> digits;
    const auto take = [&](const sudoku::Grid& grid) {
        if (on_puzzle) {
            call.with_python([&] { (*on_puzzle)(Puzzle(grid)); });
        } else {
            append_digits(digits, grid);
        }
    };
    const sudoku::FindSummary summary =
        call.run(sudoku::FindOptions{limit, first_unit, last_unit},
                 [&](const sudoku::FindOptions& options) { return finder.run(take, options); });
    return std::tuple(array_of(std::move(digits)), summary.found, summary.exhaustive,
                      summary.next_unit);
}

/// The grid, the number of clues, `minimal`, `singles` and `within`.
using GridTerms = std::tuple<Puzzle, int, bool, bool, std::optional<Puzzle>>;

sudoku::GridQuery grid_query(const GridTerms& terms) {
    const auto& [grid, clues, minimal, singles, within] = terms;
    return {plain_grid(grid), clues, minimal, singles, mapped(within, plain_grid)};
}

Finder finder_of(const auto& query) {
    const WithoutGil released;
    return Finder(query);
}

void bind_finder(nb::module_& module) {
    nb::class_<Finder>(module, "Finder")
        .def_static("in_grid", [](const GridTerms& terms) { return finder_of(grid_query(terms)); })
        .def_static("by_walk",
                    [](const GridTerms& terms, std::string_view first,
                       std::optional<std::string_view> last) {
                        return finder_of(sudoku::WalkQuery{grid_query(terms), Count::parse(first),
                                                           mapped(last, Count::parse)});
                    })
        .def_static("near",
                    [](const GridArray& puzzles, int remove, int add, bool minimal) {
                        return finder_of(sudoku::NearQuery{grids_of(puzzles, 0, puzzles.shape(0)),
                                                           remove, add, minimal});
                    })
        .def_static("on_pattern",
                    [](const Puzzle& pattern, bool exhaustive, bool minimal, std::uint64_t seed) {
                        return finder_of(
                            sudoku::PatternQuery{plain_grid(pattern), exhaustive, minimal, seed});
                    })
        .def("unit_count", &Finder::unit_count)
        .def(
            "estimate", [](const Finder& finder) { return finder.estimate().count(); },
            nb::call_guard<WithoutGil>())
        .def("run", run_finder);
}

}  // namespace

void bind_sudoku_making(nb::module_& module) {
    module.def("sudoku_generate", generate_sudoku);
    bind_finder(module);
}

}  // namespace gridwright::python
