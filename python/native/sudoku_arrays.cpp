// Questions about each row of an array. The package makes the arrays of answers, as long as it.

#include <algorithm>
#include <limits>
#include <mutex>

#include "call.hpp"
#include "core/workers.hpp"
#include "gridwright/sudoku.hpp"
#include "sudoku/classic/solve/engine.hpp"
#include "sudoku_values.hpp"

namespace gridwright::python {
namespace {

template <class Value>
using Column = nb::ndarray<Value, nb::c_contig, nb::device::cpu>;

/// Texts for the few rows that have one.
using RowTexts = std::vector<std::pair<std::size_t, std::string>>;

/// Each row's status, and the cause of each that is invalid. Any thread may record a row.
class Verdicts {
public:
    explicit Verdicts(const Column<std::uint8_t>& statuses) : statuses_(statuses.data()) {}

    void record(std::size_t row, const auto& result) {
        statuses_[row] = static_cast<std::uint8_t>(result.status);
        if (result.error) {
            const std::scoped_lock lock(mutex_);
            causes_.emplace_back(row, result.error->cause());
        }
    }

    RowTexts take_causes() { return std::move(causes_); }

private:
    std::uint8_t* statuses_;
    std::mutex mutex_;
    RowTexts causes_;
};

void store_grid(const std::optional<sudoku::Grid>& grid, const Column<std::uint8_t>& array,
                std::size_t row) {
    if (grid) {
        std::ranges::copy(grid->digits(), array.data() + row * sudoku::cell_count);
    }
}

/// An easy puzzle takes so little time that its way through memory counts. So each slice is copied
/// in, solved and copied out while it is in the cache.
RowTexts solve_array(const GridArray& puzzles, bool first, Call& call,
                     const Column<std::uint8_t>& statuses, const Column<std::uint8_t>& solutions,
                     const Column<std::uint8_t>& others) {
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
        core::for_each_slice({puzzles.shape(0), sudoku::puzzles_per_run, options.threads,
                              options.limits.stop, options.progress},
                             solve_slice);
        return verdicts.take_causes();
    });
}

/// Also returns, in decimal, the counts that are too large for the array.
std::pair<RowTexts, RowTexts> count_array(const GridArray& puzzles,
                                          std::optional<std::uint64_t> limit, Call& call,
                                          const Column<std::uint8_t>& statuses,
                                          const Column<std::int64_t>& counts,
                                          const Column<bool>& limits_reached) {
    Verdicts verdicts(statuses);
    return call.run(sudoku::CountOptions{.limit = limit}, [&](const sudoku::CountOptions& options) {
        const Count largest = std::numeric_limits<std::int64_t>::max();
        RowTexts huge;
        std::size_t row = 0;
        for (const auto& result : count(grids_of(puzzles, 0, puzzles.shape(0)), options)) {
            if (result.count > largest) {
                huge.emplace_back(row, result.count->to_string());
            } else if (result.count) {
                counts.data()[row] = static_cast<std::int64_t>(result.count->to_uint64());
            }
            limits_reached.data()[row] = result.limit_reached;
            verdicts.record(row++, result);
        }
        return std::pair(verdicts.take_causes(), std::move(huge));
    });
}

/// `ratings` has three rows: ER, EP and ED. `techniques` count from 1, with 0 for none.
RowTexts rate_array(const GridArray& puzzles, Call& call, const Column<std::uint8_t>& statuses,
                    const Column<double>& ratings, const Column<std::uint8_t>& techniques) {
    Verdicts verdicts(statuses);
    return call.run(sudoku::RateOptions(), [&](const sudoku::RateOptions& options) {
        const std::size_t rows = puzzles.shape(0);
        std::size_t row = 0;
        for (const sudoku::Rating& rating : rate(grids_of(puzzles, 0, rows), options)) {
            ratings.data()[row] = rating.rating;
            ratings.data()[rows + row] = rating.pearl;
            ratings.data()[2 * rows + row] = rating.diamond;
            techniques.data()[row] = static_cast<std::uint8_t>(
                rating.technique ? static_cast<int>(*rating.technique) + 1 : 0);
            verdicts.record(row++, rating);
        }
        return verdicts.take_causes();
    });
}

ByteArray rows_of(const std::vector<sudoku::Puzzle>& puzzles) {
    return array_of(digits_of(mapped(puzzles, plain_grid)));
}

}  // namespace

void bind_sudoku_arrays(nb::module_& module) {
    module.def("sudoku_rows", rows_of);
    module.def("sudoku_solve_array", solve_array);
    module.def("sudoku_count_array", count_array);
    module.def("sudoku_rate_array", rate_array);
}

}  // namespace gridwright::python
