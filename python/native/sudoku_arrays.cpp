// Calls that take or give arrays of Sudoku. The package makes the arrays of answers.

#include "sudoku_arrays.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

#include "call.hpp"
#include "core/workers.hpp"
#include "gridwright/sudoku/stream.hpp"

namespace gridwright::python {
namespace {

template <class Value>
using Column = nb::ndarray<Value, nb::c_contig, nb::device::cpu>;

template <class Value>
using ByRow = std::vector<std::pair<std::size_t, Value>>;

/// Copies `count` rows from `first` on.
std::vector<sudoku::Grid> grids_of(const GridArray& array, std::size_t first, std::size_t count) {
    std::vector<sudoku::Grid> grids(count);
    const std::uint8_t* row = array.data() + first * sudoku::cell_count;
    for (sudoku::Grid& grid : grids) {
        // The package has checked the digits, but another thread may since have written to them.
        std::array<std::uint8_t, sudoku::cell_count> digits;
        std::transform(row, row + digits.size(), digits.begin(),
                       [](std::uint8_t digit) { return std::min<std::uint8_t>(digit, 9); });
        grid = std::bit_cast<sudoku::Grid>(digits);
        row += digits.size();
    }
    return grids;
}

/// Each row's status, and the error of each that is invalid. Any thread may record a row.
class Verdicts {
public:
    explicit Verdicts(const Column<std::uint8_t>& statuses) : statuses_(statuses.data()) {
        std::fill_n(statuses_, statuses.size(), static_cast<std::uint8_t>(Status::unknown));
    }

    void record(std::size_t row, const auto& result) {
        statuses_[row] = static_cast<std::uint8_t>(result.status);
        if (result.error) {
            const std::scoped_lock lock(mutex_);
            errors_.emplace_back(row, *result.error);
        }
    }

    ByRow<Error> take_errors() { return std::move(errors_); }

private:
    std::uint8_t* statuses_;
    std::mutex mutex_;
    ByRow<Error> errors_;
};

void store_grid(const std::optional<sudoku::Grid>& grid, const Column<std::uint8_t>& array,
                std::size_t row) {
    if (grid) {
        std::ranges::copy(grid->digits(), array.data() + row * sudoku::cell_count);
    }
}

/// An easy puzzle takes so little time that its way through memory counts. So each slice is copied
/// in, solved and copied out while it is in the cache.
auto solve_array(const GridArray& puzzles, bool first, Call& call,
                 const Column<std::uint8_t>& statuses, const Column<std::uint8_t>& solutions,
                 const Column<std::uint8_t>& others) {
    constexpr std::size_t slice_size = 1024;
    Verdicts verdicts(statuses);
    return call.run(sudoku::SolveOptions{.first = first}, [&](const sudoku::SolveOptions& options) {
        const sudoku::SolveOptions of_slice{.first = first, .limits = options.limits};
        const auto solve_slice = [&](std::size_t row, std::size_t count) {
            for (const sudoku::Result& result : solve(grids_of(puzzles, row, count), of_slice)) {
                store_grid(result.solution, solutions, row);
                store_grid(result.other, others, row);
                verdicts.record(row++, result);
            }
            return count;
        };
        core::for_each_slice(
            {puzzles.shape(0), slice_size, options.threads, options.limits.stop, options.progress},
            solve_slice);
        return verdicts.take_errors();
    });
}

/// Also returns the counts that are too large for the array.
auto count_array(const GridArray& puzzles, std::optional<std::uint64_t> limit, Call& call,
                 const Column<std::uint8_t>& statuses, const Column<std::int64_t>& counts,
                 const Column<bool>& limits_reached) {
    Verdicts verdicts(statuses);
    return call.run(sudoku::CountOptions{.limit = limit}, [&](const sudoku::CountOptions& options) {
        const Count largest = std::numeric_limits<std::int64_t>::max();
        ByRow<Count> huge;
        std::size_t row = 0;
        for (const auto& result : count(grids_of(puzzles, 0, puzzles.shape(0)), options)) {
            if (result.count > largest) {
                huge.emplace_back(row, *result.count);
            } else if (result.count) {
                counts.data()[row] = static_cast<std::int64_t>(result.count->to_uint64());
            }
            limits_reached.data()[row] = result.limit_reached;
            verdicts.record(row++, result);
        }
        return std::pair(verdicts.take_errors(), std::move(huge));
    });
}

/// `ratings` has four rows: ER, EP, ED and the effort. `techniques` and `levels` count from 1, with
/// 0 for none.
auto rate_array(const GridArray& puzzles, Call& call, const Column<std::uint8_t>& statuses,
                const Column<double>& ratings, const Column<std::uint8_t>& techniques,
                const Column<std::uint8_t>& levels) {
    Verdicts verdicts(statuses);
    return call.run(sudoku::RateOptions(), [&](const sudoku::RateOptions& options) {
        const std::size_t rows = puzzles.shape(0);
        std::size_t row = 0;
        for (const sudoku::Rating& rating : rate(grids_of(puzzles, 0, rows), options)) {
            ratings.data()[row] = rating.rating;
            ratings.data()[rows + row] = rating.pearl;
            ratings.data()[2 * rows + row] = rating.diamond;
            ratings.data()[3 * rows + row] = rating.effort;
            techniques.data()[row] = static_cast<std::uint8_t>(
                rating.technique ? static_cast<int>(*rating.technique) + 1 : 0);
            levels.data()[row] = static_cast<std::uint8_t>(
                rating.status == Status::unique ? static_cast<int>(rating.level) + 1 : 0);
            verdicts.record(row++, rating);
        }
        return verdicts.take_errors();
    });
}

/// A variant's puzzles come as a list, since digits alone would lose their rules.
auto generate_sudoku(const sudoku::Rules& rules, const std::vector<std::string>& variants,
                     std::uint64_t count, std::uint64_t seed, sudoku::Symmetry symmetry,
                     int min_clues, std::optional<int> max_clues, std::optional<bool> minimal,
                     bool unique, std::optional<sudoku::Band> rating,
                     std::optional<sudoku::Level> level, std::optional<sudoku::Technique> technique,
                     std::optional<sudoku::Band> effort, std::optional<sudoku::Ladder> ladder,
                     std::optional<std::uint64_t> patience, Call& call) {
    const sudoku::GenerateOptions wanted{.seed = seed,
                                         .symmetry = symmetry,
                                         .min_clues = min_clues,
                                         .max_clues = max_clues,
                                         .minimal = minimal,
                                         .unique = unique,
                                         .rating = rating,
                                         .level = level,
                                         .technique = technique,
                                         .patience = patience,
                                         .rules = variants,
                                         .effort = effort,
                                         .ladder = ladder};
    std::vector<std::uint8_t> puzzles;
    std::vector<std::uint8_t> solutions;
    std::vector<sudoku::GeneratedPuzzle> with_rules;
    call.run(wanted, [&](const sudoku::GenerateOptions& options) {
        return generate(rules, count, options, [&](const sudoku::GeneratedPuzzle& made) {
            if (made.puzzle.rules().is_classic()) {
                append_digits(puzzles, made.puzzle);
                append_digits(solutions, made.solution);
            } else {
                with_rules.push_back(made);
            }
        });
    });
    return std::tuple(array_of(std::move(puzzles)), array_of(std::move(solutions)), with_rules);
}

/// With `on_puzzle`, the puzzles go to it and the array is empty.
auto run_finder(const sudoku::Finder& finder, std::optional<std::uint64_t> limit,
                std::uint64_t first_unit, std::uint64_t last_unit,
                const std::optional<nb::callable>& on_puzzle, Call& call) {
    std::vector<sudoku::Grid> grids;
    std::vector<sudoku::Rating> ratings;
    const auto take = [&](const sudoku::Found& found) {
        on_puzzle ? call.with_python([&] { (*on_puzzle)(found.puzzle); })
                  : grids.push_back(found.puzzle);
        if (found.rating) {
            ratings.push_back(*found.rating);
        }
    };
    const sudoku::FindSummary summary = call.run(
        sudoku::FindOptions{limit, first_unit, last_unit},
        [&](const sudoku::FindOptions& options) { return finder.run_rated(take, options); });
    return std::tuple(array_of(std::move(grids)), summary.found, summary.exhaustive,
                      summary.next_unit, ratings);
}

/// The grid, the number of clues, `minimal`, `singles` and `within`.
using GridTerms = std::tuple<sudoku::Puzzle, int, bool, bool, std::optional<sudoku::Puzzle>>;

sudoku::GridQuery grid_query(const GridTerms& terms) {
    const auto& [grid, clues, minimal, singles, within] = terms;
    return {plain_grid(grid), clues, minimal, singles,
            within ? std::optional(plain_grid(*within)) : std::nullopt};
}

sudoku::Finder finder_of(const auto& query) {
    const WithoutGil released;
    return sudoku::Finder(query);
}

}  // namespace

sudoku::Grid plain_grid(const sudoku::Puzzle& puzzle) {
    if (const std::optional<sudoku::Grid> grid = puzzle.to_grid()) {
        return *grid;
    }
    throw Error(why_no_grid(puzzle));
}

std::string why_no_grid(const sudoku::Puzzle& puzzle) {
    return "expected a plain 9x9 puzzle, not " + kind_name(puzzle);
}

void append_digits(std::vector<std::uint8_t>& digits, const sudoku::Puzzle& puzzle) {
    for (const sudoku::Digits cell : puzzle.cells()) {
        digits.push_back(static_cast<std::uint8_t>(cell.size() == 1 ? *cell.begin() : 0));
    }
}

void bind_sudoku_arrays(nb::module_& module) {
    using sudoku::Finder;
    module.def("sudoku_rows", [](const std::vector<sudoku::Puzzle>& puzzles) {
        std::vector<sudoku::Grid> grids(puzzles.size());
        std::ranges::transform(puzzles, grids.begin(), plain_grid);
        return array_of(std::move(grids));
    });
    module.def("sudoku_solve_array", solve_array);
    module.def("sudoku_count_array", count_array);
    module.def("sudoku_rate_array", rate_array);
    module.def("sudoku_generate", generate_sudoku);
    module.def("sudoku_count_grids", [](int first, int last, Call& call) {
        return call.run(sudoku::FindOptions(),
                        [grids = sudoku::Grids(first, last)](const auto& options) {
                            return grids.count(options);
                        });
    });
    nb::class_<Finder>(module, "Finder")
        .def_static("in_grid", [](const GridTerms& terms) { return finder_of(grid_query(terms)); })
        .def_static(
            "by_walk",
            [](const GridTerms& terms, const Count& first, const std::optional<Count>& last) {
                return finder_of(sudoku::WalkQuery{grid_query(terms), first, last});
            })
        .def_static("near",
                    [](const GridArray& puzzles, int remove, int add, bool minimal) {
                        return finder_of(sudoku::NearQuery{grids_of(puzzles, 0, puzzles.shape(0)),
                                                           remove, add, minimal});
                    })
        .def_static(
            "on_pattern",
            [](const sudoku::Puzzle& pattern, bool exhaustive, bool minimal, std::uint64_t seed) {
                return finder_of(
                    sudoku::PatternQuery{plain_grid(pattern), exhaustive, minimal, seed});
            })
        .def_static("of_grids",
                    [](int first, int last) { return sudoku::Grids(first, last).finder(); })
        .def_static("in_all_grids",
                    [](int first, int last, int clues, bool minimal, bool singles) {
                        return sudoku::GridsQuery{{{{}, clues, minimal, singles}}}.in(
                            sudoku::Grids(first, last));
                    })
        .def_static(
            "hardest",
            [](const GridArray& near, const std::optional<sudoku::Puzzle>& pattern, bool minimal,
               std::uint64_t seed) {
                return finder_of(sudoku::HardestQuery{
                    grids_of(near, 0, near.shape(0)),
                    pattern ? std::optional(plain_grid(*pattern)) : std::nullopt, minimal, seed});
            })
        .def("unit_count", &Finder::unit_count)
        .def(
            "estimate", [](const Finder& finder) { return finder.estimate().count(); },
            nb::call_guard<WithoutGil>())
        .def("run", run_finder);
}

}  // namespace gridwright::python
