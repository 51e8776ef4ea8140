#include "gridwright/sudoku/solve.hpp"

#include <cassert>

#include "core/workers.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/classic/solve/search.hpp"

namespace gridwright::sudoku {
namespace {

class Results final : public solving::Answers {
public:
    Results(std::span<const Grid> puzzles, std::span<Result> results, bool first)
        : puzzles_(puzzles), results_(results), first_(first) {}

    void found(std::size_t puzzle, std::uint32_t index, const solving::Node& solution) override {
        Result& result = results_[puzzle];
        // Every cell is overwritten, and GCC copies a grid several times faster than it clears one.
        solution.copy_to((index == 0 ? result.solution : result.other).emplace(puzzles_[puzzle]));
    }

    void finished(std::size_t puzzle, std::uint32_t solutions, bool interrupted) override {
        Result& result = results_[puzzle];
        if (interrupted) {
            result = {};
        } else if (solutions == 2) {
            result.status = Status::multiple;
        } else if (solutions == 1) {
            result.status = first_ ? Status::solved : Status::unique;
        } else if (const auto clash = find_clash(puzzles_[puzzle])) {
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
};

}  // namespace

std::uint64_t solving::solve_batch(std::span<const Grid> puzzles, std::span<Result> results,
                                   const SolveOptions& options, simd::Isa isa) {
    assert(puzzles.size() == results.size());
    Results answers(puzzles, results, options.first);
    return search(puzzles, options.first ? 1 : 2, answers, options.limits, isa);
}

Result solve(const Grid& puzzle, const SolveOptions& options) {
    Result result;
    solving::solve_batch({&puzzle, 1}, {&result, 1}, options);
    if (result.error) {
        throw Error(*result.error);
    }
    return result;
}

std::vector<Result> solve(std::span<const Grid> puzzles, const SolveOptions& options) {
    std::vector<Result> results(puzzles.size(), Result());  // copies, which beat clearing each
    core::for_each_slice({puzzles.size(), solving::puzzles_per_run, options.threads,
                          options.limits.stop, options.progress},
                         [&](std::size_t first, std::size_t count) {
                             solving::solve_batch(puzzles.subspan(first, count),
                                                  std::span(results).subspan(first, count),
                                                  options);
                             return count;
                         });
    return results;
}

std::string_view kernel_name() noexcept {
    return simd::name(simd::default_isa());
}

}  // namespace gridwright::sudoku
