#include "gridwright/sudoku/solve.hpp"

#include <cassert>

#include "core/workers.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/classic/solve/engine.hpp"

namespace gridwright::sudoku {
namespace {

class BatchWorkload final : public Workload {
public:
    BatchWorkload(std::span<const Grid> puzzles, std::span<Result> results, bool first,
                  const Kernel& kernel)
        : puzzles_(puzzles), results_(results), first_(first), kernel_(kernel) {}

    std::optional<Query> next(Candidates& puzzle) override {
        if (started_ == puzzles_.size()) {
            return std::nullopt;
        }
        kernel_.to_candidates(puzzles_[started_], puzzle);
        return Query{.id = started_++, .limit = first_ ? 1U : 2U};
    }

    void found(std::uint64_t id, std::uint64_t index, const Candidates& solution) override {
        Result& result = results_[id];
        // Every cell is overwritten, and GCC copies a grid several times faster than it clears one.
        kernel_.to_grid(solution,
                        (index == 0 ? result.solution : result.other).emplace(puzzles_[id]));
    }

    void finished(std::uint64_t id, Outcome outcome) override {
        Result& result = results_[id];
        if (outcome.interrupted) {
            result = {};
        } else if (outcome.solutions == 2) {
            result.status = Status::multiple;
        } else if (outcome.solutions == 1) {
            result.status = first_ ? Status::solved : Status::unique;
        } else if (const auto clash = find_clash(puzzles_[id])) {
            // A clash kills a puzzle in its first round, so good puzzles need no check.
            result.status = Status::invalid;
            result.error.emplace(describe(*clash));
        } else {
            result.status = Status::none;
        }
    }

private:
    std::span<const Grid> puzzles_;
    std::span<Result> results_;
    bool first_;
    const Kernel& kernel_;
    std::size_t started_ = 0;
};

}  // namespace

std::uint64_t solve_batch(std::span<const Grid> puzzles, std::span<Result> results,
                          const SolveOptions& options, const Kernel& kernel) {
    assert(puzzles.size() == results.size());
    BatchWorkload batch(puzzles, results, options.first, kernel);
    return run_engine(batch, kernel, options.limits);
}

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
