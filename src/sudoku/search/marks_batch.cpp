#include "sudoku/search/marks_batch.hpp"

#include <algorithm>
#include <chrono>

#include "core/workers.hpp"
#include "sudoku/classic/marks/engine.hpp"
#include "sudoku/puzzle_access.hpp"
#include "sudoku/search/marks_walk.hpp"

namespace gridwright::sudoku::search {
namespace {

constexpr std::chrono::duration<double> moment = std::chrono::milliseconds(2);

class MarksBatch final : public Workload {
public:
    MarksBatch(std::span<const Puzzle> puzzles, std::span<PuzzleResult> results, bool first)
        : puzzles_(puzzles), results_(results), first_(first) {}

    std::optional<Query> next(Candidates& root) override {
        for (; started_ < puzzles_.size(); ++started_) {
            const Puzzle& puzzle = puzzles_[started_];
            if (puzzle.rules().is_classic_9x9() && puzzle.has_pencil_marks()) {
                copy_cells(puzzle.cells(), root);
                return Query{.id = started_++, .limit = first_ ? 1U : 2U};
            }
        }
        return std::nullopt;
    }

    void found(std::uint64_t id, std::uint64_t index, const Candidates& solution) override {
        PuzzleResult& result = results_[id];
        Puzzle& grid = (index == 0 ? result.solution : result.other).emplace();
        copy_cells(solution, PuzzleAccess::cells(grid));
        geometry_.check(grid.cells(), puzzles_[id].cells());
    }

    void finished(std::uint64_t id, Outcome outcome) override {
        PuzzleResult& result = results_[id];
        if (outcome.interrupted) {
            result = {};
        } else if (outcome.solutions == 1) {
            result.status = first_ ? Status::solved : Status::unique;
        } else {
            result.status = outcome.solutions == 0 ? Status::none : Status::multiple;
        }
    }

private:
    const Geometry& geometry_ = Geometry::of(Rules());
    std::span<const Puzzle> puzzles_;
    std::span<PuzzleResult> results_;
    bool first_;
    std::size_t started_ = 0;
};

}  // namespace

std::vector<PuzzleResult> solve_quick_marks(std::span<const Puzzle> puzzles,
                                            const SolveOptions& options) {
    const Limits limits{std::min(moment, options.limits.timeout.value_or(moment)),
                        options.limits.stop};
    std::vector<PuzzleResult> results(puzzles.size());
    core::for_each_slice({puzzles.size(), puzzles_per_run, options.threads, limits.stop, {}},
                         [&](std::size_t first, std::size_t count) {
                             MarksBatch batch(puzzles.subspan(first, count),
                                              std::span(results).subspan(first, count),
                                              options.first);
                             run_engine(batch, kernel_for(simd::default_isa()), limits);
                             return count;
                         });
    return results;
}

}  // namespace gridwright::sudoku::search
