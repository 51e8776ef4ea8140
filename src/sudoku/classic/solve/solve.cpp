#include "gridwright/sudoku/solve.hpp"

#include "core/workers.hpp"
#include "sudoku/classic/solve/batch.hpp"
#include "sudoku/classic/solve/engine.hpp"

namespace gridwright::sudoku {

Result solve(const Grid& puzzle, const SolveOptions& options) {
    Result result;
    solve_batch({&puzzle, 1}, {&result, 1}, options, kernel_for(simd::default_isa()));
    if (result.error) {
        throw Error(*result.error);
    }
    return result;
}

std::vector<Result> solve(std::span<const Grid> puzzles, const SolveOptions& options) {
    const Kernel& kernel = kernel_for(simd::default_isa());
    std::vector<Result> results(puzzles.size(), Result());  // copies, which beat clearing each
    core::for_each_slice(
        {puzzles.size(), puzzles_per_run, options.threads, options.limits.stop, options.progress},
        [&](std::size_t first, std::size_t count) {
            solve_batch(puzzles.subspan(first, count), std::span(results).subspan(first, count),
                        options, kernel);
            return count;
        });
    return results;
}

std::string_view kernel_name() noexcept {
    return simd::name(simd::default_isa());
}

}  // namespace gridwright::sudoku
